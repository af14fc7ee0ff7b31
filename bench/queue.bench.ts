// A match on a queue: how it scales from one worker to two, and the coordinator's processor time for each game.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Bench } from 'tinybench';
import { runPlan } from '../js/match/match.ts';
import { type MatchSettings, planOf } from '../js/match/settings.ts';
import { JOBS_AHEAD } from '../js/queue/coordinator.ts';
import { QueueVenue } from '../js/queue/games.ts';
import { startRedis } from '../test/queue/redis.ts';
import { TANDEM } from './support/dist.ts';
import { processorTime } from './support/processor.ts';
import { rounded } from './support/report.ts';

const TARGET_SPEEDUP = 1.8;
/** These games start the engines, and are not timed. */
const WARM_UP = 4;
const openings = [...'abcdefgh'].map((file) => ({ moves: [`${file}3`] }));
const server = await startRedis();
const workers: ReturnType<typeof spawn>[] = [];

async function addWorker(): Promise<void> {
  const worker = spawn(process.execPath, [TANDEM, 'worker', '--queue', server.address]);
  workers.push(worker);
  await once(worker.stderr, 'data');
}

async function gamesPerSecond(settings: Partial<MatchSettings>): Promise<number> {
  const plan = planOf({ players: [{}, {}], openings, ...settings });
  const ends: number[] = [];
  const onGame = (): unknown => ends.push(performance.now());
  await runPlan(plan, { concurrency: JOBS_AHEAD, onGame }, new QueueVenue(server.address, () => {}));
  return (1000 * (ends.length - WARM_UP)) / (ends[ends.length - 1] - ends[WARM_UP - 1]);
}

const rows: Record<string, object> = {};
const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
const add = (name: string, task: () => Promise<object>): unknown =>
  bench.add(name, async () => Object.assign(rows, { [name]: await task() }), { async: true });

// Games of a fixed length and fixed searches, so that both runs do the same work.
const SEARCHING = { nodes: 10_000, maxMoves: 20, games: 68 };
let alone = 0;
add('one worker', async () => {
  await addWorker();
  alone = await gamesPerSecond(SEARCHING);
  return { 'games a second': rounded(alone) };
});
add('two workers', async () => {
  await addWorker();
  const rate = await gamesPerSecond(SEARCHING);
  return {
    'games a second': rounded(rate),
    speedup: rounded(rate / alone),
    target: TARGET_SPEEDUP,
    met: rate / alone >= TARGET_SPEEDUP,
  };
});
// From start to end, so that connecting and the jobs that are queued ahead count too.
add('coordinator', async () => {
  const [games, start] = [600, processorTime()];
  await gamesPerSecond({ depth: 1, maxMoves: 20, games });
  return { 'ms a game': rounded((processorTime() - start) / games) };
});

try {
  await bench.run();
  console.table(rows);
} finally {
  await Promise.all(workers.map((worker) => worker.kill() && once(worker, 'exit')));
  await server.stop();
}
