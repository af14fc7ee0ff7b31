// What coordinators and workers agree on.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { VERSION } from '../core/version.ts';
import { locateAssets } from '../engine/assets.ts';
import type { QueueError } from './errors.ts';

export const QUEUE_NAME = 'tandem';
/** Milliseconds between the checks that each side makes on the other. */
export const PULSE = 2000;

export type JobKind = 'game' | 'review' | 'samples';

export interface JobData {
  build: string;
  /** Names one coordinator's process. */
  run: string;
  task: unknown;
}

/** With neither field, the job was given up, and is queued again if anybody still wants it. */
export interface JobOutcome {
  value?: unknown;
  error?: Pick<QueueError, 'code' | 'message'>;
}

/** Exists for as long as the run's coordinator wants its jobs done. */
export const runKey = (run: string): string => `${QUEUE_NAME}:run:${run}`;

/** The release, and a digest of the engine's code and networks. */
export async function buildId(): Promise<string> {
  const digest = createHash('sha256');
  for (const address of Object.values(locateAssets())) digest.update(await readFile(new URL(address)));
  return `${VERSION}+${digest.digest('hex').slice(0, 12)}`;
}
