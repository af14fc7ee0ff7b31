import type { Command } from 'commander';
import { OptionError } from '../core/errors.ts';
import { type PlayerOptions, resolvePlayers } from '../match/player.ts';
import { gameHandler } from '../queue/games.ts';
import { reviewHandler } from '../queue/reviews.ts';
import { sampleHandler } from '../queue/samples.ts';
import { serve } from '../queue/worker.ts';
import { LIMIT_SETTINGS, STOP_SIGNALS } from './match-arguments.ts';

export interface WorkerFlags {
  queue: string;
  concurrency?: number;
}

function checkRoster(roster: PlayerOptions[], command: Command): void {
  if (roster.some((engine) => ['partner', ...LIMIT_SETTINGS].some((setting) => setting in engine)))
    command.error('error: limits and partners come with each job, so give them to "tandem match"');
  if (roster.some(({ command, name }) => !command && (name ?? 'tandem') === 'tandem'))
    command.error('error: a worker always has the plain "tandem". Give one with settings of its own another name=');
  try {
    resolvePlayers([{}, {}, ...roster], {});
  } catch (error) {
    if (error instanceof OptionError) command.error(`error: ${error.message}`);
    throw error;
  }
}

export async function runWorker(roster: PlayerOptions[], flags: WorkerFlags, command: Command): Promise<void> {
  checkRoster(roster, command);
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort());
  await serve({
    address: flags.queue,
    concurrency: flags.concurrency ?? 1,
    handlers: {
      game: () => gameHandler(roster),
      review: () => reviewHandler(roster),
      samples: () => sampleHandler(roster),
    },
    signal: stop.signal,
    log: console.error,
  });
}
