import { GOLDEN_RATIO, Key } from '../core/keys';
import { MAX_MOVES } from '../core/move';
import { Table, tableAt } from '../core/table';
import { ALL_MOVES, countMoves, listMoves } from './generate';
import { playMove } from './play';
import { POSITION_BYTES, Position } from './position';

/** Each ply takes a position and its moves. */
export const PERFT_PLY_BYTES: usize = POSITION_BYTES + MAX_MOVES * 4;

/**
 * The number of move sequences `depth` plies long. The memory after `position` is its stack.
 * Given a zeroed `cache` of `slots` pairs of key and count, transpositions are counted only once.
 */
export function perft(position: Position, depth: i32, cache: Table<u64>, slots: u32): u64 {
  if (depth <= 1) return depth === 1 ? countMoves(position) : 1;
  if (slots === 0) return sumOverMoves(position, depth, cache, slots);

  const key: Key = position.key + GOLDEN_RATIO * 2 * depth;
  const slot = cache.from(2 * i32(((key >> 32) * slots) >> 32));
  if (slot[0] === key) return slot[1];
  const leaves = sumOverMoves(position, depth, cache, slots);
  slot[0] = key;
  slot[1] = leaves;
  return leaves;
}

function sumOverMoves(position: Position, depth: i32, cache: Table<u64>, slots: u32): u64 {
  const moves = tableAt<i32>(changetype<usize>(position) + POSITION_BYTES);
  const moveCount = listMoves(position, ALL_MOVES, moves);
  const child = changetype<Position>(moves.from((moveCount + 3) & ~3));
  let leaves: u64 = 0;
  for (let index = 0; index < moveCount; index++) {
    playMove(child, position, moves[index]);
    leaves += depth === 2 ? countMoves(child) : perft(child, depth - 1, cache, slots);
  }
  return leaves;
}
