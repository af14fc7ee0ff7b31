import { Bench, type Fn, type FnOptions, type Statistics, type Task } from 'tinybench';

function latencyOf({ result }: Task): Statistics {
  if (result.state !== 'completed') throw new Error(`The benchmark was ${result.state}`);
  return result.latency;
}

/** Statistics, in milliseconds, of exactly `runs` runs after one to warm up. */
export async function time(runs: number, task: Fn, hooks: FnOptions = {}): Promise<Statistics> {
  const bench = new Bench({ time: 0, iterations: runs, warmupTime: 0, warmupIterations: 1, throws: true });
  const [completed] = await bench.add('task', task, { ...hooks, async: true }).run();
  return latencyOf(completed);
}

/** The median time of each task over an odd number of rounds. They take turns, so that a change in load falls on all. */
export async function timeInTurn(rounds: number, tasks: [Fn, FnOptions?][]): Promise<number[]> {
  const bench = new Bench({ time: 0, iterations: 1, warmup: false, throws: true });
  for (const [index, [task, hooks]] of tasks.entries()) bench.add(String(index), task, { ...hooks, async: true });
  const samples: number[][] = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    bench.reset();
    for (const [index, task] of (await bench.run()).entries()) samples[index].push(latencyOf(task).mean);
  }
  return samples.map((times) => times.sort((a, b) => a - b)[rounds >> 1]);
}
