// Judges one move, which may be any sixteen bits, without generating the others.
import { attacks, lineThrough, pawnAttacks } from '../core/attacks';
import { BACK_RANKS, Bitboard, bit, contains } from '../core/bitboard';
import {
  CASTLING,
  DROP,
  droppedRole,
  EN_PASSANT,
  isPromotion,
  kindOf,
  Move,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move';
import { Color, KING, makePiece, opposite, PAWN, QUEEN, roleOf } from '../core/piece';
import { Square } from '../core/square';
import { canCastle } from './castling';
import { dropTargets, pawnAdvances } from './generate';
import { Position } from './position';
import { enPassantCapturers, evasionTargets, isSafe } from './threats';

/** Where the piece on `from` could go if checks did not matter, leaving out castling and en passant. */
export function reachOf(position: Position, from: Square): Bitboard {
  const us: Color = position.turn;
  const role = roleOf(position.pieceAt(from));
  if (role !== PAWN) return attacks(us, role, from, position.occupied) & ~position.byColor(us);
  return pawnAdvances(position, bit(from)) | (pawnAttacks(us, from) & position.byColor(opposite(us)));
}

function isLegalDrop(position: Position, move: Move): bool {
  const role = droppedRole(move);
  if (role < PAWN || role > QUEEN || !position.inHand(makePiece(position.turn, role))) return false;
  return contains(dropTargets(position, role), targetOf(move));
}

export function isLegal(position: Position, move: Move): bool {
  const kind = kindOf(move);
  if (kind === DROP) return isLegalDrop(position, move);

  const from = originOf(move);
  const to = targetOf(move);
  const ours = position.byColor(position.turn);
  const king = position.kingOf(position.turn);
  if (!contains(ours, from)) return false;
  if (kind === CASTLING) {
    return from === king && to !== king && contains(position.castlingRooks & ours, to) && canCastle(position, king, to);
  }
  if (kind === EN_PASSANT) return to === position.enPassant && contains(enPassantCapturers(position, to), from);

  const role = roleOf(position.pieceAt(from));
  const mustPromote = role === PAWN && contains(BACK_RANKS, to);
  if (isPromotion(move) !== mustPromote || promotedRole(move) > QUEEN) return false;
  if (!contains(reachOf(position, from), to)) return false;
  if (role === KING) return isSafe(position, to, position.occupied ^ bit(king));
  if (contains(position.pinned, from) && !contains(lineThrough(king, from), to)) return false;
  return contains(evasionTargets(position), to);
}
