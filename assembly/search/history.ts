// How often moves like this one have caused cutoffs.
import { contains } from '../core/bitboard';
import { isDrop, Move, originOf, targetOf } from '../core/move';
import { Piece } from '../core/piece';
import { Square } from '../core/square';
import { Table } from '../core/table';
import { isNoisy, victimOf } from './exchange';
import { Frame, MOST_TRIED } from './frame';
import { EVALUATION_CREDIT, tuned } from './parameters';
import { clamp } from './score';
import { captureHistory, quietHistory } from './thread';

const HISTORY_LIMIT: i32 = 8192;
const MOST_CREDIT: i32 = 600;
/** Most moves lower the evaluation, if only by handing over the turn. */
const TEMPO_CREDIT: i32 = 150;

export function pieceSquare(piece: Piece, square: Square): i32 {
  return (piece << 6) | square;
}

/** Moves `table[index]` by `change`, and by less the nearer it already is to `limit` on that side. */
export function nudge(table: Table<i16>, index: i32, change: i32, limit: i32): void {
  const value: i32 = table[index];
  table[index] = i16(value + change - (value * abs(change)) / limit);
}

/** By origin and target, and by whether each is attacked. */
function quietIndex(frame: Frame, move: Move): i32 {
  const dropped = i32(isDrop(move));
  const flees = i32(contains(frame.threats, originOf(move))) & ~dropped;
  const dares = i32(contains(frame.threats, targetOf(move)));
  return (((i32(frame.position.turn) << 3) | (dropped << 2) | (flees << 1) | dares) << 12) | (move & 0xfff);
}

function captureIndex(frame: Frame, move: Move): i32 {
  const position = frame.position;
  return (pieceSquare(position.pieceAt(originOf(move)), targetOf(move)) << 3) | victimOf(position, move);
}

export function quietScore(frame: Frame, move: Move, piece: Piece): i32 {
  const reply = pieceSquare(piece, targetOf(move));
  return i32(quietHistory()[quietIndex(frame, move)]) + i32(frame.replies[reply]) + i32(frame.parent.replies[reply]);
}

export function captureScore(frame: Frame, move: Move): i32 {
  return captureHistory()[captureIndex(frame, move)];
}

export function bonusFor(depth: i32): i32 {
  return min(150 * depth - 70, 1300);
}

export function rewardQuiet(frame: Frame, move: Move, bonus: i32): void {
  const reply = pieceSquare(frame.position.mover(move), targetOf(move));
  nudge(quietHistory(), quietIndex(frame, move), bonus, HISTORY_LIMIT);
  nudge(frame.replies, reply, bonus, HISTORY_LIMIT);
  nudge(frame.parent.replies, reply, bonus, HISTORY_LIMIT);
}

/** The network's opinion of a quiet move is a first guess at its history. */
export function creditLastMove(frame: Frame): void {
  const bonus = clamp((frame.lastMoveGain * tuned(EVALUATION_CREDIT)) / 4 + TEMPO_CREDIT, -MOST_CREDIT, MOST_CREDIT);
  nudge(quietHistory(), quietIndex(frame.parent, frame.position.lastMove), bonus, HISTORY_LIMIT);
}

function rewardCapture(frame: Frame, move: Move, bonus: i32): void {
  nudge(captureHistory(), captureIndex(frame, move), bonus, HISTORY_LIMIT);
}

export function noteTried(frame: Frame, move: Move): void {
  if (frame.triedCount < MOST_TRIED) frame.tried[frame.triedCount++] = u16(move);
}

/** Rewards the move that caused a cutoff, and marks down those tried before it. */
export function learnFromCutoff(frame: Frame, best: Move, depth: i32): void {
  const bonus = bonusFor(depth);
  const bestIsQuiet = !isNoisy(frame.position, best);
  if (bestIsQuiet) {
    frame.killer = best;
    rewardQuiet(frame, best, bonus);
  } else {
    rewardCapture(frame, best, bonus);
  }
  for (let index = 0; index < frame.triedCount; index++) {
    const move: Move = frame.tried[index];
    if (isNoisy(frame.position, move)) rewardCapture(frame, move, -bonus);
    else if (bestIsQuiet) rewardQuiet(frame, move, -bonus);
  }
}
