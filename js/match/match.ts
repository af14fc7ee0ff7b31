import { checkOptions, refuseOption } from '../engine/values.ts';
import { checkInteger } from './check.ts';
import type { GameRecord, GameSummary } from './job.ts';
import { checkOpenings, scheduleOf } from './schedule.ts';
import { MAX_CONCURRENCY, type MatchSettings, type Plan, planOf } from './settings.ts';
import { type MatchReport, Standings } from './standings.ts';
import { LocalVenue, type Venue } from './venue.ts';

export interface RunOptions {
  /** How many games are played at once. */
  concurrency?: number;
  /** The games that an earlier run with the same settings finished. They are counted, and not played again. */
  finished?: Iterable<GameSummary>;
  /** Ends the engines and rejects the match. Games in progress are dropped. */
  signal?: AbortSignal;
  /** Called when the engines have started. */
  onStart?(report: MatchReport): void;
  /** Called as each game finishes. If it throws or rejects, so does the match. */
  onGame?(game: GameRecord, report: MatchReport): unknown;
}

export type MatchOptions = MatchSettings & RunOptions;

/** Plays a match or tournament. By the time that it settles, every engine has ended. */
export async function match(options: MatchOptions): Promise<MatchReport> {
  checkOptions(options);
  const { concurrency, finished, signal, onStart, onGame, ...settings } = options;
  return runPlan(planOf(settings), options);
}

export async function runPlan(plan: Plan, options: RunOptions, venue: Venue = new LocalVenue()): Promise<MatchReport> {
  const { concurrency = 1, finished = [], signal, onStart, onGame } = options;
  checkInteger('concurrency', concurrency, 1, MAX_CONCURRENCY);
  await checkOpenings(plan);
  const standings = new Standings(plan);
  for (const game of finished) {
    if (!standings.expects(game)) refuseOption(`The finished game with id ${game.id} is not one of this match's`);
    standings.add(game);
  }

  let report = standings.report();
  const jobs = scheduleOf(plan);
  // Aborted with the first error, or with the report once an SPRT has decided.
  const over = new AbortController();
  const abort = (): void => over.abort(signal?.reason);
  over.signal.addEventListener('abort', () => void venue.close());

  async function playGames(): Promise<void> {
    for (const job of jobs) {
      if (standings.has(job.id)) continue;
      const game = await venue.play(job);
      if (over.signal.aborted || report.sprt?.accepted) return;
      standings.add(game);
      report = standings.report();
      await onGame?.(game, report);
      if (report.sprt?.accepted) over.abort(report);
    }
  }

  const settle = (tasks: Promise<void>[]): Promise<unknown> =>
    Promise.all(tasks.map((task) => task.catch((error) => over.abort(error))));

  signal?.throwIfAborted();
  if (report.sprt?.accepted) return report;
  signal?.addEventListener('abort', abort);
  try {
    await settle([venue.prepare(plan)]);
    over.signal.throwIfAborted();
    onStart?.(report);
    await settle(Array.from({ length: concurrency }, playGames));
    if (over.signal.reason !== report) over.signal.throwIfAborted();
    return report;
  } finally {
    signal?.removeEventListener('abort', abort);
    await venue.close();
  }
}
