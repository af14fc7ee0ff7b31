// The rules as JavaScript sees them. Every build target exports these.
import { initAttacks } from '../core/attacks';
import { ALL_SQUARES, contains, FILE_A, first } from '../core/bitboard';
import { initKeys, Key } from '../core/keys';
import { Move } from '../core/move';
import { Color, colorOf, Piece, roleOf } from '../core/piece';
import { NO_SQUARE, Square } from '../core/square';
import { Table } from '../core/table';
import { ALL_MOVES, listMoves } from './generate';
import { passTurn, playMove } from './play';
import { Position } from './position';

export { describeLegalMoves, describeMove } from './describe';
export { hasMadeNoProgress, isInsufficientMaterial } from './draws';
export { hasMatingMaterial, isCheckmate } from './endings';
export { findMoveFault } from './faults';
export { countMoves } from './generate';
export { isLegal } from './legality';
export { PERFT_PLY_BYTES, perft } from './perft';
export { BOARD_OFFSET, HANDS_OFFSET, POSITION_BYTES } from './position';
export { addToHand, beginSetup, claimCastlingRight, finishSetup, placePiece } from './setup';

export const TURN_OFFSET: usize = offsetof<Position>('turn');

/** Fills the tables that all threads read. Call it once for each memory. */
export function initRules(): void {
  initAttacks();
  initKeys();
}

/** Memory from here on is the caller's to lay out. */
export function staticEnd(): usize {
  return __heap_base;
}

export function legalMoves(position: Position, moves: Table<i32>): i32 {
  return listMoves(position, ALL_MOVES, moves);
}

export function play(position: Position, move: Move): void {
  playMove(position, position, move);
}

export function pass(position: Position): void {
  passTurn(position, position);
}

export function inCheck(position: Position): bool {
  return position.inCheck;
}

export function kingOf(position: Position, color: Color): Square {
  return position.kingOf(color);
}

/** The first square from `start` on that holds `piece`, or NO_SQUARE. A `file` of -1 is any. */
export function findPiece(position: Position, piece: Piece, file: i32, start: Square): Square {
  const pieces = position.byRole(roleOf(piece)) & position.byColor(colorOf(piece));
  const squares = file < 0 ? pieces : pieces & (FILE_A << file);
  return start < NO_SQUARE ? first(squares & (ALL_SQUARES << start)) : NO_SQUARE;
}

export function enPassant(position: Position): Square {
  return position.enPassant;
}

export function halfmoves(position: Position): i32 {
  return position.halfmoves;
}

export function fullmoves(position: Position): i32 {
  return position.fullmoves;
}

export function key(position: Position): Key {
  return position.key;
}

export function isPromoted(position: Position, square: Square): bool {
  return contains(position.promoted, square);
}

export function isCastlingRook(position: Position, square: Square): bool {
  return contains(position.castlingRooks & position.rooks, square);
}

/** Whether the king could castle with a dropped rook, but has no rook to castle with now. */
export function isKingAwaitingRook(position: Position, color: Color): bool {
  return (position.castlingRooks & position.byColor(color)) === (position.kings & position.byColor(color));
}

export function booty(position: Position): Piece {
  return position.booty;
}
