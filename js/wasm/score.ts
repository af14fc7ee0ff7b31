import type { NetworkName, Score } from './search-types.ts';

// These match assembly/search/score.ts.
const MATE = 32_000;
const SLOWEST_MATE = MATE - 1000;

// These are fitted to Tandem's own games by bench/chances.bench.ts.
const CHANCE_SLOPE = 0.0096;
/** How often a level position is drawn. */
const LEVEL_DRAW_SHARE: Readonly<Record<NetworkName, number>> = { chess: 0.73, crazyhouse: 0.08, bughouse: 0 };
/** The search's units in a centipawn. Chess follows Stockfish, and a score means the same chance in the others. */
export const UNITS_PER_CENTIPAWN: Readonly<Record<NetworkName, number>> = { chess: 1.6, crazyhouse: 2.7, bughouse: 13 };

export function toScore(units: number, network: NetworkName): Score {
  if (Math.abs(units) < SLOWEST_MATE) return { cp: Math.round(units / UNITS_PER_CENTIPAWN[network]) || 0 };
  return { mate: Math.sign(units) * Math.ceil((MATE - Math.abs(units)) / 2) };
}

/** The share of the point, from 0 to 1. It is the same in every variant. */
export function expectedResult(cp: number): number {
  return 1 / (1 + Math.exp(-CHANCE_SLOPE * cp));
}

/** From 1 in a level position to 0 in a decided one. Draws grow rarer in step with it. */
export const closeness = (expected: number): number => (4 * expected * (1 - expected)) ** 2;

/** In thousandths, for the side whose score it is. */
export function winDrawLoss(score: Score, network: NetworkName): { win: number; draw: number; loss: number } {
  const expected = 'mate' in score ? Number(score.mate > 0) : expectedResult(score.cp);
  const halfDraw = (LEVEL_DRAW_SHARE[network] * closeness(expected)) / 2;
  const win = Math.round(1000 * (expected - halfDraw));
  const loss = Math.min(1000 - win, Math.round(1000 * (1 - expected - halfDraw)));
  return { win, draw: 1000 - win - loss, loss };
}
