// Checks, and a hash move that is much better than every other, are searched more deeply.
import { NO_MOVE } from '../core/move';
import { Frame } from './frame';
import { Entry, hashBound, hashDepth, hashMove, hashScore, LOWER } from './hash-table';
import { DOUBLE_EXTENSION_MARGIN, SINGULAR_DEPTH, tuned } from './parameters';
import { rootDepth } from './root';
import { isDecisive } from './score';

const MOST_DOUBLE_EXTENSIONS: i32 = 8;

/** For the move that led to `frame`. */
export function checkExtension(frame: Frame): i32 {
  return i32(frame.position.inCheck && frame.ply < 2 * rootDepth);
}

/** Whether the entry is trustworthy enough to test its move against the others. */
export function maybeSingular(frame: Frame, entry: Entry, depth: i32): bool {
  if (depth < tuned(SINGULAR_DEPTH) || frame.ply === 0 || frame.ply >= 2 * rootDepth) return false;
  const isDeepLowerBound = (hashBound(entry) & LOWER) !== 0 && hashDepth(entry) >= depth - 3;
  return isDeepLowerBound && hashMove(entry) !== NO_MOVE && !isDecisive(hashScore(entry, frame.ply));
}

/** `shortfall` is by how much the other moves missed the test. If one passed, the hash move matters less. */
export function singularExtension(frame: Frame, shortfall: i32, isPv: bool, cutoffIsLikely: bool): i32 {
  if (shortfall <= 0) return cutoffIsLikely ? -2 : 0;
  const isFarAhead = !isPv && shortfall > tuned(DOUBLE_EXTENSION_MARGIN);
  return isFarAhead && frame.doubleExtensions < MOST_DOUBLE_EXTENSIONS ? 2 : 1;
}
