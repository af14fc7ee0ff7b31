import { SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import { runPlan } from '../match/match.ts';
import { readOpenings } from '../match/openings.ts';
import type { PlayerOptions } from '../match/player.ts';
import { type MatchSettings, type Plan, planOf } from '../match/settings.ts';
import type { MatchReport } from '../match/standings.ts';
import { JOBS_AHEAD } from '../queue/coordinator.ts';
import { QueueVenue } from '../queue/games.ts';
import { checkUsage } from './arguments.ts';
import { readText } from './input.ts';
import { PARTNER_TO_COME } from './match-arguments.ts';
import { MatchFiles } from './match-files.ts';
import { formatProgress, formatReport } from './match-report.ts';
import { stopSignal } from './signals.ts';

export interface MatchFlags extends Omit<MatchSettings, 'players' | 'openings' | 'options' | 'tournament'> {
  option?: Record<string, string>;
  openings?: string;
  plies?: number;
  gauntlet?: boolean;
  concurrency?: number;
  queue?: string;
  pgn?: string;
  resume?: boolean;
  json?: boolean;
}

/** Milliseconds between progress lines, where they go to a log and not to a terminal. */
const LOG_INTERVAL = 15_000;

function planFrom(players: PlayerOptions[], flags: MatchFlags, command: Command): Plan {
  const { option, gauntlet, openings, plies, concurrency, queue, pgn, resume, json, ...settings } = flags;
  if (players.at(-1)?.partner === PARTNER_TO_COME) command.error('error: + needs an engine after it');
  if (resume && !pgn) command.error('error: --resume needs --pgn');
  if (plies !== undefined && !openings) command.error('error: --plies needs --openings');
  const tournament = gauntlet ? 'gauntlet' : 'round-robin';
  return checkUsage(command, () => planOf({ ...settings, players, options: option, tournament }));
}

function progressLine(plan: Plan): SingleBar {
  return new SingleBar({
    format: plan.sprt ? 'Game {value}  {standing}' : '{bar} {value}/{total}  {standing}  {eta_formatted} left',
    barsize: 10,
    etaBuffer: 50,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_INTERVAL,
  });
}

/** Plays the match. A signal ends it in good order, with the report so far. */
async function play(plan: Plan, flags: MatchFlags, files: MatchFiles | undefined): Promise<MatchReport | undefined> {
  const progress = progressLine(plan);
  const signal = stopSignal();
  const venue = flags.queue === undefined ? undefined : new QueueVenue(flags.queue, console.error);
  let latest: MatchReport | undefined;
  try {
    return await runPlan(
      plan,
      {
        concurrency: flags.concurrency ?? (venue && JOBS_AHEAD),
        finished: files?.finished,
        signal,
        onStart(report) {
          latest = report;
          progress.start(report.planned, report.games, { standing: formatProgress(report) });
        },
        onGame(game, report) {
          files?.save(game);
          latest = report;
          if (flags.json) console.log(JSON.stringify({ type: 'game', ...game }));
          progress.update(report.games, { standing: formatProgress(report) });
        },
      },
      venue,
    );
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = signal.reason;
    return latest;
  } finally {
    progress.stop();
  }
}

export async function runMatch(players: PlayerOptions[], flags: MatchFlags, command: Command): Promise<void> {
  const plan = planFrom(players, flags, command);
  if (flags.openings !== undefined) plan.openings = await readOpenings(await readText(flags.openings), flags);
  const files = flags.pgn === undefined ? undefined : await MatchFiles.open(flags.pgn, plan, flags.resume ?? false);
  try {
    if (flags.resume) console.error(`Resuming after ${files?.finished.length} games`);
    const report = await play(plan, flags, files);
    if (report) console.log(flags.json ? JSON.stringify({ type: 'report', ...report }) : formatReport(report));
    if (process.exitCode) console.error(`Interrupted.${files ? ' Add --resume to the same command to go on.' : ''}`);
  } finally {
    files?.close();
  }
}
