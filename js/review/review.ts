import { createEngine, type EngineOptions } from '../engine/create.ts';
import { checkOptions, givenEntries, refuseValue } from '../engine/values.ts';
import { type ReadOptions, type ReviewInput, readGame } from './input.ts';
import { makeJob, runJob } from './job.ts';
import { limitsOf } from './limits.ts';
import type { Review, ReviewLimits, Watch } from './types.ts';

export interface ReviewOptions
  extends ReviewLimits,
    Watch,
    ReadOptions,
    Pick<EngineOptions, 'assets' | 'network' | 'hash'> {}

const NAMES: readonly (keyof ReviewOptions)[] = [
  'nodes',
  'depth',
  'movetime',
  'signal',
  'onProgress',
  'language',
  'variant',
  'rules',
  'dropRestriction',
  'rulesUrl',
  'assets',
  'network',
  'hash',
];

export function checkReviewOptions(options: { onProgress?: unknown }, otherNames: readonly string[] = []): void {
  checkOptions(options);
  givenEntries(options, [...NAMES, ...otherNames]);
  const { onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function') refuseValue('onProgress', 'a function', onProgress);
}

/** Scores and judges every move of one game, on an engine of its own. */
export async function review(input: ReviewInput, options: ReviewOptions = {}): Promise<Review> {
  checkReviewOptions(options);
  const { assets, network, hash, signal, rulesUrl } = options;
  const limits = limitsOf(options);
  const job = await makeJob(await readGame(input, options), limits, rulesUrl);
  const engine = await createEngine({ variant: job.game.variant, assets, network, hash, signal });
  try {
    return await runJob(job, engine, options);
  } finally {
    await engine.dispose();
  }
}
