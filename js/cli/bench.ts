import { Command } from 'commander';
import { BENCH_DEPTH, benchSummary, MAX_BENCH_DEPTH, runBench } from '../engine/bench.ts';
import { Job } from '../engine/job.ts';
import { integerBetween, jsonOption } from './arguments.ts';

export const bench: Command = new Command('bench')
  .description('run a fixed search, whose node count is the same on every machine')
  .option('--depth <plies>', 'how deep to search each position', integerBetween(1, MAX_BENCH_DEPTH), BENCH_DEPTH)
  .addOption(jsonOption())
  .action(async ({ depth, json }: { depth: number; json?: true }) => {
    const result = await runBench(new Job({ depth }), console.error);
    console.log(json ? JSON.stringify(result) : benchSummary(result));
  });
