import { Color } from './piece';

/** a1 is 0, b1 is 1, h8 is 63. */
export type Square = i32;
export const NO_SQUARE: Square = 64;

export function makeSquare(file: i32, rank: i32): Square {
  return (rank << 3) | file;
}

export function fileOf(square: Square): i32 {
  return square & 7;
}

export function rankOf(square: Square): i32 {
  return square >> 3;
}

/** The square as `color` sees it, with its own back rank first. */
export function relativeSquare(color: Color, square: Square): Square {
  return square ^ (color * 56);
}

/** What a pawn of `color` adds to its square by advancing. */
export function pawnStep(color: Color): i32 {
  return 8 - (color << 4);
}

/** The square of the pawn that an en passant capture on `target` takes. */
export function enPassantVictim(target: Square): Square {
  return target ^ 8;
}

/** Kings that far apart need this many moves to meet. */
export function distance(a: Square, b: Square): i32 {
  return max(abs(fileOf(a) - fileOf(b)), abs(rankOf(a) - rankOf(b)));
}
