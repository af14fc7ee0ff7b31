import type { AnyVariant } from '../core/variant.ts';
import type { WhiteScore } from '../engine/types.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnResult } from '../notation/pgn-types.ts';
import type { Board } from '../notation/two-boards.ts';

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

/** How a position stands. In bughouse, "White" is the team of White on board A. */
export interface Standing {
  /** From White's side. `{ mate: 0 }` is checkmate on the board. */
  score: WhiteScore;
  /** White's winning chance, from 0 to 1, on the scale that lichess reviews games by. */
  winChance: number;
}

/** A move, and how the position stands after it. */
export interface ReviewedMove extends Standing {
  /** Only in bughouse, where moves are scored but not judged: `loss` and all that follows it are null. */
  board?: Board;
  /** The move number, as in a score sheet. */
  number: number;
  color: Color;
  san: string;
  uci: string;
  /** The points of winning chance that the mover lost, from 0 to 100. */
  loss: number | null;
  /** From 0 to 100. */
  accuracy: number | null;
  judgement: Judgement | null;
  /** The line that the engine prefers, in place of this move. Null if it found nothing better. */
  better: { moves: string[]; san: string[]; score: WhiteScore } | null;
}

/** Plain data, which survives JSON. A figure is null for a player who made no move, and in bughouse. */
export interface Review {
  tags: Record<string, string>;
  variant: AnyVariant;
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

export interface Watch {
  /** Aborting ends the work and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each position. */
  onProgress?(progress: ReviewProgress): void;
}
