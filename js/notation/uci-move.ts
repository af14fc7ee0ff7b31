import {
  backRankOf,
  fileOf,
  KING,
  makeSquare,
  NO_PIECE,
  PAWN,
  rankOf,
  roleOf,
  type SquareCode,
} from '../core/board.ts';
import {
  CASTLING,
  DROP,
  droppedRole,
  EN_PASSANT,
  encodeDrop,
  encodeMove,
  encodePromotion,
  isPromotion,
  kindOf,
  type MoveCode,
  NORMAL,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move.ts';
import type { Position } from '../wasm/position.ts';
import { parsePieceLetter, parseSquare, roleLetter, squareName } from './letters.ts';

const E_FILE = 4;

/** The king's two-square step that stands for castling, if king and rook start where they do in ordinary chess. */
function classicalCastlingTarget(king: SquareCode, rook: SquareCode): SquareCode | undefined {
  const isClassical = fileOf(king) === E_FILE && (fileOf(rook) === 0 || fileOf(rook) === 7);
  return isClassical ? king + (rook > king ? 2 : -2) : undefined;
}

/** Castling is `e1g1`, or the king taking its rook in Chess960 and wherever the other form could be misread. */
export function makeUciMove(move: MoveCode, chess960: boolean): string {
  const from = originOf(move);
  const to = targetOf(move);
  if (kindOf(move) === DROP) return `${roleLetter(droppedRole(move))}@${squareName(to)}`;
  if (kindOf(move) === CASTLING && !chess960)
    return squareName(from) + squareName(classicalCastlingTarget(from, to) ?? to);
  return squareName(from) + squareName(to) + (isPromotion(move) ? roleLetter(promotedRole(move)).toLowerCase() : '');
}

/** What moving the piece on `from` to `to` would be, short of promoting: both ways to write castling are understood. */
export function moveBetween(position: Position, from: SquareCode, to: SquareCode): MoveCode {
  const role = roleOf(position.pieceAt(from));
  if (role === PAWN && to === position.enPassant && fileOf(from) !== fileOf(to))
    return encodeMove(EN_PASSANT, from, to);
  if (role === KING && rankOf(from) === rankOf(to) && rankOf(to) === backRankOf(position.turn)) {
    if (position.isCastlingRook(to)) return encodeMove(CASTLING, from, to);
    const corner = makeSquare(to > from ? 7 : 0, rankOf(from));
    if (to === classicalCastlingTarget(from, corner)) return encodeMove(CASTLING, from, corner);
  }
  return encodeMove(NORMAL, from, to);
}

function decode(position: Position, text: string): MoveCode | undefined {
  const from = parseSquare(text);
  const to = parseSquare(text, 2);
  if (to === undefined) return undefined;
  const roleAt = (index: number): number => roleOf(parsePieceLetter(text[index]) ?? NO_PIECE);
  if (from === undefined) return text.length === 4 && text[1] === '@' ? encodeDrop(roleAt(0), to) : undefined;
  if (text.length === 4) return moveBetween(position, from, to);
  return text.length === 5 && roleAt(4) > PAWN ? encodePromotion(roleAt(4), from, to) : undefined;
}

/** The legal move that `text` names (`e2e4`, `e7e8q`, `N@f3`), if there is one. */
export function parseUciMove(position: Position, text: string): MoveCode | undefined {
  const move = decode(position, text);
  return move !== undefined && position.isLegal(move) ? move : undefined;
}
