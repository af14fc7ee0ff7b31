import { Bench } from 'tinybench';

/** Runs each task in turn, and gives its median rate in units a second. A task returns how many units it did. */
export async function measureRates<Name extends string>(
  tasks: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const bench = new Bench({ time: 1000, iterations: 3, warmupTime: 300, warmupIterations: 1, throws: true });
  const units: Record<string, number> = {};
  for (const [name, task] of Object.entries<() => number | Promise<number>>(tasks)) {
    bench.add(name, async () => {
      units[name] = await task();
    });
  }
  await bench.run();
  const rates = bench.tasks.map(({ name, result }) => {
    if (result.state !== 'completed') throw new Error(`${name} did not complete`);
    return [name, (units[name] * 1000) / result.latency.p50];
  });
  return Object.fromEntries(rates);
}
