import type { Settings } from './types.ts';

/** How a weakened engine thinks. Nothing here is a time, so it is as strong on any machine. */
export interface Skill {
  /** On Stockfish's UCI_Elo scale. */
  elo: number;
  /** It starts no deeper search after about this many nodes. */
  nodes: number;
  /** The chance of missing a short, quiet reply. Above 1, plainer moves are still missed more and more often. */
  blindness: number;
  /** Its largest error in judging a position, in the search's units. */
  noise: number;
}

/** Levels 1 to 11, as measured by bench/levels.bench.ts. */
export const LEVELS: readonly Skill[] = [
  { elo: 100, nodes: 1, blindness: 1.8, noise: 3200 },
  { elo: 400, nodes: 1, blindness: 0.89, noise: 1380 },
  { elo: 650, nodes: 1, blindness: 0.68, noise: 870 },
  { elo: 950, nodes: 28, blindness: 0.51, noise: 600 },
  { elo: 1200, nodes: 62, blindness: 0.41, noise: 470 },
  { elo: 1500, nodes: 145, blindness: 0.31, noise: 360 },
  { elo: 1800, nodes: 310, blindness: 0.23, noise: 275 },
  { elo: 2000, nodes: 720, blindness: 0.15, noise: 200 },
  { elo: 2250, nodes: 1600, blindness: 0.1, noise: 140 },
  { elo: 2450, nodes: 3800, blindness: 0.06, noise: 90 },
  { elo: 2700, nodes: 10_000, blindness: 0.03, noise: 50 },
];
/** Ratings go on a little way above the levels. */
const RATED: readonly Skill[] = [...LEVELS, { elo: 3000, nodes: 60_000, blindness: 0, noise: 10 }];

export const FULL_STRENGTH = LEVELS.length + 1;
export const LEAST_ELO = 400;
export const MOST_ELO = RATED[RATED.length - 1].elo;

export type StrengthSettings = Pick<Settings, 'level' | 'limitStrength' | 'elo'>;

/** Between the two levels on either side. */
function skillAt(elo: number): Skill {
  const above = Math.max(
    1,
    RATED.findIndex((level) => level.elo >= elo),
  );
  const [low, high] = [RATED[above - 1], RATED[above]];
  const share = (elo - low.elo) / (high.elo - low.elo);
  return {
    elo,
    nodes: Math.round(low.nodes * (high.nodes / low.nodes) ** share),
    blindness: low.blindness + share * (high.blindness - low.blindness),
    noise: Math.round(low.noise + share * (high.noise - low.noise)),
  };
}

/** Undefined at full strength. */
export function skillOf({ level, limitStrength, elo }: StrengthSettings): Skill | undefined {
  return limitStrength ? skillAt(elo) : LEVELS[level - 1];
}
