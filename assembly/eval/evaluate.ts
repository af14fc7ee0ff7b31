import { count, hasSeveral } from '../core/bitboard';
import { DROPS } from '../rules/flags';
import { Accumulator, networkScore } from './accumulator';
import { endgameScore, MOST_ENDGAME_PIECES } from './endgames';

export const MAX_EVALUATION: i32 = 20_000;

/** The static score of the accumulator's position, for the side to move. */
export function evaluate(accumulator: Accumulator): i32 {
  const position = accumulator.position;
  let score = networkScore(accumulator);
  const isEnding =
    count(position.occupied) <= MOST_ENDGAME_PIECES || !hasSeveral(position.white) || !hasSeveral(position.black);
  if (isEnding && !position.hasRule(DROPS)) score = endgameScore(position, score);
  return max(-MAX_EVALUATION, min(score, MAX_EVALUATION));
}
