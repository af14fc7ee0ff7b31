// Weak levels are weak because, like people, they fail to see some moves and misjudge some positions.
import { GOLDEN_RATIO, Key, scramble } from '../core/keys';
import { isDrop, Move, NO_MOVE, originOf, targetOf } from '../core/move';
import { KNIGHT, NO_PIECE, roleOf } from '../core/piece';
import { distance, rankOf, relativeSquare } from '../core/square';
import { setSeesTargets } from '../eval/cues';
import { Position } from '../rules/position';
import { Frame } from './frame';

// How easily a move is missed, in sixteenths of the chance for a short, quiet move forwards.
const TAKES_LAST_MOVER: i32 = 6;
const CAPTURE: i32 = 12;
const QUIET: i32 = 16;
// What adds to that.
const EACH_SQUARE_TRAVELLED: i32 = 2;
const BACKWARDS: i32 = 6;
const KNIGHT_JUMP: i32 = 2;
const FROM_THE_HAND: i32 = 4;
const EACH_PLY_AHEAD: i32 = 3;

/** In 65,536ths. */
let missChance: i32 = 0;
let misjudgement: i32 = 0;
let seed: u64 = 0;

/** See `Oversight` in js/wasm/search-types.ts. Zeros give full strength. */
export function setOversight(chance: f64, noise: i32, mind: u32): void {
  missChance = i32(chance * 65_536);
  setSeesTargets(missChance === 0);
  misjudgement = noise;
  seed = GOLDEN_RATIO * mind;
}

function dice(subject: u64): u64 {
  return scramble(subject + seed);
}

function obscurity(position: Position, move: Move): i32 {
  if (isDrop(move)) return QUIET + FROM_THE_HAND;
  const from = originOf(move);
  const to = targetOf(move);
  const takesLastMover = position.lastMove !== NO_MOVE && to === targetOf(position.lastMove);
  const kind = position.pieceAt(to) === NO_PIECE ? QUIET : takesLastMover ? TAKES_LAST_MOVER : CAPTURE;
  const isBackwards = rankOf(relativeSquare(position.turn, to)) < rankOf(relativeSquare(position.turn, from));
  const isJump = roleOf(position.pieceAt(from)) === KNIGHT;
  const path = isJump ? KNIGHT_JUMP : EACH_SQUARE_TRAVELLED * max(0, distance(from, to) - 2);
  return kind + path + (isBackwards ? BACKWARDS : 0);
}

/** A move has one throw of the dice for the whole search, so one that is missed now is missed further on too. */
function isBlindSpot(frame: Frame, move: Move): bool {
  const sixteenths = obscurity(frame.position, move) + EACH_PLY_AHEAD * (frame.ply - 1);
  return i32(u16(dice((move << 1) | frame.position.turn))) < (missChance * sixteenths) >> 4;
}

export function overlooks(frame: Frame, move: Move): bool {
  return missChance !== 0 && isBlindSpot(frame, move);
}

/** The difference of two dice, so that small errors are common and large ones rare. */
export function misjudge(key: Key): i32 {
  if (misjudgement === 0) return 0;
  const throws = dice(key);
  return ((i32(u16(throws)) - i32(u16(throws >> 16))) * misjudgement) >> 16;
}
