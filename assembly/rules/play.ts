import { between, pawnAttacks } from '../core/attacks';
import { Bitboard, bit, contains, FILE_A, FILE_H, relativeRank } from '../core/bitboard';
import { BLACK_TO_MOVE_KEY, castlingKey, enPassantKey, promotedKey } from '../core/keys';
import {
  CASTLING,
  DROP,
  EN_PASSANT,
  isPromotion,
  kindOf,
  Move,
  NO_MOVE,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move';
import { Color, colorOf, KING, makePiece, NO_PIECE, opposite, PAWN, Piece, ROOK, roleOf } from '../core/piece';
import { enPassantVictim, NO_SQUARE, Square } from '../core/square';
import { castledKingSquare, castledRookSquare } from './castling';
import { CAPTURES_TO_HAND, DROPPED_ROOK_CASTLES, DROPS } from './flags';
import { Position } from './position';
import { enPassantCapturers, findChecksAndPins } from './threats';

function setPromoted(position: Position, promoted: Bitboard): void {
  position.key += promotedKey(promoted) - promotedKey(position.promoted);
  position.promoted = promoted;
}

function loseCastlingRights(position: Position, squares: Bitboard): void {
  const lost = position.castlingRooks & squares;
  if (!lost) return;
  position.castlingRooks ^= lost;
  position.key -= castlingKey(lost);
}

function regainCastlingRight(position: Position, rook: Square): void {
  const king = position.kingOf(position.turn);
  const isCorner = contains(relativeRank(position.turn, 0) & (FILE_A | FILE_H), rook);
  if (!isCorner || !contains(position.castlingRooks, king) || position.castlingRooks & between(king, rook)) return;
  position.castlingRooks |= bit(rook);
  position.key += castlingKey(bit(rook));
}

/** Records the square only if a pawn can legally capture on it, so that equal positions have equal keys. */
export function offerEnPassant(position: Position, target: Square): void {
  const us: Color = position.turn;
  if (!(pawnAttacks(opposite(us), target) & position.pawns & position.byColor(us))) return;
  if (!enPassantCapturers(position, target)) return;
  position.enPassant = u8(target);
  position.key += enPassantKey(target);
}

function resetHalfmoves(position: Position): void {
  position.halfmoves = 0;
  // With drops, material and pawns can come back.
  if (!position.hasRule(DROPS)) position.repeatablePlies = 0;
}

function capture(position: Position, square: Square): void {
  const victim = position.pieceAt(square);
  position.remove(victim, square);
  position.captured = u8(victim);
  resetHalfmoves(position);
  if (!position.hasRule(DROPS)) return;

  let role = roleOf(victim);
  if (contains(position.promoted, square)) {
    role = PAWN;
    setPromoted(position, position.promoted ^ bit(square));
  }
  const keepsIt = position.hasRule(CAPTURES_TO_HAND);
  const booty = makePiece(keepsIt ? position.turn : colorOf(victim), role);
  position.booty = u8(booty);
  if (keepsIt) position.addToHand(booty, 1);
}

function castle(position: Position, king: Square, rook: Square): void {
  const us: Color = position.turn;
  position.remove(makePiece(us, KING), king);
  position.remove(makePiece(us, ROOK), rook);
  position.put(makePiece(us, KING), castledKingSquare(king, rook));
  position.put(makePiece(us, ROOK), castledRookSquare(king, rook));
}

function movePiece(position: Position, piece: Piece, move: Move): void {
  const from = originOf(move);
  const to = targetOf(move);
  const victimSquare = kindOf(move) === EN_PASSANT ? enPassantVictim(to) : to;
  if (position.pieceAt(victimSquare) !== NO_PIECE) capture(position, victimSquare);
  position.remove(piece, from);
  position.put(isPromotion(move) ? makePiece(position.turn, promotedRole(move)) : piece, to);
  if (position.hasRule(DROPS) && (isPromotion(move) || contains(position.promoted, from))) {
    setPromoted(position, (position.promoted & ~bit(from)) | bit(to));
  }
  loseCastlingRights(position, bit(from) | bit(to));
}

function beginMove(position: Position, move: Move, piece: Piece): void {
  position.lastMove = u16(move);
  position.moved = u8(piece);
  position.captured = u8(NO_PIECE);
  position.booty = u8(NO_PIECE);
  position.halfmoves++;
  position.repeatablePlies++;
  if (position.enPassant === NO_SQUARE) return;
  position.key -= enPassantKey(position.enPassant);
  position.enPassant = u8(NO_SQUARE);
}

function endMove(position: Position): void {
  const mover: Color = position.turn;
  position.fullmoves += mover;
  position.key += select<u64>(-BLACK_TO_MOVE_KEY, BLACK_TO_MOVE_KEY, mover);
  position.turn = u8(opposite(mover));
  findChecksAndPins(position);
}

/** Makes `position` what `parent` becomes after a legal move. The two may be the same. */
export function playMove(position: Position, parent: Position, move: Move): void {
  const piece = parent.mover(move);
  const kind = kindOf(move);
  const from = originOf(move);
  const to = targetOf(move);
  position.copyFrom(parent);
  beginMove(position, move, piece);

  const role = roleOf(piece);
  if (role === PAWN) resetHalfmoves(position);
  if (role === KING) loseCastlingRights(position, position.byColor(position.turn));
  if (kind === DROP) {
    position.addToHand(piece, -1);
    position.put(piece, to);
    if (role === ROOK && position.hasRule(DROPPED_ROOK_CASTLES)) regainCastlingRight(position, to);
  } else if (kind === CASTLING) {
    castle(position, from, to);
  } else {
    movePiece(position, piece, move);
  }

  endMove(position);
  if (role === PAWN && (from ^ to) === 16 && kind !== DROP) offerEnPassant(position, (from + to) >> 1);
}

/** Hands the turn over without a move. The side to move must not be in check. */
export function passTurn(position: Position, parent: Position): void {
  position.copyFrom(parent);
  beginMove(position, NO_MOVE, NO_PIECE);
  position.repeatablePlies = 0;
  endMove(position);
}
