import { ALL_VARIANTS, BUGHOUSE_RULE_SETS, DROP_RESTRICTIONS } from '../core/variant.ts';
import { MAX_HASH_MB } from '../wasm/searcher.ts';
import { FULL_STRENGTH, LEAST_ELO, MOST_ELO } from './levels-table.ts';
import type { Settings } from './types.ts';
import { checkValue, type Domain, givenEntries } from './values.ts';

export type Declaration<Value = unknown> = Domain & { uciName: string; initial: Value };

const MAX_THREADS = 256;
const MAX_LINES = 500;

/** Each setting, once, for the typed API and for UCI. */
export const SETTINGS = {
  hash: { uciName: 'Hash', kind: 'spin', initial: 16, min: 1, max: MAX_HASH_MB },
  threads: { uciName: 'Threads', kind: 'spin', initial: 1, min: 1, max: MAX_THREADS },
  multiPv: { uciName: 'MultiPV', kind: 'spin', initial: 1, min: 1, max: MAX_LINES },
  moveOverhead: { uciName: 'Move Overhead', kind: 'spin', initial: 10, min: 0, max: 5000 },
  variant: { uciName: 'UCI_Variant', kind: 'combo', initial: 'chess', choices: ALL_VARIANTS },
  chess960: { uciName: 'UCI_Chess960', kind: 'check', initial: false },
  level: { uciName: 'Level', kind: 'spin', initial: FULL_STRENGTH, min: 1, max: FULL_STRENGTH },
  limitStrength: { uciName: 'UCI_LimitStrength', kind: 'check', initial: false },
  elo: { uciName: 'UCI_Elo', kind: 'spin', initial: 1500, min: LEAST_ELO, max: MOST_ELO },
  seed: { uciName: 'Seed', kind: 'string', initial: '' },
  network: { uciName: 'EvalFile', kind: 'string', initial: '' },
  team: { uciName: 'Team', kind: 'combo', initial: 'white', choices: ['white', 'black'] },
  seats: { uciName: 'Seats', kind: 'combo', initial: 'both', choices: ['both', 'a', 'b'] },
  rules: { uciName: 'BughouseRules', kind: 'combo', initial: 'swedish', choices: BUGHOUSE_RULE_SETS },
  dropRestriction: { uciName: 'DropRestriction', kind: 'combo', initial: 'none', choices: DROP_RESTRICTIONS },
  blind: { uciName: 'Blind', kind: 'check', initial: false },
} satisfies { [Name in keyof Settings]: Declaration<Settings[Name]> };

const NAMES = Object.keys(SETTINGS) as (keyof Settings)[];

export function initialSettings(): Settings {
  return Object.fromEntries(NAMES.map((name) => [name, SETTINGS[name].initial])) as unknown as Settings;
}

/** `changes` without those that are undefined. Throws an OptionError at the first that cannot be used. */
export function checkSettings(changes: Partial<Settings>): Partial<Settings> {
  const entries = givenEntries(changes, NAMES);
  for (const [name, value] of entries) checkValue(name, SETTINGS[name], value);
  return Object.fromEntries(entries);
}
