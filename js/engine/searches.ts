// The two kinds of search, from a caller's input to the typed API's results.
import { describeProgress } from './analysis.ts';
import type { EngineCore } from './core.ts';
import type { Job } from './job.ts';
import { describeDecision } from './team/describe.ts';
import type { Analysis, PositionInput, TeamMove } from './types.ts';

export interface Reports {
  board: Analysis;
  team: TeamMove;
}
export type SearchKind = keyof Reports;
export type Report = Reports[SearchKind];

type Search<Result> = (
  core: EngineCore,
  input: PositionInput,
  job: Job,
  follow?: (report: Result) => void,
) => Promise<Result>;

export const SEARCHES: { [Kind in SearchKind]: Search<Reports[Kind]> } = {
  async board(core, input, job, follow) {
    const root = core.readRoot(input);
    return describeProgress(
      root,
      await core.search(root, job, (progress) => follow?.(describeProgress(root, progress))),
    );
  },

  async team(core, input, job, follow) {
    const roots = core.readRoots(input);
    const { team } = core.settings;
    return describeDecision(
      roots,
      team,
      await core.decide(roots, job, (decision) => follow?.(describeDecision(roots, team, decision))),
    );
  },
};
