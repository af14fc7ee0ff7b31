// Searches one ply deeper each time, until a limit is reached.
import { NO_MOVE } from '../core/move';
import { rebuildAccumulator } from '../eval/accumulator';
import { search } from './alpha-beta';
import { report } from './host';
import { aborted, depthLimit, isOnClock, mayDeepen, nodes } from './limits';
import { resetSelectiveDepth } from './node';
import { ASPIRATION_WINDOW, tuned } from './parameters';
import { adoptRootMove, beginLine, rankOfRootMove, rootMove, rootMoveCount, sortLines } from './root';
import { clamp, INFINITE, isDecisive, isLoss, MATE, mateIn } from './score';
import { rootFrame } from './thread';

const ASPIRATION_DEPTH: i32 = 4;

/** Tries a narrow window round the last score first, and widens it on the side where the score falls outside. */
function searchLine(line: i32, depth: i32): void {
  const expected = rootMove(line).score;
  let margin = depth < ASPIRATION_DEPTH ? 2 * INFINITE : tuned(ASPIRATION_WINDOW) + abs(expected) / 32;
  let alpha = max(expected - margin, -INFINITE);
  let beta = min(expected + margin, INFINITE);
  let surprises = 0;
  beginLine(line, depth);
  resetSelectiveDepth();
  while (true) {
    const score = search(rootFrame(), alpha, beta, max(1, depth - surprises), false);
    if (aborted) return;
    if (score > alpha && score < beta) {
      if (isLoss(score)) adoptRootMove(rankOfRootMove(rootFrame().bestMove), rootFrame(), score, false);
      return;
    }
    margin += margin / 2;
    if (score <= alpha) {
      beta = max((alpha + beta) / 2, alpha + 2);
      alpha = max(score - margin, -INFINITE);
      surprises = 0;
    } else {
      beta = min(score + margin, INFINITE);
      surprises = isDecisive(score) ? 0 : min(surprises + 1, 3);
    }
  }
}

/** How much of the planned time to take: less when one move draws all the effort and stays best, more when the score falls. */
function timeNeed(stableDepths: i32, scoreDrop: i32): f64 {
  const effort = f64(rootMove(0).nodes) / f64(nodes);
  const stability = 1.35 - 0.07 * f64(min(stableDepths, 8));
  const worry =
    1 +
    f64(clamp(scoreDrop, -tuned(ASPIRATION_WINDOW), 3 * tuned(ASPIRATION_WINDOW))) / f64(8 * tuned(ASPIRATION_WINDOW));
  return (2 - 1.5 * effort) * stability * worry;
}

/** Whether more thought is a waste of the clock: the move is forced, or a mate is well within sight. */
function isObvious(depth: i32): bool {
  const score = rootMove(0).score;
  return (
    (rootMoveCount === 1 && depth >= ASPIRATION_DEPTH) || (isDecisive(score) && depth > 2 * (MATE - abs(score)) + 4)
  );
}

/** Finds the best `lines` root moves, of which there must be that many. `mateMoves`, unless 0, ends it at a mate that fast. */
export function deepen(lines: i32, mateMoves: i32): void {
  rebuildAccumulator(rootFrame().accumulator);
  let lastBest = NO_MOVE;
  let stableDepths = 0;
  let recentScore = 0;
  for (let depth = 1; depth <= depthLimit; depth++) {
    for (let line = 0; line < lines && !aborted; line++) searchLine(line, depth);
    sortLines(lines);
    if (aborted) return;
    report();

    const best = rootMove(0);
    stableDepths = best.move === lastBest ? stableDepths + 1 : 0;
    lastBest = best.move;
    recentScore = depth === 1 ? best.score : (recentScore + best.score) / 2;
    if (mateMoves > 0 && best.score >= mateIn(2 * mateMoves - 1)) return;
    if (!mayDeepen(timeNeed(stableDepths, recentScore - best.score)) || (isOnClock() && isObvious(depth))) return;
  }
}
