export type Color = i32;
export const WHITE: Color = 0;
export const BLACK: Color = 1;

export type Role = i32;
export const PAWN: Role = 1;
export const KNIGHT: Role = 2;
export const BISHOP: Role = 3;
export const ROOK: Role = 4;
export const QUEEN: Role = 5;
export const KING: Role = 6;

/** A role and a colour in four bits. */
export type Piece = i32;
export const NO_PIECE: Piece = 0;
export const PIECE_CODES: i32 = 16;

export function opposite(color: Color): Color {
  return color ^ 1;
}

export function makePiece(color: Color, role: Role): Piece {
  return (role << 1) | color;
}

export function roleOf(piece: Piece): Role {
  return piece >> 1;
}

export function colorOf(piece: Piece): Color {
  return piece & 1;
}
