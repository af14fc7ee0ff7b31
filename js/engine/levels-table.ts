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
  { elo: 100, nodes: 1, blindness: 1.65, noise: 2900 },
  { elo: 400, nodes: 1, blindness: 0.94, noise: 1480 },
  { elo: 650, nodes: 1, blindness: 0.78, noise: 1070 },
  { elo: 950, nodes: 24, blindness: 0.545, noise: 650 },
  { elo: 1200, nodes: 55, blindness: 0.425, noise: 495 },
  { elo: 1500, nodes: 118, blindness: 0.34, noise: 395 },
  { elo: 1800, nodes: 290, blindness: 0.24, noise: 285 },
  { elo: 2000, nodes: 580, blindness: 0.17, noise: 220 },
  { elo: 2350, nodes: 1350, blindness: 0.115, noise: 155 },
  { elo: 2700, nodes: 3500, blindness: 0.065, noise: 95 },
  { elo: 3000, nodes: 11_000, blindness: 0.02, noise: 35 },
];

export const FULL_STRENGTH = LEVELS.length + 1;
export const LEAST_ELO = 400;
export const MOST_ELO = LEVELS[LEVELS.length - 1].elo;

export type StrengthSettings = Pick<Settings, 'level' | 'limitStrength' | 'elo'>;

/** Between the two levels on either side. */
function skillAt(elo: number): Skill {
  const above = Math.max(
    1,
    LEVELS.findIndex((level) => level.elo >= elo),
  );
  const [low, high] = [LEVELS[above - 1], LEVELS[above]];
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
