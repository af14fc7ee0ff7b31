/** How many pairs of games scored 0, ½, 1, 1½ and 2 points. */
export type Pentanomial = [number, number, number, number, number];

/** A value and half the width of its 95% interval, which is null where the games do not bound it. */
export interface Estimate {
  value: number;
  error: number | null;
}

/** Each figure is null where the pairs do not define it: with none played, or with all of them won. */
export interface Strength {
  elo: Estimate | null;
  normalizedElo: Estimate | null;
  /** The likelihood of superiority, from 0 to 1. */
  los: number | null;
}

export const PAIR_SCORES = [0, 0.25, 0.5, 0.75, 1];
export const NORMALIZED_ELO_SCALE = 800 / Math.LN10;
const Z_95 = 1.95996;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const expectedScore = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));
const eloOf = (score: number): number => 400 * Math.log10(score / (1 - score));

/** Of a pair's score, given a weight for each of the five outcomes. */
export function moments(weights: readonly number[]): { mean: number; variance: number } {
  const average = (of: (score: number) => number): number =>
    sum(weights.map((weight, outcome) => weight * of(PAIR_SCORES[outcome]))) / sum(weights);
  const mean = average((score) => score);
  return { mean, variance: average((score) => (score - mean) ** 2) };
}

/** Φ, by its series ½ + φ(z)·(z + z³/3 + z⁵/15 + …). Beyond eight deviations it is 0 or 1 to double precision. */
function normalCdf(z: number): number {
  if (Math.abs(z) > 8) return z > 0 ? 1 : 0;
  let series = 0;
  for (let term = z, odd = 3; series + term !== series; term *= (z * z) / odd, odd += 2) series += term;
  return Math.min(1, Math.max(0, 0.5 + (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI)));
}

function estimate(value: number, error: number): Estimate | null {
  return Number.isFinite(value) ? { value, error: Number.isFinite(error) && error > 0 ? error : null } : null;
}

export function strengthOf(pairs: Pentanomial): Strength {
  const count = sum(pairs);
  const { mean, variance } = moments(pairs);
  const standardError = Math.sqrt(variance / count);
  const reach = Z_95 * standardError;
  return {
    elo: estimate(eloOf(mean), (eloOf(mean + reach) - eloOf(mean - reach)) / 2),
    normalizedElo: estimate(
      (NORMALIZED_ELO_SCALE * (mean - 0.5)) / Math.sqrt(2 * variance),
      (Z_95 * NORMALIZED_ELO_SCALE) / Math.sqrt(2 * count),
    ),
    // Pairs that all ended alike say nothing of the spread, so they must not read as certainty.
    los: variance > 0 ? normalCdf((mean - 0.5) / standardError) : null,
  };
}
