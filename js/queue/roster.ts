import { isDeepStrictEqual } from 'node:util';
import { quote } from '../core/errors.ts';
import type { PlayerOptions } from '../match/player.ts';
import { refuseJob } from './errors.ts';

/**
 * Finds one of the worker's own engines, by its name or by its command. The words come from the queue, so they are only
 * ever compared, and never run.
 */
export function findEngine(roster: readonly PlayerOptions[], words: readonly string[]): PlayerOptions {
  const wanted = words.join(' ');
  const engine =
    roster.find(({ name }) => name === wanted) ?? roster.find(({ command }) => isDeepStrictEqual(command, words));
  if (engine) return engine;
  const names = roster.map(({ name, command }) => name ?? command?.join(' ')).filter(Boolean);
  return refuseJob(`It has no engine ${quote(wanted)}. It has: ${['tandem', ...names].join(', ')}`);
}

/** The file of a Tandem that the worker has by this name. */
export function findNetwork(roster: readonly PlayerOptions[], name: string): string {
  const network = roster.find((engine) => engine.name === name && !engine.command)?.network;
  if (network === undefined)
    refuseJob(`It has no network ${quote(name)}. Start it with: tandem name=NAME network=FILE`);
  return String(network);
}
