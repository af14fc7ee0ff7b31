// What the referees of one board and of two have in common.
import { quote } from '../core/errors.ts';
import type { Outcome } from '../game/outcome.ts';
import { MoveError } from '../notation/errors.ts';
import type { Color } from '../notation/letters.ts';
import type { Score } from '../wasm/search-types.ts';
import { EngineFault } from './errors.ts';
import type { Ending } from './job.ts';

export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

export function forWhite(score: Score, mover: Color): Score {
  if (mover === 'white') return score;
  return 'cp' in score ? { cp: 0 - score.cp } : { mate: 0 - score.mate };
}

/** Plays an engine's move, and makes a refusal the engine's fault. */
export function legally<Played>(move: string, play: (move: string) => Played): Played {
  try {
    return play(move);
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    throw new EngineFault('illegal-move', `played the illegal move ${quote(move)}: ${error.reason}`);
  }
}

export function endingOf({ result, reason }: Outcome, white = 'White', black = 'Black'): Ending {
  const winner = { '1-0': `${white} wins`, '0-1': `${black} wins`, '1/2-1/2': 'Draw' }[result];
  return { result, reason, detail: `${winner} by ${reason.replaceAll('-', ' ')}` };
}
