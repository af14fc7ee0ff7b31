// Both ends of a review on a queue.
import type { PlayerOptions } from '../match/player.ts';
import type { ReviewJob } from '../review/job.ts';
import type { JobRunner } from '../review/many.ts';
import { ReviewPool } from '../review/pool.ts';
import type { Log } from './connection.ts';
import { Coordinator } from './coordinator.ts';
import { findNetwork } from './roster.ts';
import type { Handler } from './worker.ts';

interface ReviewTask {
  job: ReviewJob;
  /** The name that the workers have for it. */
  network: string | undefined;
}

/** Has the workers of a queue review games. */
export async function queueRunner(address: string, network: string | undefined, log: Log): Promise<JobRunner> {
  const coordinator = await Coordinator.open(address, log);
  return { run: (job) => coordinator.run('review', { job, network }), close: () => coordinator.close() };
}

export function reviewHandler(roster: readonly PlayerOptions[]): Handler {
  let pool: ReviewPool | undefined;
  return {
    async run({ job, network }: ReviewTask): Promise<unknown> {
      pool ??= new ReviewPool(1, { network: network === undefined ? undefined : findNetwork(roster, network) });
      return pool.run(job, {});
    },
    close: async () => pool?.close(),
  };
}
