import { describeProgress } from './analysis.ts';
import { Job } from './job.ts';
import { checkLimits, isBounded } from './limits.ts';
import type { Scheduler } from './scheduler.ts';
import type { Analysis, EngineStatus, Limits, PositionInput, Settings } from './types.ts';

const DEFAULT_MOVETIME = 1000;

/** The typed face of the engine, as the client calls it across the worker boundary. Callers number their searches. */
export class EngineService {
  private readonly scheduler: Scheduler;
  private readonly onProgress: (search: number, analysis: Analysis) => void;
  private readonly searches = new Map<number, Job>();

  constructor(scheduler: Scheduler, onProgress: (search: number, analysis: Analysis) => void) {
    this.scheduler = scheduler;
    this.onProgress = onProgress;
  }

  configure(changes: Partial<Settings>): Promise<void> {
    this.scheduler.stopEndless();
    return this.scheduler.run(async (core) => {
      await core.configure(changes);
      await core.prepare();
    });
  }

  newGame(): Promise<void> {
    this.scheduler.stopEndless();
    return this.scheduler.run((core) => core.newGame());
  }

  status(): Promise<EngineStatus> {
    return this.scheduler.interject(async () => (await this.scheduler.core).status);
  }

  bestMove(search: number, input: PositionInput, limits: Limits): Promise<Analysis> {
    const needsLimit = !isBounded(limits) && !limits.infinite;
    return this.search(search, input, needsLimit ? { ...limits, movetime: DEFAULT_MOVETIME } : limits, false);
  }

  analyse(search: number, input: PositionInput, limits: Limits): Promise<Analysis> {
    return this.search(search, input, limits, true);
  }

  cancel(search: number): void {
    this.searches.get(search)?.stop();
  }

  stop(): Promise<void> {
    return this.scheduler.stop();
  }

  ponderhit(): void {
    this.scheduler.ponderhit();
  }

  private async search(search: number, input: PositionInput, limits: Limits, isFollowed: boolean): Promise<Analysis> {
    checkLimits(limits);
    const job = new Job(limits);
    this.searches.set(search, job);
    try {
      return await this.scheduler.runJob(job, async (core) => {
        const root = core.readRoot(input);
        const result = await core.search(root, job, (progress) => {
          if (isFollowed) this.onProgress(search, describeProgress(root, progress));
        });
        return describeProgress(root, result);
      });
    } finally {
      this.searches.delete(search);
    }
  }
}
