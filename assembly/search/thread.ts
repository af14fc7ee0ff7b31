// All that a thread changes lies in one block, found through `base`. Globals belong to an instance, so they are
// thread-local too; data segments are only read.
import { Key } from '../core/keys';
import { MAX_MOVES } from '../core/move';
import { PIECE_CODES } from '../core/piece';
import { Table, tableAt } from '../core/table';
import { ACCUMULATOR_BYTES, Accumulator } from '../eval/accumulator';
import { FRAME_BYTES, Frame } from './frame';
import { MAX_PLY, NO_SCORE } from './score';

/** How far back into the game the search looks for repetitions. */
export const HISTORY_PLIES: i32 = 256;
export const CORRECTION_SLOTS: i32 = 1 << 12;
export const CORRECTION_TABLES: i32 = 4;
export const PIECE_SQUARES: i32 = PIECE_CODES * 64;
export const ROOT_MOVE_HEADER_BYTES: usize = 32;
const ROOT_MOVE_BYTES: usize = ROOT_MOVE_HEADER_BYTES + MAX_PLY * 2;
export const LEAF_TABLE_BYTES: usize = 1 << 17;
const SPARE_FRAMES: i32 = 4;
const FRAME_COUNT: i32 = MAX_PLY + 2 * SPARE_FRAMES;

const QUIET_HISTORY: usize = LEAF_TABLE_BYTES;
const CAPTURE_HISTORY: usize = QUIET_HISTORY + 2 * 4 * 2 * 64 * 64 * 2;
const REPLY_HISTORY: usize = CAPTURE_HISTORY + PIECE_SQUARES * 8 * 2;
const CORRECTIONS: usize = REPLY_HISTORY + PIECE_SQUARES * PIECE_SQUARES * 2;
const FRAMES: usize = CORRECTIONS + CORRECTION_TABLES * CORRECTION_SLOTS * 2 * 2;
const ACCUMULATORS: usize = FRAMES + FRAME_COUNT * FRAME_BYTES;
const KEYS: usize = ACCUMULATORS + FRAME_COUNT * ACCUMULATOR_BYTES;
const TRADE_VALUES: usize = KEYS + (HISTORY_PLIES + FRAME_COUNT) * 8;
const ROOT_ORDER: usize = TRADE_VALUES + PIECE_CODES * 4;
const ROOT_MOVES: usize = ROOT_ORDER + MAX_MOVES * 4;
export const THREAD_BYTES: usize = ROOT_MOVES + MAX_MOVES * ROOT_MOVE_BYTES;

let base: usize = 0;

export function useThreadMemory(start: usize): void {
  base = start;
}

/** Forgets what earlier searches taught this thread. */
export function clearHistories(): void {
  memory.fill(base, 0, FRAMES);
}

export function leafTable(): usize {
  return base;
}

export function quietHistory(): Table<i16> {
  return tableAt<i16>(base + QUIET_HISTORY);
}

export function captureHistory(): Table<i16> {
  return tableAt<i16>(base + CAPTURE_HISTORY);
}

export function repliesTo(pieceSquare: i32): Table<i16> {
  return tableAt<i16>(base + REPLY_HISTORY).from(pieceSquare * PIECE_SQUARES);
}

export function corrections(): Table<i16> {
  return tableAt<i16>(base + CORRECTIONS);
}

export function tradeValues(): Table<i32> {
  return tableAt<i32>(base + TRADE_VALUES);
}

export function rootOrder(): Table<usize> {
  return tableAt<usize>(base + ROOT_ORDER);
}

export function rootMoveAddress(index: i32): usize {
  return base + ROOT_MOVES + index * ROOT_MOVE_BYTES;
}

export function rootKeys(): Table<Key> {
  return tableAt<Key>(base + KEYS).from(HISTORY_PLIES);
}

export function rootFrame(): Frame {
  return changetype<Frame>(base + FRAMES + SPARE_FRAMES * FRAME_BYTES);
}

export function resetFrames(): void {
  let frame = changetype<Frame>(base + FRAMES);
  for (let index = 0; index < FRAME_COUNT; index++) {
    memory.fill(changetype<usize>(frame), 0, offsetof<Frame>());
    frame.ply = index - SPARE_FRAMES;
    frame.accumulator = changetype<Accumulator>(base + ACCUMULATORS + index * ACCUMULATOR_BYTES);
    frame.accumulator.position = frame.position;
    frame.keys = rootKeys().from(frame.ply);
    frame.replies = repliesTo(0);
    frame.evaluation = NO_SCORE;
    frame = frame.child;
  }
}
