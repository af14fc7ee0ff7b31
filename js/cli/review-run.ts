import { writeFile } from 'node:fs/promises';
import { format, parse, resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import { messageOf, OptionError, quote, TandemError } from '../core/errors.ts';
import { queueRunner } from '../queue/reviews.ts';
import { ReviewError } from '../review/errors.ts';
import { reviewGraph } from '../review/graph.ts';
import { type ReviewFailure, type ReviewGamesOptions, reviewGames, reviewWith } from '../review/many.ts';
import type { Review } from '../review/types.ts';
import { errorFields, print } from './output.ts';
import { stopSignal } from './signals.ts';
import { streamFile } from './stream.ts';

export interface ReviewFlags extends Omit<ReviewGamesOptions, 'signal' | 'onProgress'> {
  json?: boolean;
  svg?: string;
  queue?: string;
}

/** A review reads four times as many games ahead, which makes a queue's usual 256 jobs. */
const QUEUE_CONCURRENCY = 64;

function toJson(result: Review | ReviewFailure): object {
  return result.error ? { tags: result.tags, error: errorFields(result.error) } : result;
}

async function saveGraph(review: Review, firstFile: string, game: number, source: string): Promise<void> {
  const { dir, name, ext } = parse(firstFile);
  const file = game === 1 ? firstFile : format({ dir, name: `${name}-${game}`, ext });
  if (resolve(file) === resolve(source)) throw new OptionError('invalid-option', '--svg would overwrite the games');
  await writeFile(file, reviewGraph(review)).catch((cause) => {
    throw new TandemError('file-unavailable', `Could not write ${quote(file)}: ${messageOf(cause)}`, { cause });
  });
}

export async function runReview(file: string, { json, svg, queue, ...flags }: ReviewFlags): Promise<void> {
  const runner = queue === undefined ? undefined : await queueRunner(queue, flags.network?.toString(), console.error);
  const concurrency = runner && QUEUE_CONCURRENCY;
  const bar = new SingleBar({
    format: 'Game {game} {bar} {value}/{total}',
    barsize: 20,
    clearOnComplete: true,
    linewrap: true,
  });
  const signal = stopSignal();
  let games = 0;
  let failures = 0;
  // The bar follows the game that is to be printed next.
  const onProgress: ReviewGamesOptions['onProgress'] = ({ game, done, total }) => {
    if (game !== games) return;
    if (bar.isActive) bar.update(done);
    else bar.start(total, done, { game: game + 1 });
  };

  try {
    const options = { concurrency, ...flags, signal, onProgress };
    const source = streamFile(file);
    for await (const result of runner ? reviewWith(runner, source, options) : reviewGames(source, options)) {
      bar.stop();
      games++;
      if (result.error) failures++;
      if (json) await print(`${JSON.stringify(toJson(result))}\n`);
      else if (result.error) console.error(`Game ${games}: ${result.error.message}`);
      else await print(result.pgn);
      if (svg !== undefined && !result.error) await saveGraph(result, svg, games, file);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    bar.stop();
    await runner?.close();
    // An open pipe would keep the process alive.
    if (file === '-') process.stdin.destroy();
  }
  if (games === 0 && !signal.aborted) throw new ReviewError('no-games', `There is no game in ${quote(file)}`);
  console.error(`${games - failures} reviewed, ${failures} refused${signal.aborted ? ', then interrupted' : ''}`);
  if (signal.aborted) process.exitCode = signal.reason;
  else if (failures > 0) process.exitCode = 1;
}
