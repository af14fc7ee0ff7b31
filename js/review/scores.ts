// The engine's scores are from White's side, and a review asks how each looks to the mover.
import type { WhiteScore } from '../engine/types.ts';
import type { Color } from '../notation/letters.ts';
import type { Score } from '../wasm/search-types.ts';

const MATE_RANK = 1e6;

export const opponentOf = (color: Color): Color => (color === 'white' ? 'black' : 'white');

/** `turn` is the side to move in the scored position: with mate on the board, nothing else tells who has lost. */
export function scoreFor(color: Color, score: WhiteScore, turn: Color): Score {
  const sign = color === 'white' ? 1 : -1;
  if (score.mate === undefined) return { cp: sign * score.cp };
  if (score.mate === 0) return { mate: color === turn ? -1 : 1 };
  return { mate: sign * score.mate };
}

/** Orders one player's scores, from the quickest loss to the quickest win. */
export function rankOf(score: Score): number {
  return 'cp' in score ? score.cp : Math.sign(score.mate) * MATE_RANK - score.mate;
}

/** The score of a position, if the best that `mover` can do leads to `after`. */
export function backUp(after: WhiteScore, mover: Color): WhiteScore {
  const sign = mover === 'white' ? 1 : -1;
  return after.mate !== undefined && sign * after.mate >= 0 ? { mate: after.mate + sign } : after;
}
