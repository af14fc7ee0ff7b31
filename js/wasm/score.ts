import type { NetworkName, Score } from './search-types.ts';

// These match assembly/search/score.ts.
const MATE = 32_000;
const SLOWEST_MATE = MATE - 1000;

/** The chance of a win is a logistic curve of the search's score: a half at `evenWin`, with this `spread`. */
interface WinModel {
  evenWin: number;
  spread: number;
}

const WIN_MODELS: Readonly<Record<NetworkName, WinModel>> = {
  chess: { evenWin: 200, spread: 150 },
  crazyhouse: { evenWin: 10, spread: 250 },
};

/** The search's units in a centipawn, set so that the same score has the same expected result in every variant. */
export const UNITS_PER_CENTIPAWN: Readonly<Record<NetworkName, number>> = { chess: 2, crazyhouse: 1.5 };

export function toScore(units: number, network: NetworkName): Score {
  if (Math.abs(units) < SLOWEST_MATE) return { cp: Math.round(units / UNITS_PER_CENTIPAWN[network]) || 0 };
  return { mate: Math.sign(units) * Math.ceil((MATE - Math.abs(units)) / 2) };
}

/** In thousandths, for the side whose score it is. */
export function winDrawLoss(score: Score, network: NetworkName): { win: number; draw: number; loss: number } {
  if ('mate' in score) return score.mate > 0 ? { win: 1000, draw: 0, loss: 0 } : { win: 0, draw: 0, loss: 1000 };
  const { evenWin, spread } = WIN_MODELS[network];
  const chance = (units: number): number => Math.round(1000 / (1 + Math.exp((evenWin - units) / spread)));
  const win = chance(score.cp * UNITS_PER_CENTIPAWN[network]);
  const loss = chance(-score.cp * UNITS_PER_CENTIPAWN[network]);
  return { win, draw: 1000 - win - loss, loss };
}
