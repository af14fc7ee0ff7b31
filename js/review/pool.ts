import { EngineError } from '../core/errors.ts';
import type { Engine } from '../engine/client.ts';
import { createEngine, type EngineOptions } from '../engine/create.ts';
import { type ReviewJob, runJob } from './job.ts';
import type { Review, Watch } from './types.ts';

/** Runs jobs, first come first served, on up to `size` engines. They are started as they are needed. */
export class ReviewPool {
  private readonly size: number;
  private readonly options: EngineOptions;
  private isClosed = false;
  private readonly all: Promise<Engine>[] = [];
  private readonly idle: Promise<Engine>[] = [];
  private readonly waiting: ((engine: Promise<Engine>) => void)[] = [];

  constructor(size: number, options: EngineOptions) {
    this.size = size;
    this.options = options;
  }

  run(job: ReviewJob, watch: Watch): Promise<Review> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new EngineError('disposed', 'The review has ended');
      this.waiting.push((starting) => {
        const review = starting.then((engine) => runJob(job, engine, watch));
        review.then(resolve, reject).finally(() => this.offer(starting));
      });
      const engine = this.idle.pop() ?? this.startAnother(job);
      if (engine) this.offer(engine);
    });
  }

  /** Jobs under way and waiting reject. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.all.map(async (engine) => (await engine).dispose()));
  }

  private startAnother({ game }: ReviewJob): Promise<Engine> | undefined {
    if (this.all.length === this.size) return undefined;
    this.all.push(createEngine({ ...this.options, variant: game.variant }));
    return this.all.at(-1);
  }

  private offer(engine: Promise<Engine>): void {
    const next = this.waiting.shift();
    if (next) next(engine);
    else this.idle.push(engine);
  }
}
