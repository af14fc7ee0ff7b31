import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from '../core/attacks';
import { allPawnAttacks, Bitboard, bit, first, withoutFirst } from '../core/bitboard';
import {
  CASTLING,
  EN_PASSANT,
  isDrop,
  isPromotion,
  kindOf,
  Move,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move';
import { KING, KNIGHT, NO_PIECE, opposite, PAWN, Role, roleOf } from '../core/piece';
import { Position } from '../rules/position';
import { attackersOf } from '../rules/threats';
import { roleValue } from './parameters';

/** Whether `move` captures or promotes. */
export function isNoisy(position: Position, move: Move): bool {
  const kind = kindOf(move);
  return kind >= EN_PASSANT || (kind !== CASTLING && position.pieceAt(targetOf(move)) !== NO_PIECE);
}

/** The role that a noisy move captures, or 0. */
export function victimOf(position: Position, move: Move): Role {
  return kindOf(move) === EN_PASSANT ? PAWN : roleOf(position.pieceAt(targetOf(move)));
}

/** What `move` wins if nothing takes back. */
export function materialGain(position: Position, move: Move): i32 {
  const gain = roleValue(victimOf(position, move));
  return isPromotion(move) ? gain + roleValue(promotedRole(move)) - roleValue(PAWN) : gain;
}

/** Every square that the side not to move attacks. */
export function threatenedSquares(position: Position): Bitboard {
  const them = opposite(position.turn);
  const enemies = position.byColor(them);
  const occupied = position.occupied;
  let squares = allPawnAttacks(them, enemies & position.pawns) | kingAttacks(position.kingOf(them));
  for (let rest = enemies & position.knights; rest; rest = withoutFirst(rest)) squares |= knightAttacks(first(rest));
  for (let rest = enemies & position.diagonalSliders; rest; rest = withoutFirst(rest))
    squares |= bishopAttacks(first(rest), occupied);
  for (let rest = enemies & position.straightSliders; rest; rest = withoutFirst(rest))
    squares |= rookAttacks(first(rest), occupied);
  return squares;
}

/** Whether `move` wins at least `threshold` once both sides have captured on its target for as long as it pays. */
export function exchangeWins(position: Position, move: Move, threshold: i32): bool {
  if (kindOf(move) === CASTLING) return threshold <= 0;
  let balance = materialGain(position, move) - threshold;
  if (balance < 0) return false;
  balance -= roleValue(isPromotion(move) ? promotedRole(move) : roleOf(position.mover(move)));
  if (balance >= 0) return true;

  const target = targetOf(move);
  let occupied = isDrop(move) ? position.occupied : position.occupied ^ bit(originOf(move));
  let attackers = attackersOf(position, target, occupied) & occupied;
  let side = opposite(position.turn);
  // `side` is the one that loses the exchange if it stops now.
  for (let ours = attackers & position.byColor(side); ours; ours = attackers & position.byColor(side)) {
    let role = PAWN;
    while (!(ours & position.byRole(role))) role++;
    if (role === KING && attackers ^ ours) break;
    side = opposite(side);
    balance = -balance - 1 - roleValue(role);
    if (balance >= 0) break;

    occupied ^= bit(first(ours & position.byRole(role)));
    if (role !== KNIGHT) {
      attackers |=
        (bishopAttacks(target, occupied) & position.diagonalSliders) |
        (rookAttacks(target, occupied) & position.straightSliders);
    }
    attackers &= occupied;
  }
  return side !== position.turn;
}
