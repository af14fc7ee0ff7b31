// Turns what a caller hands to the client into plain data for the worker.
import { PositionError } from '../core/errors.ts';
import type { AnyVariant, BughouseRules } from '../core/variant.ts';
import type { ClockState } from '../game/clock.ts';
import { BOARDS, type Board } from '../notation/two-boards.ts';
import type { Limits, PositionInput } from './types.ts';
import { checkOptions, givenEntries } from './values.ts';

const DAY = 86_400_000;

/** What the engine reads from a Game or a BughouseGame. */
export interface GameRecord extends Partial<BughouseRules> {
  readonly variant: AnyVariant;
  readonly startFen: string;
  uciMoves(): readonly string[];
  clocks?(): Record<Board, ClockState> | null;
  mustMove?(board: Board): boolean;
}

/** A FEN, a FEN with moves, or a Game. */
export type PositionLike = string | PositionInput | GameRecord;

export interface SearchOptions extends Limits {
  /** Aborting ends the search and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Copied at once, so that a game played on meanwhile does not change the question. */
function toInput(position: PositionLike): PositionInput {
  if (typeof position === 'string') return { fen: position };
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw new PositionError('invalid-fen', 'A position must be a FEN, an object with fen and moves, or a Game');
  }
  if ('uciMoves' in position) {
    const { variant, startFen: fen, rules, dropRestriction } = position;
    return { variant, fen, moves: position.uciMoves(), ...(variant === 'bughouse' && { rules, dropRestriction }) };
  }
  return Object.fromEntries(
    givenEntries(position, ['variant', 'fen', 'moves', 'rules', 'dropRestriction']).map(copyLists),
  );
}

/** Frameworks wrap arrays in proxies, which cannot be sent to a worker. */
const copyLists = ([name, value]: [string, unknown]): [string, unknown] => [
  name,
  Array.isArray(value) ? [...value] : value,
];

export function toRequest(position: PositionLike, options: SearchOptions): [PositionInput, Limits] {
  checkOptions(options);
  const { signal: _, ...limits } = options;
  return [toInput(position), Object.fromEntries(Object.entries(limits).map(copyLists))];
}

/** A match brings its own clocks and any demand for a move, unless the options give them. */
export function toTeamRequest(position: PositionLike, options: SearchOptions): [PositionInput, Limits] {
  const [input, limits] = toRequest(position, options);
  if (typeof position === 'string' || !('uciMoves' in position)) return [input, limits];
  const { a, b } = position.clocks?.() ?? {};
  // A seat with no time limit has Infinity on its clock.
  const [awtime, abtime, bwtime, bbtime] =
    a && b ? [a.white, a.black, b.white, b.black].map((time) => Math.min(time, DAY)) : [];
  const mustmove = BOARDS.find((board) => position.mustMove?.(board));
  return [input, { awtime, abtime, bwtime, bbtime, mustmove, ...limits }];
}
