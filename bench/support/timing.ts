import { Bench, type Fn, type FnOptions, type Statistics } from 'tinybench';

/** Statistics, in milliseconds, of exactly `runs` runs after one to warm up. */
export async function time(runs: number, task: Fn, hooks: FnOptions = {}): Promise<Statistics> {
  const bench = new Bench({ time: 0, iterations: runs, warmupTime: 0, warmupIterations: 1, throws: true });
  const [{ result }] = await bench.add('task', task, { ...hooks, async: true }).run();
  if (result.state !== 'completed') throw new Error(`The benchmark was ${result.state}`);
  return result.latency;
}
