// What stands on a board and in its hands, as the public API shows it.
import {
  BISHOP,
  BLACK,
  type ColorCode,
  colorOf,
  KNIGHT,
  makePiece,
  NO_PIECE,
  PAWN,
  QUEEN,
  ROOK,
  roleOf,
  type SquareCode,
  WHITE,
} from '../core/board.ts';
import { type Color, colorName, type Role, roleName, squareName } from '../notation/letters.ts';
import type { Position } from '../wasm/position.ts';

export interface Piece {
  square: string;
  color: Color;
  role: Role;
}

export type Hand = Record<Exclude<Role, 'king'>, number>;

/** In pawns, hands included. `balance` is White's lead. */
export type Material = Record<Color | 'balance', number>;

const VALUES: Readonly<Record<Role, number>> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

export function pieceOn(position: Position, square: SquareCode): Piece | null {
  const piece = position.pieceAt(square);
  if (piece === NO_PIECE) return null;
  return { square: squareName(square), color: colorName(colorOf(piece)), role: roleName(roleOf(piece)) };
}

export function piecesOf(position: Position): Piece[] {
  return Array.from({ length: 64 }, (_, square) => pieceOn(position, square)).filter((piece) => piece !== null);
}

function handOf(position: Position, color: ColorCode): Hand {
  const [pawn, knight, bishop, rook, queen] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN].map((role) =>
    position.inHand(makePiece(color, role)),
  );
  return { pawn, knight, bishop, rook, queen };
}

export function handsOf(position: Position): Record<Color, Hand> {
  return { white: handOf(position, WHITE), black: handOf(position, BLACK) };
}

export function materialOf(position: Position): Material {
  const totals = { white: 0, black: 0 };
  for (const { color, role } of piecesOf(position)) totals[color] += VALUES[role];
  for (const [color, hand] of Object.entries(handsOf(position))) {
    for (const [role, count] of Object.entries(hand)) totals[color as Color] += VALUES[role as Role] * count;
  }
  return { ...totals, balance: totals.white - totals.black };
}
