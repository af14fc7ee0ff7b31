import { NO_MOVE } from '../core/move';
import { NO_PIECE } from '../core/piece';
import { learnCorrection } from './correction';
import { isNoisy } from './exchange';
import { Frame } from './frame';
import { EXACT, LOWER, record, UPPER } from './hash-table';
import { bonusFor, rewardQuiet } from './history';
import { followsPass } from './node';
import { isDecisive } from './score';
import { tableKey } from './trade';

/** Stores and learns from the result of searching a node's moves in the window from `alpha` to `beta`. */
export function conclude(frame: Frame, alpha: i32, beta: i32, depth: i32, best: i32, evaluation: i32): void {
  const position = frame.position;
  const move = frame.bestMove;
  const bound = best >= beta ? LOWER : best > alpha ? EXACT : UPPER;
  record(tableKey(frame), frame.ply, depth, bound, best, move, evaluation, frame.onPv);

  // Having no answer is a credit to the opponent's last move.
  if (bound === UPPER && frame.ply > 0 && !followsPass(frame) && position.captured === NO_PIECE) {
    rewardQuiet(frame.parent, position.lastMove, bonusFor(depth) / 2);
  }

  const isPositional = !position.inCheck && !isDecisive(best) && (move === NO_MOVE || !isNoisy(position, move));
  if (isPositional && bound & (best > frame.evaluation ? LOWER : UPPER)) learnCorrection(frame, best, depth);
}
