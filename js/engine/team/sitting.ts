import { colorOf, type PieceCode } from '../../core/board.ts';
import { type BoardCode, otherBoard } from '../../notation/two-boards.ts';
import type { SearchLine } from '../../wasm/search-types.ts';
import { type Appraisal, capturesIn } from './appraisal.ts';
import { canMove, clockLead, colorAt, isOurTurn, type Table } from './table.ts';
import { isMated, isMating, mateIn } from './thinker.ts';

/** A lead smaller than this, in milliseconds, could be lost in passing messages. */
const SAFE_LEAD = 250;
const LONGEST_NAP = 1000;
/** Sitting for a piece that is not in sight takes this share of one's own clock as a lead. */
const PATIENT_LEAD_SHARE = 0.25;

/** What a seat knows once it has found its best move. */
export interface Outlook {
  table: Table;
  board: BoardCode;
  best: SearchLine;
  own: Appraisal;
  other: Appraisal;
}

/** For how long the seat may sit before it must look at the clocks again: 0 if it may not, Infinity without clocks. */
export function sittingAllowance(table: Table, board: BoardCode): number {
  if (table.mustMove === board) return 0;
  const lead = clockLead(table, board);
  return lead === undefined ? Infinity : Math.max(0, Math.min(Math.floor(lead - SAFE_LEAD), LONGEST_NAP));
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

function awaitsMatingPiece({ table, board, own, other }: Outlook): boolean {
  const isWanted = (piece: PieceCode): boolean =>
    colorOf(piece) === colorAt(table, board) && own.lethal.includes(piece);
  const partnersBoard = table.boards[otherBoard(board)].position;
  if (
    canMove(table, otherBoard(board)) &&
    partnersBoard.legalMoves().some((move) => isWanted(partnersBoard.after(move).booty))
  )
    return true;
  if (capturesIn(partnersBoard, other.line, 3).some(isWanted)) return true;
  const clock = table.clocks?.[board][colorAt(table, board)] ?? Infinity;
  return own.lethal.some(isWanted) && (clockLead(table, board) ?? 0) > PATIENT_LEAD_SHARE * clock;
}

/** Whether not moving is better than the best move, if the clocks allow it. */
export function prefersSitting(outlook: Outlook): boolean {
  const { table, board, best, other } = outlook;
  if (mateIn(best.score) === 1) return false;
  // With the other opponent's clock running down, any move can only send it a piece.
  if (table.clocks && isOpponentStuck(table, board, other)) return true;
  if (isMating(best.score)) return false;
  return isMated(best.score) || feedsMate(outlook) || awaitsMatingPiece(outlook);
}
