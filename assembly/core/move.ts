import { KNIGHT, Role } from './piece';
import { Square } from './square';

/**
 * Sixteen bits: the target, the origin and the kind. Castling targets the rook's square, and a drop
 * keeps its role where other moves keep their origin.
 */
export type Move = i32;
export const NO_MOVE: Move = 0;
/** No position has more moves than this, whatever stands on the board and in the hands. */
export const MAX_MOVES: i32 = 1024;

export type MoveKind = i32;
export const NORMAL: MoveKind = 0;
export const CASTLING: MoveKind = 1;
export const DROP: MoveKind = 2;
export const EN_PASSANT: MoveKind = 3;
/** The first of four kinds, for knight to queen. */
export const PROMOTION: MoveKind = 4;

export function encodeMove(kind: MoveKind, from: Square, to: Square): Move {
  return (kind << 12) | (from << 6) | to;
}

export function encodePromotion(role: Role, from: Square, to: Square): Move {
  return encodeMove(PROMOTION + role - KNIGHT, from, to);
}

export function kindOf(move: Move): MoveKind {
  return move >> 12;
}

export function originOf(move: Move): Square {
  return (move >> 6) & 63;
}

export function targetOf(move: Move): Square {
  return move & 63;
}

export function isDrop(move: Move): bool {
  return kindOf(move) === DROP;
}

export function droppedRole(move: Move): Role {
  return originOf(move);
}

export function isPromotion(move: Move): bool {
  return kindOf(move) >= PROMOTION;
}

export function promotedRole(move: Move): Role {
  return kindOf(move) - PROMOTION + KNIGHT;
}
