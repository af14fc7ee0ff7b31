import { type ColorCode, WHITE } from '../core/board.ts';
import { BOARDS } from '../notation/two-boards.ts';
import type { SearchLimits } from '../wasm/search-types.ts';
import { SETTINGS } from './settings.ts';
import type { Limits } from './types.ts';
import { checkValue, givenEntries, refuseOption, refuseValue } from './values.ts';

/** The least value of each numeric limit. A clock may have run below zero. */
export const LEAST = {
  depth: 1,
  nodes: 1,
  movetime: 0,
  mate: 1,
  wtime: -Infinity,
  btime: -Infinity,
  winc: 0,
  binc: 0,
  movestogo: 0,
  awtime: -Infinity,
  abtime: -Infinity,
  bwtime: -Infinity,
  bbtime: -Infinity,
  inc: 0,
} as const;
export type NumericLimit = keyof typeof LEAST;

export const SWITCHES = ['infinite', 'ponder'] as const;
const NAMES = [...(Object.keys(LEAST) as NumericLimit[]), ...SWITCHES, 'multiPv', 'searchmoves', 'mustmove'] as const;

export function checkLimits(limits: Limits): void {
  for (const [name, value] of givenEntries(limits, NAMES)) {
    if (name === 'multiPv') {
      checkValue(name, SETTINGS.multiPv, value);
    } else if (name === 'infinite' || name === 'ponder') {
      checkValue(name, { kind: 'check' }, value);
    } else if (name === 'mustmove') {
      checkValue(name, { kind: 'combo', choices: BOARDS }, value);
    } else if (name === 'searchmoves') {
      if (!Array.isArray(value) || value.length === 0) refuseValue(name, 'a list of at least one move', value);
    } else if (!Number.isFinite(value) || (value as number) < LEAST[name]) {
      refuseValue(name, Number.isFinite(LEAST[name]) ? `a number of ${LEAST[name]} or more` : 'a number', value);
    }
  }
}

export const FOUR_CLOCKS = ['awtime', 'abtime', 'bwtime', 'bbtime'] as const;
const BOUNDS = ['depth', 'nodes', 'movetime', 'mate', 'wtime', 'btime', ...FOUR_CLOCKS] as const;

export function isBounded(limits: Limits): boolean {
  return BOUNDS.some((name) => limits[name] !== undefined);
}

/** Reductions hide a mate for some plies beyond its length. */
const MATE_SEARCH_MARGIN = 16;

/** A search for a mate that is not there must end too. */
export function withEnd(limits: Limits): Limits {
  const { mate, ...others } = limits;
  return mate === undefined || limits.infinite || isBounded(others)
    ? limits
    : { ...limits, depth: 2 * mate + MATE_SEARCH_MARGIN };
}

/** Given only the other side's clock, the mover takes it for its own: thinking for ever would lose the game. */
function clockOf(limits: Limits, turn: ColorCode, overhead: number): SearchLimits['clock'] {
  const white = { remaining: limits.wtime, increment: limits.winc };
  const black = { remaining: limits.btime, increment: limits.binc };
  const [own, other] = turn === WHITE ? [white, black] : [black, white];
  const { remaining, increment = 0 } = own.remaining === undefined ? other : own;
  if (remaining === undefined) return undefined;
  return { remaining: Math.max(0, remaining), increment, movesToGo: limits.movestogo, overhead };
}

export function toSearchLimits(limits: Limits, turn: ColorCode, overhead: number): SearchLimits {
  const twoBoardLimit = FOUR_CLOCKS.find((name) => limits[name] !== undefined);
  if (twoBoardLimit) refuseOption(`${twoBoardLimit} is a limit for two boards, and this position has one`);
  const { depth, nodes, movetime, mate } = withEnd(limits);
  return { depth, nodes, movetime, mate, clock: clockOf(limits, turn, overhead) };
}
