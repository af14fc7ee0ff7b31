import { Bitboard, bit, first } from '../core/bitboard';
import { handKey, Key, pieceKey } from '../core/keys';
import { droppedRole, isDrop, Move, originOf } from '../core/move';
import { Color, colorOf, makePiece, NO_PIECE, PIECE_CODES, Piece, Role, roleOf } from '../core/piece';
import { Square } from '../core/square';
import { RuleFlags } from './flags';

/** One board. Moves are made on a copy, so nothing is ever unmade. */
@unmanaged
export class Position {
  white: Bitboard;
  black: Bitboard;
  pawns: Bitboard;
  knights: Bitboard;
  bishops: Bitboard;
  rooks: Bitboard;
  queens: Bitboard;
  kings: Bitboard;

  promoted: Bitboard;
  /** The rooks that may still castle. Under DROPPED_ROOK_CASTLES, also the kings that have never moved. */
  castlingRooks: Bitboard;
  key: Key;
  /** The pieces that check the side to move. */
  checkers: Bitboard;
  /** The pieces of the side to move that shield its king. */
  pinned: Bitboard;

  /** Plies since a capture or pawn move. */
  halfmoves: i32;
  fullmoves: i32;
  /** How many plies back this position could have stood before. */
  repeatablePlies: i32;
  rules: u8;
  turn: u8;
  /** Set only when the capture is legal. */
  enPassant: u8;

  // What the last move changed, for whoever follows the position incrementally.
  /** The moving piece as it was before any promotion. */
  moved: u8;
  lastMove: u16;
  captured: u8;
  /** The captured piece as it enters a hand: a pawn, if it had been promoted. */
  booty: u8;

  @inline
  get occupied(): Bitboard {
    return this.white | this.black;
  }

  @inline
  get diagonalSliders(): Bitboard {
    return this.bishops | this.queens;
  }

  @inline
  get straightSliders(): Bitboard {
    return this.rooks | this.queens;
  }

  @inline
  get inCheck(): bool {
    return this.checkers !== 0;
  }

  @inline
  hasRule(flag: RuleFlags): bool {
    return (this.rules & flag) !== 0;
  }

  @inline
  byColor(color: Color): Bitboard {
    return load<u64>(changetype<usize>(this) + (color << 3));
  }

  @inline
  byRole(role: Role): Bitboard {
    return load<u64>(changetype<usize>(this) + (role << 3), ROLES_OFFSET);
  }

  @inline
  kingOf(color: Color): Square {
    return first(this.kings & this.byColor(color));
  }

  @inline
  pieceAt(square: Square): Piece {
    return load<u8>(changetype<usize>(this) + square, BOARD_OFFSET);
  }

  @inline
  inHand(piece: Piece): i32 {
    return load<u8>(changetype<usize>(this) + piece, HANDS_OFFSET);
  }

  /** The piece that `move` would move or drop. */
  @inline
  mover(move: Move): Piece {
    return isDrop(move) ? makePiece(this.turn, droppedRole(move)) : this.pieceAt(originOf(move));
  }

  @inline
  put(piece: Piece, square: Square): void {
    this.toggle(piece, square);
    store<u8>(changetype<usize>(this) + square, piece, BOARD_OFFSET);
    this.key += pieceKey(piece, square);
  }

  @inline
  remove(piece: Piece, square: Square): void {
    this.toggle(piece, square);
    store<u8>(changetype<usize>(this) + square, NO_PIECE, BOARD_OFFSET);
    this.key -= pieceKey(piece, square);
  }

  /** A negative `amount` takes pieces out. */
  @inline
  addToHand(piece: Piece, amount: i32): void {
    store<u8>(changetype<usize>(this) + piece, this.inHand(piece) + amount, HANDS_OFFSET);
    this.key += handKey(piece) * u64(amount);
  }

  // Unrolled, because `memory.copy` calls out of the compiled code and a loop costs a tenth of perft.
  @inline
  copyFrom(source: Position): void {
    const to = changetype<usize>(this);
    const from = changetype<usize>(source);
    copy64Bytes(to, from);
    copy64Bytes(to + 64, from + 64);
    copy64Bytes(to + 128, from + 128);
    v128.store(to, v128.load(from, 192), 192);
  }

  @inline
  private toggle(piece: Piece, square: Square): void {
    const colorAddress = changetype<usize>(this) + (colorOf(piece) << 3);
    const roleAddress = changetype<usize>(this) + (roleOf(piece) << 3);
    store<u64>(colorAddress, load<u64>(colorAddress) ^ bit(square));
    store<u64>(roleAddress, load<u64>(roleAddress, ROLES_OFFSET) ^ bit(square), ROLES_OFFSET);
  }
}

/** Roles count from one. */
const ROLES_OFFSET: usize = offsetof<Position>('pawns') - 8;
// Two arrays follow the fields: the piece on each square, and the count in hand of each piece.
export const BOARD_OFFSET: usize = 128;
export const HANDS_OFFSET: usize = BOARD_OFFSET + 64;
export const POSITION_BYTES: usize = HANDS_OFFSET + PIECE_CODES;
if (offsetof<Position>() > BOARD_OFFSET) ERROR('The fields of Position overlap its board');

function copy64Bytes(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}
