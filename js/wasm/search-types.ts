import type { MoveCode } from '../core/move.ts';
import type { Position } from './position.ts';

export const NETWORK_NAMES = ['chess', 'crazyhouse', 'bughouse'] as const;
export type NetworkName = (typeof NETWORK_NAMES)[number];

/** Whichever limit is reached first ends the search. Times are in milliseconds. */
export interface SearchLimits {
  depth?: number;
  nodes?: number;
  /** No new depth is begun after this many nodes. */
  softNodes?: number;
  movetime?: number;
  /** Ends once the side to move has a mate in this many moves or fewer. */
  mate?: number;
  /** The mover's clock. */
  clock?: { remaining: number; increment: number; movesToGo?: number; overhead: number };
}

export interface Oversight {
  /** The chance of missing a short, quiet reply. Captures are missed less often; long, backward and deep moves more. */
  chance: number;
  /** The largest error in an evaluation, in the search's units. */
  noise: number;
  /** Decides which errors are made. */
  mind: number;
}

export interface SearchRequest {
  /** On the searcher's own rules. */
  position: Position;
  /** The keys of the game's earlier positions, oldest first. */
  history: readonly bigint[];
  limits: SearchLimits;
  /** Distinct legal moves to choose among; all of them if absent or empty. */
  rootMoves?: readonly MoveCode[];
  multiPv?: number;
  /** Times do not count until `ponderhit`. */
  ponder?: boolean;
  /** Weakens the search, which then runs on one thread and neither uses nor leaves any memory of others. */
  oversight?: Oversight;
  /** By the code of the captured piece: what a capture gains on the other board, in centipawns. */
  tradeValues?: readonly number[];
}

/** From the mover's side. `mate` counts moves, and is negative when the mover is mated. */
export type Score = { cp: number } | { mate: number };

export interface SearchLine {
  depth: number;
  selectiveDepth: number;
  score: Score;
  /** The search ended while this line was proving better than expected. */
  isLowerBound?: boolean;
  moves: MoveCode[];
}

export interface SearchProgress {
  /** Best first. Empty only if there is no legal move. */
  lines: SearchLine[];
  nodes: number;
  /** Milliseconds since the search began. */
  time: number;
  /** Thousandths of the hash table in use. */
  hashfull: number;
}
