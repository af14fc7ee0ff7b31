import type { Variant } from '../core/variant.ts';
import type { PgnError } from './errors.ts';

export type Result = '1-0' | '0-1' | '1/2-1/2';
/** `*` is a game that is unfinished, or whose result is unknown. */
export type PgnResult = Result | '*';

/** From White's side, in centipawns or moves to mate. */
export type PgnEvaluation = ({ cp: number } | { mate: number }) & { depth?: number };

export interface PgnMove {
  /** Standard English SAN, however the file spelt it. `--` passes the turn in a variation. */
  san: string;
  uci: string;
  /** Comments between the start of a variation and this, its first move. */
  commentsBefore?: string[];
  /** Numeric annotation glyphs: `!` is 1, `?!` is 6. */
  nags?: number[];
  comments?: string[];
  /** `[%clk]`: the mover's time left, in milliseconds. */
  clock?: number;
  /** `[%eval]` */
  eval?: PgnEvaluation;
  /** Lines that could have been played in place of this move. */
  variations?: PgnMove[][];
}

export interface PgnGame {
  /** In the order of the file. */
  tags: Record<string, string>;
  variant: Variant;
  startFen: string;
  /** Comments before the first move. */
  comments?: string[];
  /** The main line. */
  moves: PgnMove[];
  result: PgnResult;
  /** The position at the end of the main line. */
  fen: string;
  error?: undefined;
}

/** A game that could not be read, with the tags that were. */
export interface PgnFailure {
  tags: Record<string, string>;
  error: PgnError;
}
