// From `stop` to `bestmove`, with no SharedArrayBuffer, after searching for 20 to 60 ms.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import type { Statistics } from 'tinybench';
import { createEngine } from '../js/index.ts';
import { chromiumPath, launchOptions, NO_BROWSER } from '../test/support/browser.ts';
import { serveFolder } from '../test/support/site.ts';
import { DIST } from './support/dist.ts';
import { peerModules } from './support/peers.ts';
import { rounded } from './support/report.ts';
import { time } from './support/timing.ts';
import { UciProcess } from './support/uci-process.ts';

const STOPS = 300;
const TARGET_MS = 10;
const GO = ['position startpos moves e2e4 c7c5 g1f3 d7d6', 'go infinite'];
const searchTime = (): number => 20 + 40 * Math.random();

async function inProcess(name: string): Promise<Statistics> {
  const engine = await UciProcess.start(name);
  const beforeEach = (): Promise<void> => {
    engine.send(GO.join('\n'));
    return sleep(searchTime());
  };
  return time(STOPS, () => engine.ask('stop', 'bestmove'), { beforeEach }).finally(() => engine.close());
}

async function inNodeWorker(): Promise<Statistics> {
  const engine = await createEngine();
  let search: Promise<unknown>;
  const beforeEach = (): Promise<void> => {
    search = engine.bestMove({ moves: ['e4', 'c5', 'Nf3', 'd6'] }, { infinite: true });
    return sleep(searchTime());
  };
  return time(STOPS, () => Promise.race([search, engine.stop()]), { beforeEach }).finally(() => engine.dispose());
}

/** The page does the timing, so that the trip to the browser is not counted. */
const pageScript = (script: string): string => `
  const worker = new Worker('${script}');
  const ask = (command, prefix) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.startsWith(prefix) && resolve();
    worker.postMessage(command);
  });
  globalThis.timeStop = async (searchTime) => {
    for (const command of ${JSON.stringify(GO)}) worker.postMessage(command);
    await new Promise((resolve) => setTimeout(resolve, searchTime));
    const start = performance.now();
    await ask('stop', 'bestmove');
    return { overriddenDuration: performance.now() - start };
  };
  ask('uci', 'uciok').then(() => ask('isready', 'readyok'));`;

async function inChromium(folder: string, script: string): Promise<Statistics> {
  const [site, browser] = await Promise.all([serveFolder(folder), chromium.launch(launchOptions)]);
  const page = await browser.newPage();
  await page.goto(site.origin);
  await page.evaluate(pageScript(script));
  const statistics = await time(STOPS, () => page.evaluate(`timeStop(${searchTime()})`));
  await browser.close();
  site.close();
  return statistics;
}

const results: Record<string, Statistics> = {
  'Tandem, process': await inProcess('tandem'),
  'Tandem, Node worker': await inNodeWorker(),
  'sf19-lite, process': await inProcess('sf19-lite'),
};
if (chromiumPath) {
  results['Tandem, Chromium'] = await inChromium(DIST, 'worker.js');
  results['sf19-lite, Chromium'] = await inChromium(
    join(peerModules(), 'stockfish/bin'),
    'stockfish-19-lite-single.js',
  );
} else {
  console.error(NO_BROWSER);
}

const rowOf = ({ p50, p99, max }: Statistics): object => ({
  'median, ms': rounded(p50),
  '99th percentile': rounded(p99),
  worst: rounded(max),
  [`under ${TARGET_MS}`]: p99 < TARGET_MS,
});
console.table(Object.fromEntries(Object.entries(results).map(([name, statistics]) => [name, rowOf(statistics)])));
