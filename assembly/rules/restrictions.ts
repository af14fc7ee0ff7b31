// The optional bughouse rules that forbid a drop to mate, or to check.
import { attacks, kingAttacks, knightAttacks } from '../core/attacks';
import { Bitboard, bit, first, withoutFirst } from '../core/bitboard';
import { opposite, Role } from '../core/piece';
import { Square } from '../core/square';
import { NO_DROP_CHECK } from './flags';
import { Position } from './position';
import { attackersOf, checkingSquares } from './threats';

/** Whether the king steps out of, or a defender captures, a checking `role` dropped on `to`. */
function isAnswered(position: Position, role: Role, to: Square, king: Square): bool {
  const ours = position.byColor(position.turn);
  const theirs = position.byColor(opposite(position.turn));
  const occupied = position.occupied | bit(to);
  const withoutKing = occupied ^ bit(king);
  const steps = kingAttacks(king) & ~theirs & ~attacks(position.turn, role, to, withoutKing);
  for (let rest = steps; rest; rest = withoutFirst(rest)) {
    if (!(attackersOf(position, first(rest), withoutKing) & ours)) return true;
  }
  for (let rest = attackersOf(position, to, occupied) & theirs & ~bit(king); rest; rest = withoutFirst(rest)) {
    if (!(attackersOf(position, king, occupied ^ bit(first(rest))) & ours)) return true;
  }
  return false;
}

/** Those of `targets` that the restriction in force leaves to a `role`. */
export function permittedDrops(position: Position, role: Role, targets: Bitboard): Bitboard {
  const checks = targets & checkingSquares(position, role);
  if (position.hasRule(NO_DROP_CHECK)) return targets ^ checks;
  // A check from a distance could be blocked by a drop, so it is never mate.
  const king = position.kingOf(opposite(position.turn));
  for (let rest = checks & (kingAttacks(king) | knightAttacks(king)); rest; rest = withoutFirst(rest)) {
    if (!isAnswered(position, role, first(rest), king)) targets ^= bit(first(rest));
  }
  return targets;
}
