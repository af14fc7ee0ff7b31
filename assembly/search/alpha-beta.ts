// The main search. Its functions can be suspended, so they hold the flow alone and leave the sums to pruning.ts.
import { Move, NO_MOVE } from '../core/move';
import { hasMadeNoProgress } from '../rules/draws';
import { conclude } from './conclusion';
import { exchangeWins, isNoisy } from './exchange';
import { checkExtension, maybeSingular, singularExtension } from './extensions';
import { Frame } from './frame';
import { Entry, hashDepth, hashMove, hashScore, LOWER, probe, record, settles, wasOnPv } from './hash-table';
import { captureScore, creditLastMove, learnFromCutoff, noteTried, quietScore } from './history';
import { aborted, isPollDue, nodes, poll } from './limits';
import {
  bestEstimate,
  descend,
  descendByPassing,
  evaluateNode,
  followsQuietMove,
  isDraw,
  scoreWithoutMoves,
} from './node';
import { overlooks } from './oversight';
import { DEEPER_SEARCH_MARGIN, PROBCUT_MARGIN, SINGULAR_MARGIN, tuned } from './parameters';
import { Picker, Quiets } from './picker';
import {
  baseReduction,
  hindsight,
  isFarBehind,
  isHopelessNoisy,
  isHopelessQuiet,
  isImproving,
  isSafelyAhead,
  lateMoveReduction,
  mayBeZugzwang,
  mayPass,
  passReduction,
} from './pruning';
import { quiesce } from './quiescence';
import { adoptRootMove, expectedRootMove, hasEveryRootMove, rankOfRootMove, rootMove } from './root';
import { clamp, DRAW, INFINITE, isDecisive, isLoss, isWin, MAX_PLY, matedIn, mateIn, NO_SCORE } from './score';
import { tableKey } from './trade';

/** The score of the frame's position, or a bound on it if that lies outside the window. */
export function search(frame: Frame, alpha: i32, beta: i32, depth: i32, expectCutoff: bool): i32 {
  if (depth <= 0) return quiesce(frame, alpha, beta, 0);
  if (isPollDue()) poll();
  if (aborted) return DRAW;

  const position = frame.position;
  const isPv = beta - alpha > 1;
  frame.pvLength = 0;
  if (frame.ply > 0) {
    if (isDraw(frame) || frame.ply >= MAX_PLY) return DRAW;
    // No line from here can beat a mate that is nearer the root.
    if (matedIn(frame.ply) >= beta) return beta;
    if (mateIn(frame.ply + 1) <= alpha) return alpha;
  }

  const entry = probe(tableKey(frame), depth);
  const known = hashScore(entry, frame.ply);
  // Near the fifty-move draw, what was true of this position with a lower count may be no longer.
  if (!isPv && hashDepth(entry) >= depth && settles(entry, known, beta) && !hasMadeNoProgress(position, 45))
    return known;

  const evaluation = evaluateNode(frame, entry);
  frame.improving = isImproving(frame);
  frame.onPv = isPv || wasOnPv(entry);
  frame.child.killer = NO_MOVE;
  frame.child.child.cutoffs = 0;
  if (followsQuietMove(frame)) {
    creditLastMove(frame);
    depth += hindsight(frame, depth);
  }

  if (!isPv && !position.inCheck && !isDecisive(beta)) {
    const score = tryShortcuts(frame, entry, beta, depth, expectCutoff);
    if (score !== NO_SCORE) return score;
  }

  const firstMove = frame.ply === 0 ? expectedRootMove() : hashMove(entry);
  // A node that earlier depths never solved is unlikely to deserve the full depth.
  if (firstMove === NO_MOVE && depth >= 4 && (isPv || expectCutoff)) depth--;

  frame.survey();
  let extension = 0;
  if (maybeSingular(frame, entry, depth)) {
    const threshold = known - (tuned(SINGULAR_MARGIN) * depth) / 16;
    frame.excluded = firstMove;
    const alternative = searchMoves(frame, threshold - 1, threshold, (depth - 1) / 2, expectCutoff, NO_MOVE, 0);
    frame.excluded = NO_MOVE;
    // Two moves that both beat beta are proof enough.
    if (alternative >= max(threshold, beta) && !isPv && !isDecisive(alternative)) return alternative;
    extension = singularExtension(frame, threshold - alternative, isPv, known >= beta || expectCutoff);
  }

  const best = searchMoves(frame, alpha, beta, depth, expectCutoff, firstMove, extension);
  if (!aborted && (frame.ply > 0 || hasEveryRootMove(position))) conclude(frame, alpha, beta, depth, best, evaluation);
  return best;
}

/** Looks for a cheap reason to believe that a null-window node fails. NO_SCORE if there is none. */
function tryShortcuts(frame: Frame, entry: Entry, beta: i32, depth: i32, expectCutoff: bool): i32 {
  const estimate = bestEstimate(frame, entry);
  if (!frame.onPv && isSafelyAhead(frame, estimate, beta, depth)) return (estimate + beta) / 2;

  if (isFarBehind(estimate, beta, depth)) {
    const score = quiesce(frame, beta - 1, beta, 0);
    if (score < beta) return score;
  }

  if (mayPass(frame, estimate, beta, depth)) {
    const score = tryPassing(frame, beta, depth, depth - passReduction(estimate, beta, depth), expectCutoff);
    if (score >= beta) return isWin(score) ? beta : score;
  }

  const raisedBeta = beta + tuned(PROBCUT_MARGIN);
  const isKnownShort = hashDepth(entry) >= depth - 3 && hashScore(entry, frame.ply) < raisedBeta;
  return depth >= 5 && !isKnownShort ? tryProbCut(frame, raisedBeta, depth, expectCutoff) : NO_SCORE;
}

/** Null move: a side that is still ahead after giving the opponent two moves in a row will be ahead after its own. */
function tryPassing(frame: Frame, beta: i32, depth: i32, reducedDepth: i32, expectCutoff: bool): i32 {
  descendByPassing(frame);
  const score = -search(frame.child, -beta, 1 - beta, reducedDepth, !expectCutoff);
  if (score < beta || !mayBeZugzwang(frame, depth)) return score;
  frame.survey();
  return searchMoves(frame, beta - 1, beta, max(depth / 2, reducedDepth), false, NO_MOVE, 0);
}

/** A capture that beats beta by a wide margin in a shallow search would beat it in the full one. */
function tryProbCut(frame: Frame, raisedBeta: i32, depth: i32, expectCutoff: bool): i32 {
  const picker = Picker.start(frame, NO_MOVE, Quiets.None);
  for (let move = picker.next(); move !== NO_MOVE && !picker.isAtBadNoisy; move = picker.next()) {
    if (!exchangeWins(frame.position, move, (raisedBeta - frame.evaluation) / 2)) continue;
    descend(frame, move);
    let score = -quiesce(frame.child, -raisedBeta, 1 - raisedBeta, 0);
    if (score >= raisedBeta) score = -search(frame.child, -raisedBeta, 1 - raisedBeta, depth - 4, !expectCutoff);
    if (score < raisedBeta || aborted) continue;
    record(tableKey(frame), frame.ply, depth - 3, LOWER, score, move, NO_SCORE, frame.onPv);
    return score;
  }
  return NO_SCORE;
}

/** Searches the moves of a surveyed frame, and leaves the one that raised alpha, if any, in `frame.bestMove`. */
function searchMoves(
  frame: Frame,
  alpha: i32,
  beta: i32,
  depth: i32,
  expectCutoff: bool,
  firstMove: Move,
  extension: i32,
): i32 {
  const position = frame.position;
  const isRoot = frame.ply === 0;
  const isPv = beta - alpha > 1;
  const firstIsNoisy = firstMove !== NO_MOVE && isNoisy(position, firstMove);
  const picker = Picker.start(frame, firstMove, Quiets.All);
  let best = -INFINITE;
  let moveCount = 0;
  frame.bestMove = NO_MOVE;
  frame.triedCount = 0;

  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    const rank = isRoot ? rankOfRootMove(move) : 0;
    if (move === frame.excluded || rank < 0) continue;
    moveCount++;

    const isQuiet = !isNoisy(position, move);
    const history = isQuiet ? quietScore(frame, move, position.mover(move)) : captureScore(frame, move);
    // Until some move avoids mate, skipping one could make a false mate.
    if (!isRoot && !isLoss(best)) {
      if (overlooks(frame, move)) continue;
      if (
        isQuiet
          ? isHopelessQuiet(frame, picker, move, history, alpha, depth, moveCount)
          : isHopelessNoisy(frame, picker, move, depth)
      )
        continue;
    }

    const nodesBefore = nodes;
    descend(frame, move);
    const child = frame.child;
    const extra = move === firstMove && extension !== 0 ? extension : checkExtension(child);
    child.doubleExtensions = frame.doubleExtensions + i32(extra > 1);
    let childDepth = depth - 1 + extra;
    let score = INFINITE;

    // Later moves only have to be shown no better: with a null window, and at first less deeply.
    if (moveCount > 1 + i32(isRoot) && depth >= 2) {
      const reduction = lateMoveReduction(
        frame,
        baseReduction(depth, moveCount, isQuiet),
        history,
        isPv,
        expectCutoff,
        firstIsNoisy,
      );
      const reducedDepth = clamp(childDepth - reduction, 1, childDepth);
      frame.reduction = childDepth - reducedDepth;
      score = -search(child, -alpha - 1, -alpha, reducedDepth, true);
      frame.reduction = 0;
      if (score > alpha && reducedDepth < childDepth) {
        childDepth += i32(score > best + tuned(DEEPER_SEARCH_MARGIN) + 2 * childDepth) - i32(score < best + childDepth);
        if (reducedDepth < childDepth) score = -search(child, -alpha - 1, -alpha, childDepth, !expectCutoff);
      }
    } else if (moveCount > 1 || !isPv) {
      score = -search(child, -alpha - 1, -alpha, childDepth, !expectCutoff);
    }
    if (isPv && score > alpha) score = -search(child, -beta, -alpha, childDepth, false);
    if (aborted) return DRAW;

    if (isRoot) rootMove(rank).nodes += nodes - nodesBefore;
    best = max(best, score);
    if (score > alpha) {
      alpha = score;
      frame.bestMove = move;
      if (isPv) frame.extendPv(move);
      // Being mated is not proved until every move has been tried.
      if (isRoot && !isLoss(score)) adoptRootMove(rank, frame, score, score >= beta);
      if (score >= beta) {
        frame.cutoffs++;
        learnFromCutoff(frame, move, depth);
        break;
      }
    }
    noteTried(frame, move);
  }

  if (moveCount > 0) return best;
  if (frame.excluded !== NO_MOVE) return alpha;
  return scoreWithoutMoves(frame);
}
