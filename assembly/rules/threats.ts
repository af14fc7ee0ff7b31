import {
  attacks,
  between,
  bishopAttacks,
  bishopRays,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  rookAttacks,
  rookRays,
} from '../core/attacks';
import { ALL_SQUARES, Bitboard, bit, first, hasSeveral, withoutFirst } from '../core/bitboard';
import { BLACK, Color, opposite, Role, WHITE } from '../core/piece';
import { enPassantVictim, Square } from '../core/square';
import { Position } from './position';

/** The pieces of both colours that attack `square` when only `occupied` blocks. */
export function attackersOf(position: Position, square: Square, occupied: Bitboard): Bitboard {
  const pawns = (pawnAttacks(BLACK, square) & position.white) | (pawnAttacks(WHITE, square) & position.black);
  return (
    (pawns & position.pawns) |
    (knightAttacks(square) & position.knights) |
    (kingAttacks(square) & position.kings) |
    (bishopAttacks(square, occupied) & position.diagonalSliders) |
    (rookAttacks(square, occupied) & position.straightSliders)
  );
}

/** Whether a king of the side to move would be safe on `square`. Pieces outside `occupied` are gone. */
export function isSafe(position: Position, square: Square, occupied: Bitboard): bool {
  const enemies = position.byColor(opposite(position.turn)) & occupied;
  const leapers =
    (pawnAttacks(position.turn, square) & position.pawns) |
    (knightAttacks(square) & position.knights) |
    (kingAttacks(square) & position.kings);
  if (leapers & enemies) return false;
  for (let snipers = slidersAimedAt(position, square) & enemies; snipers; snipers = withoutFirst(snipers)) {
    if (!(between(square, first(snipers)) & occupied)) return false;
  }
  return true;
}

/** The sliders that would attack `square` on an empty board. */
export function slidersAimedAt(position: Position, square: Square): Bitboard {
  return (bishopRays(square) & position.diagonalSliders) | (rookRays(square) & position.straightSliders);
}

export function findChecksAndPins(position: Position): void {
  const us: Color = position.turn;
  const king = position.kingOf(us);
  const enemies = position.byColor(opposite(us));
  const occupied = position.occupied;
  let checkers = ((pawnAttacks(us, king) & position.pawns) | (knightAttacks(king) & position.knights)) & enemies;
  let shields: Bitboard = 0;
  for (let snipers = slidersAimedAt(position, king) & enemies; snipers; snipers = withoutFirst(snipers)) {
    const blockers = between(king, first(snipers)) & occupied;
    checkers |= select<u64>(0, snipers & -snipers, blockers !== 0);
    shields |= select<u64>(0, blockers, hasSeveral(blockers));
  }
  position.checkers = checkers;
  position.pinned = shields & ~enemies;
}

/** Where a piece other than the king may land, as far as checks allow. */
export function evasionTargets(position: Position): Bitboard {
  const checkers = position.checkers;
  if (!checkers) return ALL_SQUARES;
  return hasSeveral(checkers) ? 0 : checkers | between(position.kingOf(position.turn), first(checkers));
}

/** The squares from which a `role` of the side to move would give check. */
export function checkingSquares(position: Position, role: Role): Bitboard {
  const them = opposite(position.turn);
  return attacks(them, role, position.kingOf(them), position.occupied);
}

/** The pawns that can legally capture en passant on `target`. Two pawns leave a line at once, so pins do not tell. */
export function enPassantCapturers(position: Position, target: Square): Bitboard {
  const us: Color = position.turn;
  const afterCapture = (position.occupied ^ bit(enPassantVictim(target))) | bit(target);
  let capturers = pawnAttacks(opposite(us), target) & position.pawns & position.byColor(us);
  for (let pawns = capturers; pawns; pawns = withoutFirst(pawns)) {
    const pawn = bit(first(pawns));
    if (!isSafe(position, position.kingOf(us), afterCapture ^ pawn)) capturers ^= pawn;
  }
  return capturers;
}
