import { colorOf } from '../../core/board.ts';
import { type BoardCode, otherBoard } from '../../notation/two-boards.ts';
import type { SearchLine } from '../../wasm/search-types.ts';
import { type Appraisal, capturesIn } from './appraisal.ts';
import { canMove, clockAt, clockLead, colorAt, isOurTurn, type Table } from './table.ts';
import { isMated, isMating, mateIn } from './thinker.ts';

/** A lead is kept in reserve for passing messages: so many milliseconds or, of a short clock, this share. */
const RESERVE = 250;
const RESERVE_SHARE = 0.01;
const LONGEST_NAP = 1000;

/** What a seat knows once it has found its best move. */
export interface Outlook {
  table: Table;
  board: BoardCode;
  best: SearchLine;
  own: Appraisal;
  other: Appraisal;
}

/**
 * For how long the seat may sit before it must look at the clocks again: 0 if it may not, Infinity without clocks.
 * They were read `elapsed` milliseconds ago.
 */
export function sittingAllowance(table: Table, board: BoardCode, elapsed: number): number {
  if (table.mustMove === board) return 0;
  const lead = clockLead(table, board);
  if (lead === undefined) return Infinity;
  const reserve = Math.min(RESERVE, RESERVE_SHARE * clockAt(table, board));
  const lost = isOurTurn(table, otherBoard(board)) ? elapsed : 0;
  return Math.max(0, Math.min(Math.floor(lead - lost - reserve), LONGEST_NAP));
}

/** Whether the partner's opponent is on turn, and cannot move or can only move into mate. */
export function isOpponentStuck(table: Table, board: BoardCode, { line }: Appraisal): boolean {
  return !isOurTurn(table, otherBoard(board)) && (line.moves.length === 0 || isMated(line.score));
}

/** Whether the best line gives up, within a move, a piece that mates the partner. */
export function feedsMate({ table, board, best, other }: Outlook): boolean {
  const losses = capturesIn(table.boards[board].position, best, 2).filter(
    (piece) => colorOf(piece) === colorAt(table, board),
  );
  return losses.some((piece) => other.lethal.includes(piece));
}

/** On the clock, the partner has as long as the lead lasts to win the piece. Without one, it must be in sight. */
function awaitsMatingPiece({ table, board, own, other }: Outlook): boolean {
  const wanted = own.lethal.filter((piece) => colorOf(piece) === colorAt(table, board));
  if (table.clocks || wanted.length === 0) return wanted.length > 0;
  const { position } = table.boards[otherBoard(board)];
  const takeable = canMove(table, otherBoard(board))
    ? position.legalMoves().map((move) => position.after(move).booty)
    : [];
  return [...takeable, ...capturesIn(position, other.line, 3)].some((piece) => wanted.includes(piece));
}

/** Whether not moving is better than the best move, if the clocks allow it. */
export function prefersSitting(outlook: Outlook): boolean {
  const { table, board, best, other } = outlook;
  if (mateIn(best.score) === 1) return false;
  // With the other opponent's clock running down, any move can only send it a piece.
  if (table.clocks && isOpponentStuck(table, board, other)) return true;
  if (isMating(best.score)) return false;
  if (isMated(best.score)) return true;
  // A partner with no move is freed only by a capture here.
  const isPartnerWaiting = isOurTurn(table, otherBoard(board)) && !canMove(table, otherBoard(board));
  return !isPartnerWaiting && (feedsMate(outlook) || awaitsMatingPiece(outlook));
}
