import { expectedScore, moments, NORMALIZED_ELO_SCALE, PAIR_SCORES, type Pentanomial, sum } from './elo.ts';

export const SPRT_MODELS = ['normalized', 'logistic'] as const;

/** Tests H0, that the first player is `elo0` stronger than the second, against H1, that it is `elo1` stronger. */
export interface Sprt {
  elo0: number;
  elo1: number;
  /** The chance of accepting H1 when H0 holds. */
  alpha: number;
  /** The chance of accepting H0 when H1 holds. */
  beta: number;
  /** The kind of Elo that the bounds are in. */
  model: (typeof SPRT_MODELS)[number];
}

export interface SprtStatus extends Sprt {
  llr: number;
  lower: number;
  upper: number;
  accepted: 'H0' | 'H1' | null;
}

const EMPTY_COUNT = 0.001;
const BISECTIONS = 64;
const MAX_REFINEMENTS = 20;
const TOLERANCE = 1e-10;

/** The distribution nearest in likelihood to `observed` under which `constraint` averages zero. */
function constrain(observed: number[], constraint: number[]): number[] {
  const tilt = (theta: number): number[] => observed.map((share, i) => share / (1 + theta * constraint[i]));
  // Between these poles every probability is positive, and the constraint's average falls as theta rises.
  let low = -1 / Math.max(...constraint);
  let high = -1 / Math.min(...constraint);
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (sum(tilt(middle).map((share, i) => share * constraint[i])) > 0) low = middle;
    else high = middle;
  }
  return tilt((low + high) / 2);
}

function fitLogistic(observed: number[], elo: number): number[] {
  return constrain(
    observed,
    PAIR_SCORES.map((score) => score - expectedScore(elo)),
  );
}

/** The constraint depends on the fit's own mean and deviation, so the two are refined in turn. */
function fitNormalized(observed: number[], elo: number): number[] {
  const target = (Math.SQRT2 * elo) / NORMALIZED_ELO_SCALE;
  let fit = observed.map(() => 1 / observed.length);
  for (let step = 0, change = 1; step < MAX_REFINEMENTS && change > TOLERANCE; step++) {
    const { mean, variance } = moments(fit);
    const previous = fit;
    fit = constrain(
      observed,
      PAIR_SCORES.map(
        (score) => score - 0.5 - (target * Math.sqrt(variance) * (1 + (score - mean) ** 2 / variance)) / 2,
      ),
    );
    change = Math.max(...fit.map((share, i) => Math.abs(share - previous[i])));
  }
  return fit;
}

function logLikelihoodRatio(pairs: Pentanomial, { elo0, elo1, model }: Sprt): number {
  if (sum(pairs) === 0) return 0;
  const counts = pairs.map((count) => count || EMPTY_COUNT);
  const observed = counts.map((count) => count / sum(counts));
  const fitTo = model === 'logistic' ? fitLogistic : fitNormalized;
  const [h0, h1] = [fitTo(observed, elo0), fitTo(observed, elo1)];
  return sum(counts.map((count, i) => count * Math.log(h1[i] / h0[i])));
}

export function sprtStatus(pairs: Pentanomial, test: Sprt): SprtStatus {
  const llr = logLikelihoodRatio(pairs, test);
  const lower = Math.log(test.beta / (1 - test.alpha));
  const upper = Math.log((1 - test.beta) / test.alpha);
  return { ...test, llr, lower, upper, accepted: llr >= upper ? 'H1' : llr <= lower ? 'H0' : null };
}
