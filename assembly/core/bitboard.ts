import { Color } from './piece';
import { pawnStep, Square } from './square';

/** A set of squares, one bit each. */
export type Bitboard = u64;

export const ALL_SQUARES: Bitboard = u64.MAX_VALUE;
export const FILE_A: Bitboard = 0x0101010101010101;
export const FILE_B: Bitboard = FILE_A << 1;
export const FILE_H: Bitboard = FILE_A << 7;
export const RANK_1: Bitboard = 0xff;
export const BACK_RANKS: Bitboard = RANK_1 | (RANK_1 << 56);
export const DARK_SQUARES: Bitboard = 0xaa55aa55aa55aa55;

export function bit(square: Square): Bitboard {
  return u64(1) << u64(square);
}

export function contains(squares: Bitboard, square: Square): bool {
  return (squares & bit(square)) !== 0;
}

export function count(squares: Bitboard): i32 {
  return i32(popcnt(squares));
}

export function hasSeveral(squares: Bitboard): bool {
  return withoutFirst(squares) !== 0;
}

export function first(squares: Bitboard): Square {
  return i32(ctz(squares));
}

export function withoutFirst(squares: Bitboard): Bitboard {
  return squares & (squares - 1);
}

/** The rank that is number `rank`, from 0, as `color` sees the board. */
export function relativeRank(color: Color, rank: i32): Bitboard {
  return RANK_1 << u64((rank ^ (color * 7)) << 3);
}

// Rotating serves both colours without a branch, and no pawn stands where it would wrap.
export function pawnPushes(color: Color, pawns: Bitboard): Bitboard {
  return rotl<u64>(pawns, pawnStep(color));
}

export function westPawnAttacks(color: Color, pawns: Bitboard): Bitboard {
  return rotl<u64>(pawns & ~FILE_A, pawnStep(color) - 1);
}

export function eastPawnAttacks(color: Color, pawns: Bitboard): Bitboard {
  return rotl<u64>(pawns & ~FILE_H, pawnStep(color) + 1);
}

export function allPawnAttacks(color: Color, pawns: Bitboard): Bitboard {
  return westPawnAttacks(color, pawns) | eastPawnAttacks(color, pawns);
}
