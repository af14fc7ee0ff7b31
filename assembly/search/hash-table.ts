// Shared by all threads without locks: an entry's check is its key mixed with its data, so a torn write reads as a miss.
import { Key } from '../core/keys';
import { Move, NO_MOVE } from '../core/move';
import { isDecisive, NO_SCORE } from './score';
import { LEAF_TABLE_BYTES, leafTable } from './thread';

export type Bound = i32;
export const NO_BOUND: Bound = 0;
export const UPPER: Bound = 1;
export const LOWER: Bound = 2;
export const EXACT: Bound = UPPER | LOWER;

/** From the low end: move, score and evaluation (16 bits each), depth (8), bound (2), was on a PV (1), age (5). */
export type Entry = u64;
export const MISS: Entry = (u64(NO_SCORE) << 16) | (u64(NO_SCORE) << 32);

/** A cache line holds five entries and then their five checks. */
const BUCKET_BYTES: usize = 64;
const WAYS: i32 = 5;
const CHECKS_OFFSET: usize = WAYS * 8;
const LEAF_DEPTH: i32 = 1;
const AGES: i32 = 32;

let buckets: usize = 0;
let bucketCount: u64 = 0;
let currentAge: i32 = 0;

export function useHashTable(start: usize, bytes: usize): void {
  buckets = start;
  bucketCount = bytes / BUCKET_BYTES;
}

export function clearHashTable(): void {
  memory.fill(buckets, 0, usize(bucketCount) * BUCKET_BYTES);
}

export function setAge(searches: i32): void {
  currentAge = searches & (AGES - 1);
}

export function hashMove(entry: Entry): Move {
  return u16(entry);
}

/** Mates are stored by their distance from the entry's position, and returned by their distance from the root. */
export function hashScore(entry: Entry, ply: i32): i32 {
  const score: i32 = i16(entry >> 16);
  return isDecisive(score) && score !== NO_SCORE ? score - (score > 0 ? ply : -ply) : score;
}

export function hashEvaluation(entry: Entry): i32 {
  return i16(entry >> 32);
}

export function hashDepth(entry: Entry): i32 {
  return u8(entry >> 48);
}

export function hashBound(entry: Entry): Bound {
  return i32(entry >> 56) & 3;
}

export function wasOnPv(entry: Entry): bool {
  return ((entry >> 58) & 1) !== 0;
}

/** Whether the entry's `score` shows on which side of `threshold` the true score lies. */
export function settles(entry: Entry, score: i32, threshold: i32): bool {
  return (hashBound(entry) & (score >= threshold ? LOWER : UPPER)) !== 0;
}

function searchesSince(entry: Entry): i32 {
  return (currentAge - i32(entry >> 59)) & (AGES - 1);
}

/**
 * Most nodes are near the leaves, and for them a trip to main memory costs more than it saves. They have a table of
 * their own, small enough to stay in the processor's cache.
 */
function bucketOf(key: Key, depth: i32): usize {
  if (depth <= LEAF_DEPTH) return leafTable() + (usize(key >> 32) & (LEAF_TABLE_BYTES - BUCKET_BYTES));
  return buckets + usize(((key >> 32) * bucketCount) >> 32) * BUCKET_BYTES;
}

function checkOf(key: Key, entry: Entry): u32 {
  return u32(key ^ entry ^ (entry >> 32));
}

function entryAt(bucket: usize, way: i32): Entry {
  return load<u64>(bucket + (way << 3));
}

function holds(bucket: usize, way: i32, key: Key, entry: Entry): bool {
  return load<u32>(bucket + (way << 2), CHECKS_OFFSET) === checkOf(key, entry);
}

export function probe(key: Key, depth: i32): Entry {
  const entry = lookUp(bucketOf(key, depth), key);
  return entry === MISS && depth > LEAF_DEPTH ? lookUp(bucketOf(key, 0), key) : entry;
}

function lookUp(bucket: usize, key: Key): Entry {
  let found = MISS;
  for (let way = 0; way < WAYS; way++) {
    const entry = entryAt(bucket, way);
    found = select<u64>(entry, found, holds(bucket, way, key, entry));
  }
  return found;
}

/** The way that has `key` already, or else the one least worth keeping. */
function chooseWay(bucket: usize, key: Key): i32 {
  let least = i32.MAX_VALUE;
  for (let way = 0; way < WAYS; way++) {
    const entry = entryAt(bucket, way);
    if (!entry || holds(bucket, way, key, entry)) return way;
    least = min(least, ((hashDepth(entry) - 4 * searchesSince(entry)) << 3) | way);
  }
  return least & 7;
}

export function record(
  key: Key,
  ply: i32,
  depth: i32,
  bound: Bound,
  score: i32,
  move: Move,
  evaluation: i32,
  onPv: bool,
): void {
  const bucket = bucketOf(key, depth);
  const way = chooseWay(bucket, key);
  const old = entryAt(bucket, way);
  if (holds(bucket, way, key, old)) {
    if (bound !== EXACT && searchesSince(old) === 0 && depth + 4 + 2 * i32(onPv) <= hashDepth(old)) return;
    if (move === NO_MOVE) move = hashMove(old);
  }
  if (isDecisive(score) && bound !== NO_BOUND) score += score > 0 ? ply : -ply;
  const flags = bound | (i32(onPv) << 2) | (currentAge << 3);
  const entry =
    u64(u32(move | (score << 16))) | (u64(u32(u16(evaluation)) | (min(depth, 255) << 16) | (flags << 24)) << 32);
  store<u64>(bucket + (way << 3), entry);
  store<u32>(bucket + (way << 2), checkOf(key, entry), CHECKS_OFFSET);
}

/** Thousandths of the table that this search has filled. */
export function hashfull(): i32 {
  let used = 0;
  for (let index = 0; index < 1000; index++) {
    const entry = entryAt(buckets + (index / WAYS) * BUCKET_BYTES, index % WAYS);
    if (entry && searchesSince(entry) === 0) used++;
  }
  return used;
}
