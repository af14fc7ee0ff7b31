import type { Variant } from '../core/variant.ts';
import type { WhiteScore } from '../engine/types.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnResult } from '../notation/pgn-types.ts';

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

/** How a position stands. */
export interface Standing {
  /** From White's side. `{ mate: 0 }` is checkmate on the board. */
  score: WhiteScore;
  /** White's winning chance, from 0 to 1, on the scale that lichess reviews games by. */
  winChance: number;
}

/** A move, and how the position stands after it. */
export interface ReviewedMove extends Standing {
  /** The move number, as in a score sheet. */
  number: number;
  color: Color;
  san: string;
  uci: string;
  /** The points of winning chance that the mover lost, from 0 to 100. */
  loss: number;
  /** From 0 to 100. */
  accuracy: number;
  judgement: Judgement | null;
  /** The line that the engine prefers, in place of this move. Null if it found nothing better. */
  better: { moves: string[]; san: string[]; score: WhiteScore } | null;
}

/** Plain data, which survives JSON. A figure is null for a player who made no move. */
export interface Review {
  tags: Record<string, string>;
  variant: Variant;
  startFen: string;
  result: PgnResult;
  /** Before the first move. */
  start: Standing;
  moves: ReviewedMove[];
  /** From 0 to 100. */
  accuracy: Record<Color, number | null>;
  /** Centipawns a move. */
  averageLoss: Record<Color, number | null>;
  counts: Record<Color, Record<Judgement, number>>;
  /** The game as it was given, with the review's scores, glyphs, comments and better lines added. */
  pgn: string;
  error?: undefined;
}

/** The effort for each position. Whichever limit is reached first ends its search. */
export interface ReviewLimits {
  nodes?: number;
  depth?: number;
  /** Milliseconds. Unlike the other limits, it makes the review depend on the machine. */
  movetime?: number;
}

export interface ReviewProgress {
  /** The positions searched so far, and how many the game has. */
  done: number;
  total: number;
}
