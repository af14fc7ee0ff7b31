import { coreCount } from '#platform';
import type { TandemError } from '../core/errors.ts';
import { checkValue } from '../engine/values.ts';
import { type AnyRecord, readAnyPgn } from '../notation/any-pgn.ts';
import type { TextSource } from '../notation/text.ts';
import { ReviewError } from './errors.ts';
import { makeJob, type ReviewJob } from './job.ts';
import { limitsOf, MAX_CONCURRENCY } from './limits.ts';
import { mapInOrder } from './order.ts';
import { ReviewPool } from './pool.ts';
import { checkReviewOptions, type ReviewOptions } from './review.ts';
import type { Review, ReviewProgress, Watch } from './types.ts';

/** Reading ahead keeps every engine busy while a long game holds up the results behind it. */
const GAMES_AHEAD_EACH = 4;

const usualConcurrency = (): number => Math.min(coreCount(), MAX_CONCURRENCY);

export interface ReviewGamesOptions extends Omit<ReviewOptions, 'onProgress'> {
  /** How many games are reviewed at once. Default: one for each core. */
  concurrency?: number;
  /** Called after each position. `game` counts from 0. */
  onProgress?(progress: ReviewProgress & { game: number }): void;
}

/** A game that could not be read or is too long, with the tags that were read. */
export interface ReviewFailure {
  tags: Record<string, string>;
  error: TandemError;
}

/** Whatever gets jobs done: engines on this machine, or a queue. */
export interface JobRunner {
  run(job: ReviewJob, watch: Watch): Promise<Review>;
  close(): Promise<void>;
}

/** Closes the runner at the end. */
export async function* reviewWith(
  runner: JobRunner,
  source: TextSource,
  options: ReviewGamesOptions,
): AsyncGenerator<Review | ReviewFailure, void> {
  const { concurrency = usualConcurrency(), signal, onProgress } = options;
  const limits = limitsOf(options);

  async function reviewOne(game: AnyRecord, index: number): Promise<Review | ReviewFailure> {
    if (game.error) return game;
    const job = await makeJob(game, limits, options.rulesUrl).catch((error) => {
      if (error instanceof ReviewError) return error;
      throw error;
    });
    if (job instanceof ReviewError) return { tags: game.tags, error: job };
    return runner.run(job, { signal, onProgress: (progress) => onProgress?.({ ...progress, game: index }) });
  }

  try {
    yield* mapInOrder(readAnyPgn(source, options), reviewOne, GAMES_AHEAD_EACH * concurrency, signal);
  } finally {
    await runner.close();
  }
}

/**
 * Reviews each game of a PGN or BPGN file, several at once, and yields the reviews in the order of the file. A game that cannot
 * be reviewed is yielded as `{ tags, error }`, and the rest go on. Leaving the loop ends the work.
 */
export async function* reviewGames(
  source: TextSource,
  options: ReviewGamesOptions = {},
): AsyncGenerator<Review | ReviewFailure, void> {
  checkReviewOptions(options, ['concurrency']);
  const { concurrency = usualConcurrency(), assets, network, hash } = options;
  checkValue('concurrency', { kind: 'spin', min: 1, max: MAX_CONCURRENCY }, concurrency);
  yield* reviewWith(new ReviewPool(concurrency, { assets, network, hash }), source, options);
}
