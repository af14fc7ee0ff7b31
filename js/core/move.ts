import { KNIGHT, type PieceCode, type RoleCode, type SquareCode } from './board.ts';

/** Sixteen bits, as in assembly/core/move.ts. Castling targets the rook; a drop keeps its role as its origin. */
export type MoveCode = number;
export const NO_MOVE = 0;
export const MAX_MOVES = 1024;

export const NORMAL = 0;
export const CASTLING = 1;
export const DROP = 2;
export const EN_PASSANT = 3;
const PROMOTION = 4;

export const encodeMove = (kind: number, from: SquareCode, to: SquareCode): MoveCode => (kind << 12) | (from << 6) | to;
export const encodeDrop = (role: RoleCode, to: SquareCode): MoveCode => encodeMove(DROP, role, to);
export const encodePromotion = (role: RoleCode, from: SquareCode, to: SquareCode): MoveCode =>
  encodeMove(PROMOTION + role - KNIGHT, from, to);

export const kindOf = (move: MoveCode): number => move >> 12;
export const originOf = (move: MoveCode): SquareCode => (move >> 6) & 63;
export const targetOf = (move: MoveCode): SquareCode => move & 63;
export const droppedRole = (move: MoveCode): RoleCode => originOf(move);
export const isPromotion = (move: MoveCode): boolean => kindOf(move) >= PROMOTION;
export const promotedRole = (move: MoveCode): RoleCode => kindOf(move) - PROMOTION + KNIGHT;

/** A legal move with all that notation says about it, as in assembly/rules/describe.ts. */
export type MoveFacts = number;
export const NEEDS_FILE = 1 << 23;
export const NEEDS_RANK = 1 << 24;
export const CHECKS = 1 << 25;
export const MATES = 1 << 26;

export const moveOf = (facts: MoveFacts): MoveCode => facts & 0xffff;
export const movedPiece = (facts: MoveFacts): PieceCode => (facts >> 16) & 15;
/** 0 if nothing is captured. */
export const capturedRole = (facts: MoveFacts): RoleCode => (facts >> 20) & 7;
