// The guesses that make the search selective: which nodes and moves to skip, and which to search less deeply.
import { Bitboard, contains, hasSeveral } from '../core/bitboard';
import { Move, targetOf } from '../core/move';
import { DROPS } from '../rules/flags';
import { Position } from '../rules/position';
import { exchangeWins } from './exchange';
import { Frame } from './frame';
import { followsPass } from './node';
import {
  CHECK_EXCHANGE_MARGIN,
  CHECK_RELIEF,
  CUT_NODE_REDUCTION,
  FUTILITY_BASE,
  FUTILITY_DEPTH,
  FUTILITY_PER_PLY,
  HINDSIGHT_MARGIN,
  HISTORY_PER_PLY,
  HISTORY_PRUNING_PER_PLY,
  LATE_MOVE_BASE,
  NOISY_EXCHANGE_MARGIN,
  NULL_MOVE_REDUCTION,
  NULL_MOVE_SURPLUS_PER_PLY,
  ONE_PLY,
  QUIET_EXCHANGE_MARGIN,
  RAZORING_MARGIN,
  REDUCTION_BASE,
  REDUCTION_SLOPE,
  REVERSE_FUTILITY_DEPTH,
  REVERSE_FUTILITY_MARGIN,
  tuned,
} from './parameters';
import { Picker } from './picker';
import { NO_SCORE } from './score';

const SHALLOW: i32 = 8;

export function isImproving(frame: Frame): bool {
  if (frame.evaluation === NO_SCORE) return false;
  const lastTurn = frame.parent.parent;
  const before = lastTurn.evaluation === NO_SCORE ? lastTurn.parent.parent.evaluation : lastTurn.evaluation;
  return before === NO_SCORE || frame.evaluation > before;
}

/** Corrects the reduction of the last move, now that its effect on the evaluation is known. */
export function hindsight(frame: Frame, depth: i32): i32 {
  const reduction = frame.parent.reduction;
  if (reduction >= 3 && frame.lastMoveGain > 0) return 1;
  return -i32(reduction >= 1 && depth >= 2 && frame.lastMoveGain < -tuned(HINDSIGHT_MARGIN));
}

/** Reverse futility: so far ahead that the few plies left will not change it. */
export function isSafelyAhead(frame: Frame, estimate: i32, beta: i32, depth: i32): bool {
  const margin = tuned(REVERSE_FUTILITY_MARGIN) * (depth - i32(frame.improving));
  return depth <= tuned(REVERSE_FUTILITY_DEPTH) && estimate - margin >= beta;
}

/** Razoring: so far behind that only a capture could help. */
export function isFarBehind(estimate: i32, alpha: i32, depth: i32): bool {
  return depth <= 3 && estimate + tuned(RAZORING_MARGIN) * depth * depth < alpha;
}

function piecesOf(position: Position): Bitboard {
  return position.byColor(position.turn) & ~(position.pawns | position.kings);
}

/** With only pawns, having to move is too often a burden for a pass to prove anything. */
export function mayPass(frame: Frame, estimate: i32, beta: i32, depth: i32): bool {
  const position = frame.position;
  return depth >= 3 && estimate >= beta && !followsPass(frame) && (piecesOf(position) !== 0 || position.hasRule(DROPS));
}

/** Whether a successful pass should be confirmed with real moves: where few pieces can wait, or much is at stake. */
export function mayBeZugzwang(frame: Frame, depth: i32): bool {
  const position = frame.position;
  return !position.hasRule(DROPS) && depth >= (hasSeveral(piecesOf(position)) ? 14 : 5);
}

export function passReduction(estimate: i32, beta: i32, depth: i32): i32 {
  return tuned(NULL_MOVE_REDUCTION) + depth / 3 + min((estimate - beta) / tuned(NULL_MOVE_SURPLUS_PER_PLY), 3);
}

/** About 256 × ln(n), read off the bits of its floating-point form. */
function logarithm(n: i32): i32 {
  return (((reinterpret<i32>(f32(n)) >> 15) - (127 << 8)) * 181) >> 8;
}

/** Grows with the logarithms of the depth and of the number of moves tried. */
export function baseReduction(depth: i32, moveCount: i32, isQuiet: bool): i32 {
  const reduction =
    tuned(REDUCTION_BASE) + (((logarithm(depth) * logarithm(moveCount)) >> 8) * tuned(REDUCTION_SLOPE)) / 256;
  return isQuiet ? reduction : reduction - ONE_PLY;
}

export function isHopelessNoisy(frame: Frame, picker: Picker, move: Move, depth: i32): bool {
  return (
    picker.isAtBadNoisy &&
    depth <= SHALLOW &&
    !exchangeWins(frame.position, move, -tuned(NOISY_EXCHANGE_MARGIN) * depth)
  );
}

/** Also tells the picker when the remaining quiet moves are no better. */
export function isHopelessQuiet(
  frame: Frame,
  picker: Picker,
  move: Move,
  history: i32,
  alpha: i32,
  depth: i32,
  moveCount: i32,
): bool {
  const position = frame.position;
  if (moveCount >= (tuned(LATE_MOVE_BASE) + depth * depth) >> i32(!frame.improving)) picker.skipToChecks();

  if (frame.givesCheck(move))
    return depth <= SHALLOW && !exchangeWins(position, move, -tuned(CHECK_EXCHANGE_MARGIN) * depth);

  const reduction = baseReduction(depth, moveCount, true) / ONE_PLY - history / tuned(HISTORY_PER_PLY);
  const likelyDepth = max(0, depth - reduction);
  if (likelyDepth > SHALLOW) return false;
  const hope = frame.evaluation + tuned(FUTILITY_BASE) + tuned(FUTILITY_PER_PLY) * likelyDepth;
  const isFutile = likelyDepth <= tuned(FUTILITY_DEPTH) && hope <= alpha;
  if (isFutile || (depth <= 4 && history < -tuned(HISTORY_PRUNING_PER_PLY) * depth)) {
    picker.skipToChecks();
    return true;
  }
  const margin = tuned(QUIET_EXCHANGE_MARGIN) * likelyDepth * likelyDepth;
  return contains(frame.threats, targetOf(move)) && !exchangeWins(position, move, -margin);
}

/** By how many plies to shorten the first search of a late move, which has been made in the child frame. */
export function lateMoveReduction(
  frame: Frame,
  base: i32,
  history: i32,
  isPv: bool,
  expectCutoff: bool,
  hashMoveIsNoisy: bool,
): i32 {
  let reduction = base - (history * ONE_PLY) / tuned(HISTORY_PER_PLY);
  if (expectCutoff) reduction += tuned(CUT_NODE_REDUCTION);
  if (hashMoveIsNoisy) reduction += (ONE_PLY * 3) / 4;
  if (!frame.improving) reduction += ONE_PLY / 2;
  if (frame.child.cutoffs > 2) reduction += (ONE_PLY * 3) / 4;
  if (frame.onPv) reduction -= (ONE_PLY * 3) / 4;
  if (isPv) reduction -= ONE_PLY / 2;
  if (frame.child.position.inCheck) reduction -= tuned(CHECK_RELIEF);
  return reduction / ONE_PLY;
}
