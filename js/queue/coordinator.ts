import { randomUUID } from 'node:crypto';
import type { Queue, QueueEvents } from 'bullmq';
import { messageOf } from '../core/errors.ts';
import { briefly, type Connection, connect, type Log } from './connection.ts';
import { QueueError } from './errors.ts';
import { buildId, type JobData, type JobKind, type JobOutcome, PULSE, QUEUE_NAME, runKey } from './protocol.ts';

/** How many jobs a run keeps on the queue, unless told otherwise. */
export const JOBS_AHEAD = 256;
/** Seconds for which the jobs of a coordinator that has died are still done. */
const RUN_SECONDS = 15;
/** Results travel as events, so this bounds the server's memory. A result that is lost is worked out again. */
const EVENTS_KEPT = 4096;

interface Pending {
  kind: JobKind;
  task: unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/**
 * Has jobs done by the workers of a queue. Only this process knows which jobs are still wanted, so each settles exactly
 * once, however often it is done and whatever the server forgets.
 */
export class Coordinator {
  private readonly connection: Connection;
  private readonly build: string;
  private readonly runId = randomUUID();
  private readonly queue: Queue<JobData>;
  private readonly events: QueueEvents;
  private readonly pending = new Map<string, Pending>();
  private jobs = 0;
  private timer: NodeJS.Timeout | undefined;
  private closing: Promise<void> | undefined;

  static async open(address: string, log: Log): Promise<Coordinator> {
    const build = await buildId();
    const connection = await connect(address, log);
    log(`Queueing jobs at ${connection.label}, for "tandem worker" to take`);
    return new Coordinator(connection, build);
  }

  private constructor(connection: Connection, build: string) {
    const { bullmq, redis } = connection;
    this.connection = connection;
    this.build = build;
    this.queue = new bullmq.Queue(QUEUE_NAME, {
      connection: redis,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: EVENTS_KEPT } },
    });
    // From the start of the stream, since a job may finish before the first read.
    this.events = new bullmq.QueueEvents(QUEUE_NAME, { connection: redis, lastEventId: '0-0' });
    this.events.on('completed', ({ jobId, returnvalue }) => this.settle(jobId, returnvalue as JobOutcome));
    this.events.on('failed', ({ jobId, failedReason }) =>
      this.settle(jobId, { error: { code: 'job-failed', message: `A job failed: ${failedReason}` } }),
    );
    // The connection reports outages.
    this.queue.on('error', () => {});
    this.events.on('error', () => {});
    void this.pulse();
  }

  run<Result>(kind: JobKind, task: unknown): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.closing) throw new DOMException('The run is over', 'AbortError');
      const id = `${this.runId}-${this.jobs++}`;
      this.pending.set(id, { kind, task, resolve, reject });
      this.add(id).catch((error) => this.fail(error));
    });
  }

  /** Rejects the jobs that are left, takes them off the queue, and stops the workers that are doing any. */
  close(): Promise<void> {
    this.closing ??= this.leave();
    return this.closing;
  }

  private async leave(): Promise<void> {
    const { redis } = this.connection;
    const left = [...this.pending.keys()];
    clearTimeout(this.timer);
    this.rejectAll(new DOMException('The run is over', 'AbortError'));
    await briefly(Promise.all([redis.del(runKey(this.runId)), ...left.map((id) => this.queue.remove(id))]));
    await briefly(Promise.all([this.events.close(), this.queue.close()]));
    redis.disconnect();
  }

  private async add(id: string): Promise<void> {
    const job = this.pending.get(id);
    if (job) await this.queue.add(job.kind, { build: this.build, run: this.runId, task: job.task }, { jobId: id });
  }

  private settle(id: string, { value, error }: JobOutcome): void {
    const job = this.pending.get(id);
    if (!job || (value === undefined && !error)) return;
    this.pending.delete(id);
    if (error) job.reject(new QueueError(error.code, error.message));
    else job.resolve(value);
  }

  /** Says that the run is alive, and queues again any job that has gone without a result. */
  private async pulse(): Promise<void> {
    const { redis } = this.connection;
    try {
      const ids = [...this.pending.keys()];
      await redis.set(runKey(this.runId), '', 'EX', RUN_SECONDS);
      const found = await Promise.all(ids.map((id) => redis.exists(this.queue.toKey(id))));
      await Promise.all(ids.map((id, index) => found[index] || this.add(id)));
    } catch (error) {
      this.fail(error);
    }
    if (!this.closing) this.timer = setTimeout(() => this.pulse(), PULSE);
  }

  /** An outage passes, and the next pulse mends what it did. A refusal, such as for lack of memory or rights, does not. */
  private fail(error: unknown): void {
    const reason = messageOf(error);
    if ((error as Error).name !== 'ReplyError' || /^(LOADING|BUSY)/.test(reason)) return;
    this.rejectAll(new QueueError('queue-unavailable', `The queue at ${this.connection.label} refused: ${reason}`));
  }

  private rejectAll(error: Error): void {
    for (const { reject } of this.pending.values()) reject(error);
    this.pending.clear();
  }
}
