import type { Position } from '../../wasm/position.ts';
import { UNITS_PER_CENTIPAWN } from '../../wasm/score.ts';
import type { Score, SearchLine, SearchRequest } from '../../wasm/search-types.ts';
import type { Job } from '../job.ts';
import { approachTo } from '../levels.ts';
import { type Skill, skillOf } from '../levels-table.ts';
import type { Rig } from '../rig.ts';
import type { Settings } from '../types.ts';

/** The team's prices are set in the network's units, so that they hold whatever the size of a centipawn. */
export const fromUnits = (units: number): number => Math.round(units / UNITS_PER_CENTIPAWN.bughouse);

/** For a player who must wait in check for a piece to block with. */
const WAITING_IN_CHECK = fromUnits(-1200);
/** A mate on one board is not certain while pieces can still arrive, and the longer it is the less so. */
const QUICKEST_MATE = fromUnits(4500);
const MATE_DISCOUNT = fromUnits(225);
const SLOWEST_MATE = fromUnits(2250);

export const mateIn = (score: Score): number | undefined => ('mate' in score ? score.mate : undefined);

/** Whether the side whose score it is mates. `mate: 0` is a side that has been mated. */
export const isMating = (score: Score): boolean => 'mate' in score && score.mate > 0;
export const isMated = (score: Score): boolean => 'mate' in score && score.mate <= 0;

/** A score that can be added to another board's. */
export function toCentipawns(score: Score): number {
  if ('cp' in score) return score.cp;
  const worth = Math.max(SLOWEST_MATE, QUICKEST_MATE - MATE_DISCOUNT * Math.abs(score.mate));
  return score.mate > 0 ? worth : -worth;
}

function withoutMoves(position: Position): SearchLine {
  const score = position.isCheckmate() ? { mate: 0 } : { cp: position.inCheck ? WAITING_IN_CHECK : 0 };
  return { depth: 0, selectiveDepth: 0, score, moves: [] };
}

/** Runs the many searches of one decision as a single job. */
export class Thinker {
  readonly rig: Rig;
  readonly job: Job;
  readonly settings: Settings;
  nodes = 0;
  hashfull = 0;
  private readonly start = performance.now();

  constructor(rig: Rig, job: Job, settings: Settings) {
    this.rig = rig;
    this.job = job;
    this.settings = settings;
  }

  /** Undefined at full strength. */
  get skill(): Skill | undefined {
    return this.job.isAnalysis ? undefined : skillOf(this.settings);
  }

  get elapsed(): number {
    return performance.now() - this.start;
  }

  /** The best line at full strength. */
  async search(request: SearchRequest): Promise<SearchLine> {
    return (await this.lines(request))[0] ?? withoutMoves(request.position);
  }

  /** The line that the engine would play at its level. There must be a legal move. */
  async choose(asked: SearchRequest): Promise<SearchLine> {
    if (this.job.isAnalysis) return this.search(asked);
    const { request, choose } = approachTo(asked, this.settings);
    return choose(await this.lines(request))[0];
  }

  private async lines(request: SearchRequest): Promise<SearchLine[]> {
    const { lines, nodes, hashfull } = await this.rig.search(request, this.job);
    this.nodes += nodes;
    this.hashfull = hashfull;
    return lines;
  }
}
