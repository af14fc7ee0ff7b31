import { isBounded } from './limits.ts';
import type { Limits } from './types.ts';

/** A long task, which can be told to stop from the moment it is asked for: while it waits, runs or holds its result. */
export class Job {
  readonly limits: Limits;
  /** Whether only `stop` is meant to end it. */
  readonly isOpenEnded: boolean;
  /** An analysis looks for the truth, whatever the level. */
  readonly isAnalysis: boolean;
  isStopped = false;
  isPondering: boolean;
  /** Told of `stop` and `ponderhit` while the job runs. */
  listener: { stop(): void; ponderhit(): void } | undefined;

  constructor(limits: Limits, isAnalysis = false) {
    this.limits = limits;
    this.isOpenEnded = limits.infinite === true || !isBounded(limits);
    this.isAnalysis = isAnalysis || this.isOpenEnded;
    this.isPondering = limits.ponder ?? false;
  }

  /** Whether a result must be kept back even though the search is over. */
  private get isHeld(): boolean {
    return !this.isStopped && (this.isPondering || this.limits.infinite === true);
  }

  get isEndless(): boolean {
    return this.isHeld || !isBounded(this.limits);
  }

  stop(): void {
    this.isStopped = true;
    this.listener?.stop();
  }

  ponderhit(): void {
    if (!this.isPondering) return;
    this.isPondering = false;
    this.listener?.ponderhit();
  }

  async untilReleased(): Promise<void> {
    while (this.isHeld) {
      await new Promise<void>((resolve) => {
        this.listener = { stop: resolve, ponderhit: resolve };
      });
    }
  }
}
