// Steps that every kind of node takes.
import { Move, NO_MOVE, targetOf } from '../core/move';
import { NO_PIECE } from '../core/piece';
import { evaluate } from '../eval/evaluate';
import { hasMadeNoProgress, isInsufficientMaterial, pliesSinceRepetition } from '../rules/draws';
import { isCheckmate } from '../rules/endings';
import { countMoves } from '../rules/generate';
import { passTurn, playMove } from '../rules/play';
import { corrected } from './correction';
import { Frame } from './frame';
import { Entry, hashEvaluation, hashScore, settles } from './hash-table';
import { pieceSquare } from './history';
import { countNode } from './limits';
import { misjudge } from './oversight';
import { belowMate, DRAW, isDecisive, matedIn, NO_SCORE } from './score';
import { HISTORY_PLIES, repliesTo } from './thread';
import { noteTrade } from './trade';

/** For being left in a check that only a piece from the partner can block. */
const WAITING_PENALTY: i32 = 1200;

/** The deepest ply reached since it was last reset. */
export let selectiveDepth: i32 = 0;

export function resetSelectiveDepth(): void {
  selectiveDepth = 0;
}

function enter(child: Frame): void {
  const position = child.position;
  child.accumulator.invalidate();
  child.keys[0] = position.key;
  child.replies = repliesTo(pieceSquare(position.moved, targetOf(position.lastMove)));
  child.pvLength = 0;
  noteTrade(child);
  selectiveDepth = max(selectiveDepth, child.ply);
  countNode();
}

/** Sets up the child frame as the position after `move`. */
export function descend(frame: Frame, move: Move): void {
  playMove(frame.child.position, frame.position, move);
  enter(frame.child);
}

export function descendByPassing(frame: Frame): void {
  passTurn(frame.child.position, frame.position);
  enter(frame.child);
}

export function followsPass(frame: Frame): bool {
  return frame.position.lastMove === NO_MOVE;
}

/** Whether the last move captured nothing, and the positions before and after it both have an evaluation. */
export function followsQuietMove(frame: Frame): bool {
  const hasEvaluations = frame.evaluation !== NO_SCORE && frame.parent.evaluation !== NO_SCORE;
  return hasEvaluations && frame.position.captured === NO_PIECE && !followsPass(frame);
}

/** A repetition within the search could be repeated again. One from the game has to be the third time. */
function isRepetition(frame: Frame): bool {
  const plies = pliesSinceRepetition(frame.position, frame.keys, 4, HISTORY_PLIES);
  if (plies === 0) return false;
  return plies < frame.ply || pliesSinceRepetition(frame.position, frame.keys, plies + 4, HISTORY_PLIES) > 0;
}

export function isDraw(frame: Frame): bool {
  const position = frame.position;
  // Mate on the last of the fifty moves is still mate.
  if (hasMadeNoProgress(position, 50)) return !position.inCheck || countMoves(position) > 0;
  return isRepetition(frame) || isInsufficientMaterial(position);
}

/** The score of a position with no legal move. */
export function scoreWithoutMoves(frame: Frame): i32 {
  const position = frame.position;
  if (!position.inCheck) return DRAW;
  return isCheckmate(position) ? matedIn(frame.ply) : belowMate(frame.traded - WAITING_PENALTY);
}

/** Sets `frame.evaluation`, and returns the uncorrected value that the hash table keeps. */
export function evaluateNode(frame: Frame, entry: Entry): i32 {
  if (frame.position.inCheck) {
    frame.evaluation = NO_SCORE;
    return NO_SCORE;
  }
  const known = hashEvaluation(entry);
  const evaluation = known === NO_SCORE ? evaluate(frame.accumulator) : known;
  frame.evaluation = belowMate(corrected(frame, evaluation) + frame.traded + misjudge(frame.position.key));
  return evaluation;
}

/** The evaluation, or an earlier search's score where that is known to be nearer the truth. */
export function bestEstimate(frame: Frame, entry: Entry): i32 {
  const score = hashScore(entry, frame.ply);
  return settles(entry, score, frame.evaluation) && !isDecisive(score) ? score : frame.evaluation;
}
