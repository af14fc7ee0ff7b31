import type { NetworkName, Score } from './search-types.ts';

// These match assembly/search/score.ts.
const MATE = 32_000;
const SLOWEST_MATE = MATE - 1000;

/** How often a level position is drawn. These are estimates, and have not been fitted to games. */
const LEVEL_DRAW_SHARE: Readonly<Record<NetworkName, number>> = { chess: 0.5, crazyhouse: 0.02, bughouse: 0.02 };

/** The search's units in a centipawn. */
export const UNITS_PER_CENTIPAWN: Readonly<Record<NetworkName, number>> = {
  chess: 1.4,
  crazyhouse: 1.5,
  bughouse: 1.5,
};

export function toScore(units: number, network: NetworkName): Score {
  if (Math.abs(units) < SLOWEST_MATE) return { cp: Math.round(units / UNITS_PER_CENTIPAWN[network]) || 0 };
  return { mate: Math.sign(units) * Math.ceil((MATE - Math.abs(units)) / 2) };
}

/** The share of the point, from 0 to 1, on lichess's curve. It is the same in every variant. */
export function expectedResult(cp: number): number {
  return 1 / (1 + Math.exp(-0.00368208 * cp));
}

/** In thousandths, for the side whose score it is. */
export function winDrawLoss(score: Score, network: NetworkName): { win: number; draw: number; loss: number } {
  const expected = 'mate' in score ? Number(score.mate > 0) : expectedResult(score.cp);
  const halfDraw = 2 * LEVEL_DRAW_SHARE[network] * expected * (1 - expected);
  const win = Math.round(1000 * (expected - halfDraw));
  const loss = Math.round(1000 * (1 - expected - halfDraw));
  return { win, draw: 1000 - win - loss, loss };
}
