// Lichess's published definitions of winning chance, judgement and accuracy. Scores here are from one player's side.
import type { Score } from '../wasm/search-types.ts';
import type { Judgement } from './types.ts';

const DECISIVE_CP = 1000;
/** People convert a lead less surely than the engine, so this is flatter than its own curve. */
const HUMAN_SLOPE = 0.00368208;
/** The points of winning chance that each label takes, worst first. */
const LOSSES: readonly [Judgement, number][] = [
  ['blunder', 15],
  ['mistake', 10],
  ['inaccuracy', 5],
];

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const toTenths = (value: number): number => Math.round(10 * value) / 10;

export function cappedCentipawns(score: Score): number {
  if ('mate' in score) return score.mate > 0 ? DECISIVE_CP : -DECISIVE_CP;
  return clamp(score.cp, -DECISIVE_CP, DECISIVE_CP);
}

/** From 0 to 100. */
export const winPercent = (score: Score): number => 100 / (1 + Math.exp(-HUMAN_SLOPE * cappedCentipawns(score)));

export const winPercentLost = (before: Score, after: Score): number =>
  Math.max(0, winPercent(before) - winPercent(after));

/** A mate matters less, the more the game is decided without it. */
function judgeMate(lead: number): Judgement {
  if (lead > 999) return 'inaccuracy';
  return lead > 700 ? 'mistake' : 'blunder';
}

/** Both scores are from the mover's side. */
export function judge(before: Score, after: Score): Judgement | null {
  if ('mate' in before) {
    if (before.mate <= 0) return null;
    if ('cp' in after) return judgeMate(after.cp);
    return after.mate > 0 ? null : 'blunder';
  }
  if ('mate' in after) return after.mate > 0 ? null : judgeMate(-before.cp);
  const loss = winPercentLost(before, after);
  return LOSSES.find(([, least]) => loss >= least)?.[0] ?? null;
}

export const moveAccuracy = (loss: number): number => clamp(103.1668 * Math.exp(-0.04354 * loss) - 3.1669 + 1, 0, 100);

/** For each move, how much the game swung around it. `winPercents` has the start, then the position after each move. */
export function volatilities(winPercents: readonly number[]): number[] {
  const plies = winPercents.length - 1;
  const size = clamp(Math.floor(plies / 10), 2, 8);
  return Array.from({ length: plies }, (_, ply) => {
    const first = Math.max(0, ply + 2 - size);
    const window = winPercents.slice(first, first + size);
    const centre = mean(window);
    return clamp(Math.sqrt(mean(window.map((value) => (value - centre) ** 2))), 0.5, 12);
  });
}

/** Of one player's moves. In the harmonic mean a move counts as at least 1, or a single 0 would hide all the others. */
export function gameAccuracy(moves: readonly { accuracy: number; weight: number }[]): number {
  const weighted = sum(moves.map(({ accuracy, weight }) => accuracy * weight)) / sum(moves.map(({ weight }) => weight));
  const harmonic = 1 / mean(moves.map(({ accuracy }) => 1 / Math.max(1, accuracy)));
  return (weighted + harmonic) / 2;
}
