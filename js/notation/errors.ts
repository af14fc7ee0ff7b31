import { type PositionError, quote, TandemError } from '../core/errors.ts';
import type { MoveFault } from './move-faults.ts';

const MOVE_HEADINGS = {
  'invalid-move': 'Cannot read move',
  'illegal-move': 'Illegal move',
  'ambiguous-move': 'Ambiguous move',
};

/** A move that cannot be read or played. */
export class MoveError extends TandemError<keyof typeof MOVE_HEADINGS> {
  override readonly name = 'MoveError';
  /** The move as it was given. */
  readonly move: string;
  /** The cause alone, such as "the king would pass through check". */
  readonly reason: string;
  /** For an illegal move, a stable name for the rule that it breaks. */
  readonly fault: MoveFault | undefined;

  constructor(code: keyof typeof MOVE_HEADINGS, move: string, reason: string, fault?: MoveFault) {
    super(code, `${MOVE_HEADINGS[code]} ${quote(move)}: ${reason}`);
    this.move = move;
    this.reason = reason;
    this.fault = fault;
  }
}

/** A line of an EPD file that cannot be used. Lines count from 1. */
export class EpdError extends TandemError<'invalid-epd'> {
  override readonly name = 'EpdError';
  readonly line: number;

  constructor(line: number, cause: Error) {
    super('invalid-epd', `Line ${line}: ${cause.message}`, { cause });
    this.line = line;
  }
}

export type PgnErrorCode =
  MoveError['code'] | PositionError['code'] | 'invalid-pgn' | 'unsupported-variant' | 'pgn-limit';

/** Lines and columns count from 1. */
export interface Place {
  line: number;
  column: number;
}

/** A game that cannot be read. */
export class PgnError extends TandemError<PgnErrorCode> {
  override readonly name = 'PgnError';
  readonly line: number;
  readonly column: number;

  constructor(code: PgnErrorCode, cause: string, { line, column }: Place) {
    super(code, `Line ${line}, column ${column}: ${cause}`);
    this.line = line;
    this.column = column;
  }
}
