import { Command } from 'commander';
import type { PlayerOptions } from '../match/player.ts';
import { MAX_CONCURRENCY } from '../match/settings.ts';
import { integerBetween } from './arguments.ts';
import { collectPlayers } from './match-arguments.ts';
import type { WorkerFlags } from './worker-run.ts';

const ENGINE_HELP = `
A worker runs Tandem and the engines given here, and nothing else. They are written as for "tandem match", and jobs
ask for them by name or by the same command. The password may be in TANDEM_QUEUE_PASSWORD in place of the address.

Example:
  tandem worker --queue redis://10.0.0.5 /usr/games/stockfish name=sf tandem name=new network=new.nnue
  tandem match new sf --queue redis://10.0.0.5 --sprt 0,5 --openings book.epd`;

export const worker: Command = new Command('worker')
  .description('do the jobs that match, review and the data generator put on a queue')
  .argument('[engines...]', 'the engines that jobs may ask for, each followed by its settings', collectPlayers)
  .requiredOption('--queue <address>', 'a Redis or Valkey server: redis://[:password@]host[:port]')
  .option('--concurrency <n>', 'jobs at once (default: 1)', integerBetween(1, MAX_CONCURRENCY))
  .addHelpText('after', ENGINE_HELP)
  .action(async (engines: PlayerOptions[], flags: WorkerFlags, command: Command) => {
    await (await import('./worker-run.ts')).runWorker(engines, flags, command);
  });
