export const MAX_PLY: i32 = 128;
export const MAX_DEPTH: i32 = 120;

export const DRAW: i32 = 0;
export const MATE: i32 = 32_000;
export const INFINITE: i32 = MATE + 1;
export const NO_SCORE: i32 = MATE + 2;
/** Mates found through the hash table can lie beyond the deepest ply. */
export const SLOWEST_MATE: i32 = MATE - 1000;

export function mateIn(plies: i32): i32 {
  return MATE - plies;
}

export function matedIn(plies: i32): i32 {
  return plies - MATE;
}

export function isWin(score: i32): bool {
  return score >= SLOWEST_MATE;
}

export function isLoss(score: i32): bool {
  return score <= -SLOWEST_MATE;
}

export function isDecisive(score: i32): bool {
  return abs(score) >= SLOWEST_MATE;
}

export function clamp(value: i32, least: i32, most: i32): i32 {
  return max(least, min(value, most));
}

/** Keeps a sum of evaluations from passing for a mate, with room for the search's margins. */
export function belowMate(score: i32): i32 {
  return clamp(score, 2000 - SLOWEST_MATE, SLOWEST_MATE - 2000);
}
