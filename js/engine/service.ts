import { Job } from './job.ts';
import { checkLimits, isBounded } from './limits.ts';
import type { Scheduler } from './scheduler.ts';
import { type Report, SEARCHES, type SearchKind } from './searches.ts';
import { readTalk } from './team/conversation.ts';
import type { EngineStatus, Limits, PositionInput, Settings } from './types.ts';

const DEFAULT_MOVETIME = 1000;

/** The typed face of the engine, as the client calls it across the worker boundary. Callers number their searches. */
export class EngineService {
  private readonly scheduler: Scheduler;
  private readonly onProgress: (search: number, report: Report) => void;
  private readonly searches = new Map<number, Job>();

  constructor(scheduler: Scheduler, onProgress: (search: number, report: Report) => void) {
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

  bestMove(search: number, kind: SearchKind, input: PositionInput, limits: Limits): Promise<Report> {
    const needsLimit = !isBounded(limits) && !limits.infinite;
    return this.search(search, kind, input, needsLimit ? { ...limits, movetime: DEFAULT_MOVETIME } : limits);
  }

  analyse(search: number, kind: SearchKind, input: PositionInput, limits: Limits): Promise<Report> {
    return this.search(search, kind, input, limits, (report) => this.onProgress(search, report));
  }

  tell(text: string): Promise<void> {
    const talk = readTalk(text);
    return this.scheduler.runSoon((core) => core.hear(talk));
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

  private async search(
    search: number,
    kind: SearchKind,
    input: PositionInput,
    limits: Limits,
    follow?: (report: Report) => void,
  ): Promise<Report> {
    checkLimits(limits);
    const job = new Job(limits, follow !== undefined);
    this.searches.set(search, job);
    try {
      return await this.scheduler.runJob<Report>(job, (core) => SEARCHES[kind](core, input, job, follow));
    } finally {
      this.searches.delete(search);
    }
  }
}
