// Puts a name to the rule that a move breaks. Whether it breaks one is for `isLegal` to say.
import { attacks, pawnAttacks } from '../core/attacks';
import { BACK_RANKS, bit, contains, relativeRank } from '../core/bitboard';
import {
  CASTLING,
  droppedRole,
  isDrop,
  isPromotion,
  kindOf,
  Move,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move';
import { Color, KING, PAWN, QUEEN, roleOf } from '../core/piece';
import { pawnStep, Square } from '../core/square';
import { castledKingSquare, isCastlingPathClear } from './castling';
import { DROPS, NO_DROP_CHECK } from './flags';
import { isLegal, reachOf } from './legality';
import { Position } from './position';
import { evasionTargets, isSafe } from './threats';

/** The later the fault, the nearer the move is to being legal. */
export enum MoveFault {
  None,
  EmptySquare,
  OpponentsPiece,
  WrongShape,
  NothingToCapture,
  Blocked,
  OwnPiece,
  PawnBlocked,
  NoDrops,
  NotInHand,
  DropOnPiece,
  PawnDropOnBackRank,
  NoCastlingRight,
  CastlingBlocked,
  CastlingInCheck,
  CastlingThroughCheck,
  CannotPromote,
  WrongPromotion,
  MustPromote,
  IntoCheck,
  StillInCheck,
  Pinned,
  DropMayNotCheck,
  DropMayNotMate,
}

function dropFault(position: Position, move: Move): MoveFault {
  const role = droppedRole(move);
  const to = targetOf(move);
  if (!position.hasRule(DROPS)) return MoveFault.NoDrops;
  if (role > QUEEN || !position.inHand(position.mover(move))) return MoveFault.NotInHand;
  if (contains(position.occupied, to)) return MoveFault.DropOnPiece;
  if (role === PAWN && contains(BACK_RANKS, to)) return MoveFault.PawnDropOnBackRank;
  if (!contains(evasionTargets(position), to)) return MoveFault.StillInCheck;
  return position.hasRule(NO_DROP_CHECK) ? MoveFault.DropMayNotCheck : MoveFault.DropMayNotMate;
}

function castlingFault(position: Position, king: Square, rook: Square): MoveFault {
  if (!contains(position.castlingRooks & position.rooks & position.byColor(position.turn), rook))
    return MoveFault.NoCastlingRight;
  if (!isCastlingPathClear(position, king, rook)) return MoveFault.CastlingBlocked;
  if (position.inCheck) return MoveFault.CastlingInCheck;
  const endsSafely = isSafe(position, castledKingSquare(king, rook), position.occupied ^ bit(rook));
  return endsSafely ? MoveFault.CastlingThroughCheck : MoveFault.IntoCheck;
}

/** Why the piece on `from` does not reach `to`, checks aside. */
function reachFault(position: Position, from: Square, to: Square): MoveFault {
  const us: Color = position.turn;
  const role = roleOf(position.pieceAt(from));
  if (role === PAWN) {
    const steps = contains(relativeRank(us, 1), from) ? 2 : 1;
    if (to === from + pawnStep(us) || to === from + steps * pawnStep(us)) return MoveFault.PawnBlocked;
  }
  if (!contains(attacks(us, role, from, 0), to)) return MoveFault.WrongShape;
  if (!contains(attacks(us, role, from, position.occupied), to)) return MoveFault.Blocked;
  return contains(position.byColor(us), to) ? MoveFault.OwnPiece : MoveFault.NothingToCapture;
}

export function findMoveFault(position: Position, move: Move): MoveFault {
  if (isLegal(position, move)) return MoveFault.None;
  if (isDrop(move)) return dropFault(position, move);

  const from = originOf(move);
  const to = targetOf(move);
  if (!contains(position.occupied, from)) return MoveFault.EmptySquare;
  if (!contains(position.byColor(position.turn), from)) return MoveFault.OpponentsPiece;
  if (kindOf(move) === CASTLING) return castlingFault(position, from, to);

  const role = roleOf(position.pieceAt(from));
  const isEnPassant = role === PAWN && to === position.enPassant && contains(pawnAttacks(position.turn, from), to);
  if (!isEnPassant && !contains(reachOf(position, from), to)) return reachFault(position, from, to);
  const mustPromote = role === PAWN && contains(BACK_RANKS, to);
  if (isPromotion(move) !== mustPromote) return mustPromote ? MoveFault.MustPromote : MoveFault.CannotPromote;
  if (promotedRole(move) > QUEEN) return MoveFault.WrongPromotion;
  if (role === KING) return MoveFault.IntoCheck;
  return position.inCheck && !contains(position.pinned, from) ? MoveFault.StillInCheck : MoveFault.Pinned;
}
