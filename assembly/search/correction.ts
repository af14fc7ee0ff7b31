// The network errs alike in similar positions. These tables learn its error from the search, by pawn structure,
// by each side's pieces and by the last two moves.
import { GOLDEN_RATIO } from '../core/keys';
import { KNOWN_WIN } from '../eval/endgames';
import { DROPS } from '../rules/flags';
import { Frame } from './frame';
import { nudge } from './history';
import { clamp, DRAW } from './score';
import { CORRECTION_SLOTS, CORRECTION_TABLES, corrections } from './thread';

const CORRECTION_LIMIT: i32 = 1024;
const SLOT_SHIFT: u64 = 64 - ctz(CORRECTION_SLOTS);

function slot(frame: Frame, table: i32, pattern: u64): i32 {
  const hash = i32(((pattern ^ (pattern >> 29)) * GOLDEN_RATIO) >> SLOT_SHIFT);
  return ((table * CORRECTION_SLOTS + hash) << 1) | frame.position.turn;
}

function slotIn(frame: Frame, table: i32): i32 {
  const position = frame.position;
  if (table === 0) return slot(frame, 0, position.pawns + (position.pawns & position.white) * 0x1f3);
  if (table === 1) return slot(frame, 1, position.white & ~position.pawns);
  if (table === 2) return slot(frame, 2, position.black & ~position.pawns);
  return slot(frame, 3, (u64(position.lastMove) << 16) | frame.parent.position.lastMove);
}

/** The evaluation that the search should trust. */
export function corrected(frame: Frame, evaluation: i32): i32 {
  // What is known needs no correcting.
  if (evaluation === DRAW || abs(evaluation) >= KNOWN_WIN) return evaluation;
  const position = frame.position;
  const table = corrections();
  const error =
    i32(table[slotIn(frame, 0)]) + table[slotIn(frame, 1)] + table[slotIn(frame, 2)] + table[slotIn(frame, 3)];
  if (position.hasRule(DROPS)) return evaluation + error / 8;
  // An advantage fades as the fifty-move draw nears.
  return (evaluation * (256 - position.halfmoves)) / 256 + error / 16;
}

export function learnCorrection(frame: Frame, score: i32, depth: i32): void {
  const change = clamp(((score - frame.evaluation) * depth) / 8, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
  for (let table = 0; table < CORRECTION_TABLES; table++)
    nudge(corrections(), slotIn(frame, table), change, CORRECTION_LIMIT);
}
