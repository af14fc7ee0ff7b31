import { InvalidArgumentError } from 'commander';
import { split } from 'shlex';
import { messageOf, quote } from '../core/errors.ts';
import type { PlayerOptions } from '../match/player.ts';

const SETTING = /^(option\.[^=]+|\w+)=(.*)$/s;
const TEXT_SETTINGS = ['name', 'protocol', 'directory', 'assets', 'network', 'tc'];
const NUMBER_SETTINGS = ['level', 'movetime', 'nodes', 'depth'];
/** These hold for a whole team. */
export const LIMIT_SETTINGS = ['tc', 'movetime', 'nodes', 'depth'];
/** Stands after a `+` until its engine is read. */
export const PARTNER_TO_COME = {};

export function parseNumber(text: string): number {
  if (/^[-+]?\d*\.?\d+(e\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError(`Expected a number, not ${quote(text)}.`);
}

function parseEngine(text: string): PlayerOptions {
  if (text === 'tandem') return {};
  let command: string[];
  try {
    command = split(text);
  } catch (error) {
    throw new InvalidArgumentError(`Cannot read the command ${quote(text)}: ${messageOf(error)}.`);
  }
  if (command[0] === 'tandem' && SETTING.test(command[1] ?? ''))
    throw new InvalidArgumentError(`Settings follow their engine outside the quotes, unlike in ${quote(text)}.`);
  return { command };
}

function withSetting(player: PlayerOptions, key: string, value: string): PlayerOptions {
  if (key.startsWith('option.'))
    return { ...player, options: { ...player.options, [key.slice('option.'.length)]: value } };
  if (TEXT_SETTINGS.includes(key)) return { ...player, [key]: value };
  if (NUMBER_SETTINGS.includes(key)) return { ...player, [key]: parseNumber(value) };
  const known = [...TEXT_SETTINGS, ...NUMBER_SETTINGS, 'option.NAME'].join(', ');
  throw new InvalidArgumentError(`An engine has no setting ${quote(key)}. The settings are ${known}.`);
}

/** Takes in one argument: an engine, a `key=value` setting of the engine before it, or the `+` before a partner. */
export function collectPlayers(argument: string, players: PlayerOptions[] = []): PlayerOptions[] {
  const [, key, value] = SETTING.exec(argument) ?? [];
  const last = players.at(-1);
  const awaitsPartner = last?.partner === PARTNER_TO_COME;
  if (!key && argument !== '+') {
    const engine = parseEngine(argument);
    return awaitsPartner ? players.with(-1, { ...last, partner: engine }) : [...players, engine];
  }
  if (!last || awaitsPartner) throw new InvalidArgumentError(`${key ? 'A setting' : 'It'} must follow its engine.`);
  if (!key && last.partner) throw new InvalidArgumentError('A team has at most two engines.');
  if (!key) return players.with(-1, { ...last, partner: PARTNER_TO_COME });
  const isPartners = last.partner && !LIMIT_SETTINGS.includes(key);
  const changed = withSetting((isPartners && last.partner) || last, key, value);
  return players.with(-1, isPartners ? { ...last, partner: changed } : changed);
}

export function collectOptions(argument: string, options: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(argument) ?? [];
  if (!name) throw new InvalidArgumentError('Expected NAME=VALUE.');
  return { ...options, [name]: value };
}

/** Reads `0,5` or `elo0=0,elo1=5`. Every value but a `model` is a number. */
export function fields(keys: readonly string[]): (text: string) => Record<string, number | string> {
  return (text) =>
    Object.fromEntries(
      text.split(',').map((field, index) => {
        const [, key = keys[index], value] = /^\s*(?:(\w+)=)?(.*?)\s*$/s.exec(field) as string[];
        if (!keys.includes(key)) throw new InvalidArgumentError(`Expected ${keys.join(',')}.`);
        return [key, key === 'model' ? value : parseNumber(value)];
      }),
    );
}
