import { Bench } from 'tinybench';

const ROUNDS = 5;

/**
 * Each task's best rate, in units a second. A task returns how many units it did. The tasks take turns, so that a
 * busy spell on the machine does not fall on one alone.
 */
export async function measureRates<Name extends string>(
  tasks: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const rates: Record<string, number> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, task] of Object.entries<() => number | Promise<number>>(tasks)) {
      let units = 0;
      const bench = new Bench({ time: 200, iterations: 1, warmup: false, throws: true });
      bench.add(name, async () => {
        units = await task();
      });
      const [{ result }] = await bench.run();
      if (result.state !== 'completed') throw new Error(`${name} did not complete`);
      rates[name] = Math.max(rates[name] ?? 0, (units * 1000) / result.latency.min);
    }
  }
  return rates;
}
