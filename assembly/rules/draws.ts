import { DARK_SQUARES, hasSeveral } from '../core/bitboard';
import { Key } from '../core/keys';
import { Table } from '../core/table';
import { DROPS } from './flags';
import { Position } from './position';

/** Whether neither side can ever mate: a lone knight, or bishops all on one colour. */
export function isInsufficientMaterial(position: Position): bool {
  if (position.pawns | position.straightSliders || position.hasRule(DROPS)) return false;
  if (position.knights) return !hasSeveral(position.knights | position.bishops);
  return !(position.bishops & DARK_SQUARES) || !(position.bishops & ~DARK_SQUARES);
}

/** Whether each side has made `moves` moves without a capture or pawn move, in a variant where that counts. */
export function hasMadeNoProgress(position: Position, moves: i32): bool {
  return position.halfmoves >= 2 * moves && !position.hasRule(DROPS);
}

/**
 * How many plies ago `position` last stood on the board, looking back from `nearest` to `farthest`; 0 if it did not.
 * `keys[-n]` is the key of the position n plies earlier.
 */
export function pliesSinceRepetition(position: Position, keys: Table<Key>, nearest: i32, farthest: i32): i32 {
  const key = position.key;
  const limit = min(farthest, position.repeatablePlies);
  for (let plies = nearest; plies <= limit; plies += 2) if (keys[-plies] === key) return plies;
  return 0;
}
