import type { Command } from 'commander';
import { type PlayerOptions, resolvePlayers } from '../match/player.ts';
import { gameHandler } from '../queue/games.ts';
import { reviewHandler } from '../queue/reviews.ts';
import { sampleHandler } from '../queue/samples.ts';
import { serve } from '../queue/worker.ts';
import { checkUsage } from './arguments.ts';
import { LIMIT_SETTINGS } from './match-arguments.ts';
import { stopSignal } from './signals.ts';

export interface WorkerFlags {
  queue: string;
  concurrency?: number;
}

function checkRoster(roster: PlayerOptions[], command: Command): void {
  if (roster.some((engine) => ['partner', ...LIMIT_SETTINGS].some((setting) => setting in engine)))
    command.error('error: limits and partners come with each job, so give them to "tandem match"');
  if (roster.some(({ command, name }) => !command && (name ?? 'tandem') === 'tandem'))
    command.error('error: a worker always has the plain "tandem". Give one with settings of its own another name=');
  // The checks are those of a match, which has at least two players.
  checkUsage(command, () => resolvePlayers([{}, {}, ...roster], {}));
}

export async function runWorker(roster: PlayerOptions[], flags: WorkerFlags, command: Command): Promise<void> {
  checkRoster(roster, command);
  await serve({
    address: flags.queue,
    concurrency: flags.concurrency ?? 1,
    handlers: {
      game: () => gameHandler(roster),
      review: () => reviewHandler(roster),
      samples: () => sampleHandler(roster),
    },
    signal: stopSignal(),
    log: console.error,
  });
}
