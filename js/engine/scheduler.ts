import type { EngineCore } from './core.ts';
import type { Job } from './job.ts';

export type Task<Result> = (core: EngineCore) => Result | Promise<Result>;

/** Gives the engine to one task at a time, in the order asked, and passes `stop` and `ponderhit` ahead of the queue. */
export class Scheduler {
  readonly core: Promise<EngineCore>;
  private tail: Promise<unknown>;
  /** The unfinished jobs, oldest first, each with the end of all the work ahead of it. */
  private readonly jobs = new Map<Job, Promise<unknown>>();
  /** Only the newest job can be endless, since each job ends the one before. */
  private newest: Job | undefined;

  /** If `core` fails to load, every task fails with the reason. */
  constructor(core: Promise<EngineCore>) {
    this.core = core;
    this.tail = core.catch(() => {});
  }

  run<Result>(task: Task<Result>): Promise<Result> {
    const result = this.tail.then(async () => task(await this.core));
    this.tail = result.catch(() => {});
    return result;
  }

  /** Like `run`, but goes ahead of a long job. The task must be safe in the middle of a search. */
  async runSoon(task: Task<void>): Promise<void> {
    await this.interject(async () => task(await this.core));
  }

  runJob<Result>(job: Job, task: Task<Result>): Promise<Result> {
    this.stopEndless();
    this.newest = job;
    this.jobs.set(job, this.tail);
    const result = this.run(task);
    this.tail = this.tail.then(() => this.jobs.delete(job));
    return result;
  }

  /** Whether a task asked for now might wait long. */
  get isBusy(): boolean {
    return this.aheadOfLongJob() !== undefined;
  }

  /** Runs `reply` in its turn, or as soon as that turn is held up by a job. It runs even if the core did not load. */
  interject<Result>(reply: () => Result | Promise<Result>): Promise<Result> {
    const ahead = this.aheadOfLongJob();
    const result = (ahead ?? this.tail).then(reply);
    if (!ahead) this.tail = result.catch(() => {});
    return result;
  }

  async whenIdle(): Promise<void> {
    await this.tail;
  }

  /** Stops the jobs asked for so far, and resolves when they are over. */
  stop(isChosen: (job: Job) => boolean = () => true): Promise<void> {
    for (const job of this.jobs.keys()) if (isChosen(job)) job.stop();
    return this.whenIdle();
  }

  stopEndless(): void {
    if (this.newest?.isEndless && this.jobs.has(this.newest)) this.newest.stop();
  }

  ponderhit(): void {
    if (this.newest && this.jobs.has(this.newest)) this.newest.ponderhit();
  }

  /** A job that has been stopped is no longer long. */
  private aheadOfLongJob(): Promise<unknown> | undefined {
    for (const [job, ahead] of this.jobs) if (!job.isStopped) return ahead;
    return undefined;
  }
}
