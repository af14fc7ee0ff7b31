// A position's key is the sum of its parts' keys. Adding, unlike xor, also counts pieces in hand.
import { Bitboard, first, withoutFirst } from './bitboard';
import { PIECE_CODES, Piece } from './piece';
import { Square } from './square';

export type Key = u64;

// Rows of 64 keys: one for each piece code, then these.
const HAND_ROW: i32 = PIECE_CODES;
const CASTLING_ROW: i32 = PIECE_CODES + 1;
const EN_PASSANT_ROW: i32 = PIECE_CODES + 2;
const PROMOTED_ROW: i32 = PIECE_CODES + 3;
const KEY_COUNT: i32 = (PIECE_CODES + 4) * 64;
const KEYS: usize = memory.data(KEY_COUNT * 8, 16);

export const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;
export const BLACK_TO_MOVE_KEY: Key = GOLDEN_RATIO;

function keyAt(row: i32, column: i32): Key {
  return load<u64>(((row << 6) + column) << 3, KEYS);
}

function sumOfKeys(row: i32, squares: Bitboard): Key {
  let sum: Key = 0;
  for (let rest = squares; rest; rest = withoutFirst(rest)) sum += keyAt(row, first(rest));
  return sum;
}

export function pieceKey(piece: Piece, square: Square): Key {
  return keyAt(piece, square);
}

export function handKey(piece: Piece): Key {
  return keyAt(HAND_ROW, piece);
}

export function enPassantKey(square: Square): Key {
  return keyAt(EN_PASSANT_ROW, square);
}

export function castlingKey(rooks: Bitboard): Key {
  return sumOfKeys(CASTLING_ROW, rooks);
}

export function promotedKey(squares: Bitboard): Key {
  return sumOfKeys(PROMOTED_ROW, squares);
}

/** Spreads every bit of `value` over the result (the SplitMix64 finaliser). */
export function scramble(value: u64): u64 {
  let bits = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

export function initKeys(): void {
  for (let index = 0; index < KEY_COUNT; index++) store<u64>(index << 3, scramble(GOLDEN_RATIO * (index + 1)), KEYS);
}
