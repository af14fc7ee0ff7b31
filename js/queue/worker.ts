import { once } from 'node:events';
import { hostname } from 'node:os';
import type { Job } from 'bullmq';
import { messageOf, quote } from '../core/errors.ts';
import { briefly, connect, type Log } from './connection.ts';
import { QueueError, refuseJob } from './errors.ts';
import { buildId, type JobData, type JobKind, type JobOutcome, PULSE, QUEUE_NAME, runKey } from './protocol.ts';

/** Does one kind of job for one run, a job at a time, and keeps its engines in between. */
export interface Handler {
  /** The task comes from the queue, so it is checked as any input is. */
  run(task: never): Promise<unknown>;
  /** A job in progress rejects. */
  close(): Promise<void>;
}

export interface WorkerSettings {
  address: string;
  concurrency: number;
  handlers: Record<JobKind, () => Handler>;
  /** Gives up the jobs in progress, which other workers then do, and ends the worker. */
  signal: AbortSignal;
  log: Log;
}

/** Milliseconds of silence after which a worker's jobs go to others. */
const LOCK_MILLISECONDS = 15_000;
/** A job that has outlived so many workers is taken to be what kills them. */
const MOST_STALLS = 10;

interface Desk {
  run: string;
  handler: Handler;
  isBusy: boolean;
}

/** The handlers that are open: at most one for each job that may be done at once. */
class Desks {
  private readonly open = new Set<Desk>();
  private readonly settings: WorkerSettings;

  constructor(settings: WorkerSettings) {
    this.settings = settings;
  }

  get runs(): Set<string> {
    return new Set([...this.open].map(({ run }) => run));
  }

  /** Resolves with nothing if the job's desk was cleared under it. */
  async work(kind: JobKind, { run, task }: JobData): Promise<unknown> {
    const desk = this.take(kind, run);
    try {
      const value = await desk.handler.run(task as never);
      desk.isBusy = false;
      return this.open.has(desk) ? value : undefined;
    } catch (error) {
      if (!this.open.has(desk)) return undefined;
      await this.clear((other) => other === desk);
      throw error;
    }
  }

  async clear(isChosen: (desk: Desk) => boolean): Promise<void> {
    const chosen = [...this.open].filter(isChosen);
    for (const desk of chosen) this.open.delete(desk);
    await Promise.allSettled(chosen.map(({ handler }) => handler.close()));
  }

  private take(kind: JobKind, run: string): Desk {
    const { handlers, concurrency } = this.settings;
    const free = [...this.open].filter(({ isBusy }) => !isBusy);
    let desk = free.find((other) => other.run === run);
    if (!desk) {
      if (!Object.hasOwn(handlers, kind)) refuseJob(`It knows no job of the kind ${quote(kind)}`);
      if (this.open.size >= concurrency) void this.clear((other) => other === free[0]);
      desk = { run, handler: handlers[kind](), isBusy: true };
      this.open.add(desk);
    }
    desk.isBusy = true;
    return desk;
  }
}

/** Takes jobs from the queue until the signal is aborted. */
export async function serve(settings: WorkerSettings): Promise<void> {
  const { address, concurrency, signal, log } = settings;
  const build = await buildId();
  const { bullmq, redis, label } = await connect(address, log);
  const desks = new Desks(settings);
  let lastComplaint = '';

  async function attempt({ name, data }: Job<JobData>): Promise<JobOutcome> {
    const isWanted = await redis.exists(runKey(data.run)).catch(() => false);
    if (!isWanted || signal.aborted) return {};
    try {
      if (data.build !== build)
        refuseJob(`It has build ${build} of Tandem, and the job is for ${quote(String(data.build))}`);
      return { value: await desks.work(name as JobKind, data) };
    } catch (error) {
      const code = error instanceof QueueError ? error.code : 'job-failed';
      const message = `The worker on ${hostname()} ${code === 'job-refused' ? 'refused' : 'failed at'} a job. ${messageOf(error)}`;
      if (message !== lastComplaint) log(message);
      lastComplaint = message;
      return { error: { code, message } };
    }
  }

  async function dropEndedRuns(): Promise<void> {
    for (const run of desks.runs) if (!(await redis.exists(runKey(run)))) await desks.clear((desk) => desk.run === run);
  }

  const worker = new bullmq.Worker(QUEUE_NAME, attempt, {
    connection: redis,
    concurrency,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: PULSE,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: PULSE,
  });
  // The connection reports outages, and the coordinator queues again whatever they cost.
  worker.on('error', (error) => error.name === 'ReplyError' && log(`The queue at ${label} refused: ${error.message}`));
  const watch = setInterval(() => redis.status === 'ready' && dropEndedRuns().catch(() => {}), PULSE);
  log(`Taking jobs for build ${build} from ${label}, ${concurrency} at a time`);

  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(watch);
  const closed = worker.close();
  await desks.clear(() => true);
  await briefly(closed);
  redis.disconnect();
}
