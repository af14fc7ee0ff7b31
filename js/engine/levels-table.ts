import type { Settings } from './types.ts';

/** How a weakened engine thinks. Nothing here is a time, so it is as strong on any machine. */
export interface Skill {
  /** On Stockfish's UCI_Elo scale. */
  elo: number;
  /** It starts no deeper search after about this many nodes. */
  nodes: number;
  /** The chance of missing an ordinary reply. */
  blindness: number;
  /** Its largest error in judging a position, in the search's units. */
  noise: number;
}

/** Levels 1 to 11, as measured by bench/levels.bench.ts. */
export const LEVELS: readonly Skill[] = [
  { elo: 400, nodes: 1, blindness: 1, noise: 2400 },
  { elo: 650, nodes: 1, blindness: 0.85, noise: 1200 },
  { elo: 900, nodes: 10, blindness: 0.65, noise: 800 },
  { elo: 1150, nodes: 30, blindness: 0.5, noise: 600 },
  { elo: 1400, nodes: 100, blindness: 0.35, noise: 400 },
  { elo: 1650, nodes: 250, blindness: 0.25, noise: 300 },
  { elo: 1900, nodes: 600, blindness: 0.15, noise: 200 },
  { elo: 2150, nodes: 1500, blindness: 0.08, noise: 130 },
  { elo: 2400, nodes: 4000, blindness: 0.04, noise: 80 },
  { elo: 2650, nodes: 12_000, blindness: 0.01, noise: 40 },
  { elo: 2900, nodes: 40_000, blindness: 0, noise: 10 },
];

export const FULL_STRENGTH = LEVELS.length + 1;
export const LEAST_ELO = LEVELS[0].elo;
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
