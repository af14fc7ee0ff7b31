import { OptionError } from '../core/errors.ts';
import type { MoveCode } from '../core/move.ts';
import { oneOf } from '../core/options.ts';
import type { BughouseRules } from '../core/variant.ts';
import {
  BOARDS,
  type Board,
  type BoardCode,
  type Boards,
  type BoardTimes,
  parseBfen,
  parseBoardMove,
} from '../notation/two-boards.ts';
import { readMove } from './input.ts';
import type { MatchTimeControls } from './match-clock.ts';
import { checkShape, type GameOptions } from './options.ts';

/** `1e2e4`, or a move from `history` or `readBpgn`. */
export type BoardMoveInput = string | { readonly board: Board; readonly uci: string };

export interface BughouseOptions extends Partial<BughouseRules>, Pick<GameOptions, 'language' | 'now' | 'rulesUrl'> {
  /** `FEN_A | FEN_B`. */
  fen?: string;
  /** In place of `fen`: both boards, each ending in White's and Black's seconds. */
  bfen?: string;
  /** Moves already made. They take no time. */
  moves?: readonly BoardMoveInput[];
  /** The clocks of both sides to move start at once. */
  timeControl?: MatchTimeControls;
}

export function startOf(options: BughouseOptions): { fen?: string; times?: BoardTimes } {
  checkShape(options);
  if (options.bfen == null) return { fen: options.fen ?? undefined };
  if (options.fen != null) throw new OptionError('invalid-option', 'Give fen or bfen, not both');
  return parseBfen(options.bfen);
}

export function readBoard(board: Board): BoardCode {
  return BOARDS.indexOf(oneOf('board', board, BOARDS)) as BoardCode;
}

export function readBoardMove(boards: Boards, input: BoardMoveInput): { board: BoardCode; move: MoveCode } {
  if (typeof input !== 'object' || input === null) return parseBoardMove(boards, String(input));
  const board = readBoard(input.board);
  return { board, move: readMove(boards[board], input, 'en') };
}
