// Weak levels are weak because, like people, they fail to see some moves and misjudge some positions.
import { GOLDEN_RATIO, Key, scramble } from '../core/keys';
import { Move } from '../core/move';
import { Frame } from './frame';

/** In 65,536ths. */
let missChance: i32 = 0;
let misjudgement: i32 = 0;
let seed: u64 = 0;

/** `chance` is from 0 to 1, and `noise` is the largest error in an evaluation. Zeros give full strength. */
export function setOversight(chance: f64, noise: i32, mind: u32): void {
  missChance = i32(chance * 65_536);
  misjudgement = noise;
  seed = GOLDEN_RATIO * mind;
}

function dice(subject: u64): i32 {
  return u16(scramble(subject + seed));
}

/** A move that is missed once is missed throughout the search. */
export function overlooks(frame: Frame, move: Move): bool {
  return missChance !== 0 && dice((move << 1) | frame.position.turn) < missChance;
}

export function misjudge(key: Key): i32 {
  return misjudgement === 0 ? 0 : ((dice(key) - 32_768) * misjudgement) >> 15;
}
