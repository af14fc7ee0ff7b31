// Plays out captures, so that only quiet positions are judged by the network.
import { isPromotion, Move, NO_MOVE, targetOf } from '../core/move';
import { exchangeWins, isNoisy, materialGain } from './exchange';
import { Frame } from './frame';
import { hashMove, hashScore, LOWER, MISS, NO_BOUND, probe, record, settles, UPPER, wasOnPv } from './hash-table';
import { bestEstimate, descend, evaluateNode, followsPass, isDraw, scoreWithoutMoves } from './node';
import { overlooks } from './oversight';
import { QUIESCENCE_CHECKS, QUIESCENCE_MARGIN, tuned, worthOf } from './parameters';
import { Picker, Quiets } from './picker';
import { DRAW, isDecisive, isLoss, MAX_PLY, matedIn, NO_SCORE } from './score';
import { tableKey } from './trade';

/** Beyond this many plies only recaptures are tried, which bounds the work on boards full of queens. */
const WIDE_PLIES: i32 = 8;
const MOST_CAPTURES: i32 = 2;

function isWorthTrying(frame: Frame, move: Move, alpha: i32, tried: i32, plies: i32): bool {
  const position = frame.position;
  if (!isNoisy(position, move)) return !position.inCheck && exchangeWins(position, move, 0);
  if (targetOf(move) === targetOf(position.lastMove) || isPromotion(move)) return true;
  if (tried >= MOST_CAPTURES || plies >= WIDE_PLIES) return false;
  if (position.inCheck) return true;
  const hope = frame.evaluation + tuned(QUIESCENCE_MARGIN);
  return hope > alpha || (hope + worthOf(materialGain(position, move)) > alpha && exchangeWins(position, move, 1));
}

function quietsToTry(frame: Frame, plies: i32): Quiets {
  if (frame.position.inCheck) return Quiets.All;
  // A pass must not succeed while mate is threatened.
  if (followsPass(frame)) return Quiets.Checks;
  return plies < tuned(QUIESCENCE_CHECKS) ? Quiets.CheckingDrops : Quiets.None;
}

/** `plies` counts from where the main search ended. */
export function quiesce(frame: Frame, alpha: i32, beta: i32, plies: i32): i32 {
  const position = frame.position;
  const isPv = beta - alpha > 1;
  if (isDraw(frame) || frame.ply >= MAX_PLY) return DRAW;

  const entry = probe(tableKey(frame), 0);
  const known = hashScore(entry, frame.ply);
  if (!isPv && settles(entry, known, beta)) return known;

  const evaluation = evaluateNode(frame, entry);
  let best = position.inCheck ? matedIn(frame.ply) : bestEstimate(frame, entry);
  if (best >= beta) {
    if (entry === MISS) record(tableKey(frame), frame.ply, 0, NO_BOUND, NO_SCORE, NO_MOVE, evaluation, false);
    return isDecisive(best) || isPv ? best : (best + beta) / 2;
  }
  alpha = max(alpha, best);

  const quiets = quietsToTry(frame, plies);
  if (quiets >= Quiets.Checks) frame.survey();
  const firstMove = position.inCheck || isNoisy(position, hashMove(entry)) ? hashMove(entry) : NO_MOVE;
  const picker = Picker.start(frame, firstMove, quiets);
  let bestMove = NO_MOVE;
  let tried = 0;
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (!isLoss(best)) {
      if (picker.isAtBadNoisy) break;
      if (overlooks(frame, move) || !isWorthTrying(frame, move, alpha, tried, plies)) continue;
    }
    tried++;
    descend(frame, move);
    const score = -quiesce(frame.child, -beta, -alpha, plies + 1);
    best = max(best, score);
    if (position.inCheck && !isLoss(best)) picker.quiets = Quiets.None;
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (isPv) frame.extendPv(move);
    if (score >= beta) break;
  }

  if (position.inCheck && tried === 0) best = scoreWithoutMoves(frame);
  record(tableKey(frame), frame.ply, 0, best >= beta ? LOWER : UPPER, best, bestMove, evaluation, wasOnPv(entry));
  return best;
}
