// Every position from outside comes in through here: `beginSetup`, the pieces, then `finishSetup`.
import { BACK_RANKS, Bitboard, bit, contains, count, first, relativeRank } from '../core/bitboard';
import { BLACK_TO_MOVE_KEY, castlingKey, promotedKey } from '../core/keys';
import { BLACK, Color, makePiece, opposite, PAWN, PIECE_CODES, Piece, WHITE } from '../core/piece';
import { enPassantVictim, NO_SQUARE, pawnStep, Square } from '../core/square';
import { DROPPED_ROOK_CASTLES, DROPS, RuleFlags } from './flags';
import { offerEnPassant } from './play';
import { POSITION_BYTES, Position } from './position';
import { attackersOf, findChecksAndPins } from './threats';

export enum SetupFault {
  None,
  WhiteKings,
  BlackKings,
  PawnOnBackRank,
  OpponentInCheck,
  HandWithoutDrops,
  TooManyPieces,
}

/** All the pieces of a bughouse match, on one board and its hands. */
const MAX_PIECES: i32 = 64;

export function beginSetup(position: Position, rules: RuleFlags, turn: Color, halfmoves: i32, fullmoves: i32): void {
  memory.fill(changetype<usize>(position), 0, POSITION_BYTES);
  position.rules = u8(rules);
  position.turn = u8(turn);
  position.key = turn === BLACK ? BLACK_TO_MOVE_KEY : 0;
  position.enPassant = u8(NO_SQUARE);
  position.halfmoves = halfmoves;
  position.fullmoves = fullmoves;
}

export function placePiece(position: Position, piece: Piece, square: Square, promoted: bool): void {
  position.put(piece, square);
  if (promoted) position.promoted |= bit(square);
}

export function addToHand(position: Position, piece: Piece, amount: i32): void {
  position.addToHand(piece, min(amount, MAX_PIECES));
}

export function claimCastlingRight(position: Position, rook: Square): void {
  position.castlingRooks |= bit(rook);
}

function piecesInHand(position: Position): i32 {
  let total = 0;
  for (let piece = 0; piece < PIECE_CODES; piece++) total += position.inHand(piece);
  return total;
}

function findFault(position: Position): SetupFault {
  if (count(position.kings & position.white) !== 1) return SetupFault.WhiteKings;
  if (count(position.kings & position.black) !== 1) return SetupFault.BlackKings;
  if (position.pawns & BACK_RANKS) return SetupFault.PawnOnBackRank;
  if (piecesInHand(position) && !position.hasRule(DROPS)) return SetupFault.HandWithoutDrops;
  if (piecesInHand(position) + count(position.occupied) > MAX_PIECES) return SetupFault.TooManyPieces;
  const attackers = attackersOf(position, position.kingOf(opposite(position.turn)), position.occupied);
  return attackers & position.byColor(position.turn) ? SetupFault.OpponentInCheck : SetupFault.None;
}

/** Of the rights claimed, the outermost on each wing that has its king and rook on the back rank. */
function validCastlingRooks(position: Position, color: Color): Bitboard {
  const backRank = relativeRank(color, 0);
  const king = position.kingOf(color);
  if (!contains(backRank, king)) return 0;
  const rooks = position.castlingRooks & position.rooks & position.byColor(color) & backRank & ~position.promoted;
  const queenside = rooks & (bit(king) - 1);
  const kingside = rooks ^ queenside;
  const isUnmoved = position.hasRule(DROPPED_ROOK_CASTLES) && (rooks !== 0 || contains(position.castlingRooks, king));
  const outermost = (queenside ? bit(first(queenside)) : 0) | (kingside ? bit(63 - i32(clz(kingside))) : 0);
  return isUnmoved ? outermost | bit(king) : outermost;
}

function followsDoublePush(position: Position, target: Square): bool {
  const us: Color = position.turn;
  if (target === NO_SQUARE || !contains(relativeRank(us, 5), target)) return false;
  if (position.occupied & (bit(target) | bit(target + pawnStep(us)))) return false;
  return position.pieceAt(enPassantVictim(target)) === makePiece(opposite(us), PAWN);
}

/** Refuses what cannot be played from, and drops rights and marks that the board does not bear out. */
export function finishSetup(position: Position, enPassant: Square): SetupFault {
  const fault = findFault(position);
  if (fault !== SetupFault.None) return fault;

  position.promoted &= position.hasRule(DROPS) ? ~(position.pawns | position.kings) : 0;
  position.castlingRooks = validCastlingRooks(position, WHITE) | validCastlingRooks(position, BLACK);
  position.key += promotedKey(position.promoted) + castlingKey(position.castlingRooks);
  findChecksAndPins(position);
  if (followsDoublePush(position, enPassant)) offerEnPassant(position, enPassant);
  return SetupFault.None;
}
