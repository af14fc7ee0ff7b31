import { quote } from '../core/errors.ts';
import { oneOf } from '../core/options.ts';
import { givenEntries, refuseOption } from '../engine/values.ts';
import { checkInteger, checkObject, checkOneLine } from './check.ts';
import type { OptionValue } from './engine-options.ts';

const PROTOCOLS = ['uci', 'xboard'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export interface LimitOptions {
  /** Seconds for the game, plus seconds a move: `5+0.05`. */
  tc?: string;
  /** Milliseconds a move. */
  movetime?: number;
  nodes?: number;
  depth?: number;
}

/** With neither `command` nor `worker`, the player is Tandem. Any limit here replaces all of the match's. */
export interface PlayerOptions extends LimitOptions {
  name?: string;
  /** In Node: a program and its arguments, started without a shell. */
  command?: readonly string[];
  /** Where the command runs. */
  directory?: string;
  /** The address of a worker script that exchanges protocol lines as messages. */
  worker?: string | URL;
  /** For another build of Tandem: the address of its `dist` folder. */
  assets?: string | URL;
  protocol?: Protocol;
  options?: Readonly<Record<string, OptionValue>>;
  /** Short for the option `Level`. */
  level?: number;
  /** Short for the option `EvalFile`. */
  network?: string | URL;
  /** In bughouse: the engine on board B. Without one, the player takes both boards, as two copies if it sees only one. */
  partner?: Omit<PlayerOptions, 'partner' | keyof LimitOptions>;
}

/** Times are in milliseconds. */
export interface Limits {
  clock?: { base: number; increment: number };
  movetime?: number;
  nodes?: number;
  depth?: number;
}

/** A checked player, as plain data. Its name is unique in its match. */
export interface Player {
  name: string;
  command?: readonly string[];
  directory?: string;
  worker?: string;
  assets?: string;
  protocol: Protocol;
  options: Record<string, OptionValue>;
  limits: Limits;
  partner?: Player;
  /** The options that came from another machine. None may take free text, which could name a file. */
  guestOptions?: readonly string[];
}

/** The players and their partners. */
export const enginesOf = (players: readonly Player[]): Player[] =>
  players.flatMap((player) => (player.partner ? [player, player.partner] : player));

export const SHARED_NAMES = ['tc', 'movetime', 'nodes', 'depth', 'options'];
const OWN_NAMES = ['name', 'command', 'directory', 'worker', 'assets', 'protocol', 'level', 'network'];

export const DEFAULT_TC = '5+0.05';
const MAX_PLAYERS = 100;
export const MAX_MILLISECONDS = 1e9;
const MAX_DEPTH = 1000;

function parseClock(tc: string): Limits['clock'] {
  const [, minutes = '0', seconds, extra = '0'] = /^(?:(\d+):)?(\d*\.?\d+)(?:\+(\d*\.?\d+))?$/.exec(tc.trim()) ?? [];
  const base = Math.round((Number(minutes) * 60 + Number(seconds)) * 1000);
  const increment = Math.round(Number(extra) * 1000);
  if (base > 0 && base + increment <= MAX_MILLISECONDS) return { base, increment };
  return refuseOption(
    `tc must be seconds for the game plus seconds a move, such as 5+0.05 or 2:30+1, not ${quote(tc)}`,
  );
}

function limitsOf({ tc, movetime, nodes, depth }: LimitOptions): Limits | undefined {
  if (tc !== undefined && movetime !== undefined) refuseOption('Give tc or movetime, not both');
  const limits: Limits = {};
  if (tc !== undefined) limits.clock = parseClock(String(tc));
  if (movetime !== undefined) limits.movetime = checkInteger('movetime', movetime, 1, MAX_MILLISECONDS);
  if (nodes !== undefined) limits.nodes = checkInteger('nodes', nodes, 1, Number.MAX_SAFE_INTEGER);
  if (depth !== undefined) limits.depth = checkInteger('depth', depth, 1, MAX_DEPTH);
  return Object.keys(limits).length > 0 ? limits : undefined;
}

function checkPlayer(player: PlayerOptions, names = [...OWN_NAMES, ...SHARED_NAMES, 'partner']): void {
  if (typeof player !== 'object' || !player) refuseOption('A player must be an object: {} for Tandem, or { command }');
  givenEntries(player, names);
  const { command, name, partner } = player;
  if (name !== undefined && !checkOneLine('A name', name).trim()) refuseOption('A name must not be empty');
  if (partner !== undefined) checkPlayer(partner, [...OWN_NAMES, 'options']);
  if (
    command !== undefined &&
    !(Array.isArray(command) && command[0] && command.every((word) => typeof word === 'string'))
  )
    refuseOption('A command must be a list: the program, then its arguments');
}

function defaultName({ command, worker }: PlayerOptions): string {
  const words = command ?? [String(worker ?? 'tandem')];
  return words.map((word) => word.replace(/^.*[/\\]/s, '').replace(/\p{Cc}+/gu, ' ')).join(' ');
}

function givenOptions({ options }: SharedOptions): Record<string, OptionValue> {
  checkObject('options', options ?? {});
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined));
}

function resolvePlayer(given: PlayerOptions, name: string, shared: SharedOptions, teamLimits?: Limits): Player {
  const { command, directory, worker, assets, level, network, partner } = given;
  if ([command, worker, assets].filter(Boolean).length > 1)
    refuseOption(`Give ${name} only one of command, worker and assets`);
  if (directory !== undefined && !command) refuseOption(`${name} has a directory, but no command to run in it`);
  const protocol = oneOf('protocol', given.protocol ?? 'uci', PROTOCOLS);
  if (protocol === 'xboard' && !command && !worker) refuseOption('Tandem speaks UCI, not XBoard');

  const options = { ...givenOptions(shared), ...givenOptions(given) };
  if (level !== undefined) options.Level = level;
  if (network !== undefined) options.EvalFile = String(network);
  for (const [option, value] of Object.entries(options)) checkOneLine('An option', `${option}=${value}`);

  const limits = teamLimits ?? limitsOf(given) ?? limitsOf(shared) ?? { clock: parseClock(DEFAULT_TC) };
  if (protocol === 'xboard' && limits.nodes && (limits.clock || limits.movetime))
    refuseOption(`XBoard cannot limit ${name} by both nodes and time`);
  return {
    name,
    command,
    directory,
    worker: worker?.toString(),
    assets: assets?.toString(),
    protocol,
    options,
    limits,
    partner: partner && resolvePlayer(partner, partner.name ?? defaultName(partner), shared, limits),
  };
}

/** What every player gets, unless it has its own. */
export type SharedOptions = LimitOptions & Pick<PlayerOptions, 'options'>;

export function resolvePlayers(players: readonly PlayerOptions[], shared: SharedOptions): Player[] {
  checkInteger('The number of players', players?.length, 2, MAX_PLAYERS);
  const taken = new Set<string>();
  for (const player of players) {
    checkPlayer(player);
    const { name } = player;
    if (name === undefined) continue;
    if (taken.has(name)) refuseOption(`Two players are named ${quote(name)}`);
    taken.add(name);
  }
  const freeName = (stem: string): string => {
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} ${copy}`;
    taken.add(name);
    return name;
  };
  return players.map((player) => resolvePlayer(player, player.name ?? freeName(defaultName(player)), shared));
}
