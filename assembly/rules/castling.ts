// One rule serves chess and Chess960: wherever king and rook start, they end on the usual squares.
import { between } from '../core/attacks';
import { bit, first, withoutFirst } from '../core/bitboard';
import { makeSquare, rankOf, Square } from '../core/square';
import { Position } from './position';
import { isSafe } from './threats';

export function castledKingSquare(king: Square, rook: Square): Square {
  return makeSquare(rook > king ? 6 : 2, rankOf(king));
}

export function castledRookSquare(king: Square, rook: Square): Square {
  return makeSquare(rook > king ? 5 : 3, rankOf(king));
}

export function isCastlingPathClear(position: Position, king: Square, rook: Square): bool {
  const kingTarget = castledKingSquare(king, rook);
  const rookTarget = castledRookSquare(king, rook);
  const path = between(king, kingTarget) | between(rook, rookTarget) | bit(kingTarget) | bit(rookTarget);
  return !(path & (position.occupied ^ bit(king) ^ bit(rook)));
}

export function isCastlingPathSafe(position: Position, king: Square, rook: Square): bool {
  const kingTarget = castledKingSquare(king, rook);
  // In Chess960 the rook may have been shielding the king's target.
  const occupied = position.occupied ^ bit(rook);
  for (let path = between(king, kingTarget) | bit(kingTarget); path; path = withoutFirst(path)) {
    if (!isSafe(position, first(path), occupied)) return false;
  }
  return true;
}

/** Whether the side to move, which has the right with `rook`, may castle now. */
export function canCastle(position: Position, king: Square, rook: Square): bool {
  return !position.inCheck && isCastlingPathClear(position, king, rook) && isCastlingPathSafe(position, king, rook);
}
