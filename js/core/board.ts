// The codes that cross into WebAssembly. They match assembly/core.

export const WHITE = 0;
export const BLACK = 1;
export type ColorCode = typeof WHITE | typeof BLACK;

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export type RoleCode = number;

/** A role and a colour in four bits. */
export type PieceCode = number;
export const NO_PIECE = 0;
export const PIECE_CODES = 16;

/** a1 is 0, b1 is 1, h8 is 63. */
export type SquareCode = number;
export const NO_SQUARE = 64;

export const opposite = (color: ColorCode): ColorCode => (color === WHITE ? BLACK : WHITE);
export const makePiece = (color: ColorCode, role: RoleCode): PieceCode => (role << 1) | color;
export const roleOf = (piece: PieceCode): RoleCode => piece >> 1;
export const colorOf = (piece: PieceCode): ColorCode => (piece & 1) as ColorCode;

export const makeSquare = (file: number, rank: number): SquareCode => (rank << 3) | file;
export const fileOf = (square: SquareCode): number => square & 7;
export const rankOf = (square: SquareCode): number => square >> 3;
export const backRankOf = (color: ColorCode): number => color * 7;
