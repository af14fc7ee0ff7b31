// The web board: how soon it takes a move, and whether the page stays responsive while engines think.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from 'playwright';
import { addressOf, serveSite } from '../js/cli/play-site.ts';
import { chromiumPath, launchOptions, NO_BROWSER } from '../test/support/browser.ts';
import { boardOf, press, untilMoves } from '../test/web/board-page.ts';
import { DIST } from './support/dist.ts';
import { rounded } from './support/report.ts';
import { time } from './support/timing.ts';

const NEEDED_TO_MOVE = ['index.html', 'site.css', 'board.js', 'index.js', 'rules.wasm'];
const LOADS = 3;
const WATCHED_MS = 4000;
const TARGET_MS = 50;
const GAME =
  '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 ' +
  '11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#';

async function pressAll(page: Page, names: string[]): Promise<void> {
  for (const name of names) await page.getByRole('button', { name, exact: true }).last().click();
}

/** Each sets the page up, and returns what makes the engines start. */
const SCENES: Record<string, (page: Page) => Promise<() => Promise<void>>> = {
  async 'Play, level 12 on the clock'(page) {
    await pressAll(page, ['12', '1+0']);
    return () => boardOf(page).drag('e2', 'e4');
  },
  async 'Analyse, stepping through a game under review'(page) {
    await press(page, 'Analyse');
    await page.getByLabel('Paste or drop').fill(GAME);
    await press(page, 'Load');
    await untilMoves(page, 1);
    return async () => {
      await press(page, 'Review');
      for (let ply = 0; ply < 20; ply++) await page.keyboard.press('ArrowRight', { delay: 100 });
    };
  },
  async 'Watch, two teams at the fastest pace'(page) {
    await pressAll(page, ['Watch', 'Bughouse', 'Fast']);
    return () => press(page, 'Start');
  },
};

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the clock, and of the thread's own processor time. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** From a trace, since the browser's own list of long tasks tells nothing of those under 50 ms. */
async function mainThreadTasks(browser: Browser, page: Page, action: () => Promise<void>): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  await action();
  await page.waitForTimeout(WATCHED_MS);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mains = events.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  return events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
  );
}

async function measure(browser: Browser, address: string): Promise<void> {
  const firstMove = await time(LOADS, async () => {
    const page = await browser.newPage();
    await page.context().route('**/*.nnue', () => {});
    await page.goto(address, { waitUntil: 'commit' });
    await boardOf(page).drag('e2', 'e4');
    await untilMoves(page, 1);
    const overriddenDuration = await page.evaluate<number>('performance.now()');
    await page.close();
    return { overriddenDuration };
  });
  const bytes = NEEDED_TO_MOVE.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
  console.log(`With the network held back, a dragged move is made ${rounded(firstMove.p50)} ms after navigation.`);
  console.log(`That takes ${rounded(bytes / 1000)} kB, gzipped.`);

  const rows: Record<string, object> = {};
  for (const [name, setUp] of Object.entries(SCENES)) {
    const page = await browser.newPage();
    await page.goto(address);
    const tasks = await mainThreadTasks(browser, page, await setUp(page));
    const longest = (kind: 'dur' | 'tdur'): number => Math.max(...tasks.map((task) => task[kind] ?? 0)) / 1000;
    rows[name] = {
      tasks: tasks.length,
      'longest, ms': rounded(longest('dur')),
      'longest, ms of CPU': rounded(longest('tdur')),
      [`under ${TARGET_MS}`]: tasks.length > 0 && longest('dur') < TARGET_MS,
    };
    await page.close();
  }
  console.table(rows);
}

if (chromiumPath) {
  const [server, browser] = await Promise.all([serveSite(0), chromium.launch(launchOptions)]);
  await measure(browser, addressOf(server)).finally(() => browser.close());
  server.close();
} else {
  console.error(NO_BROWSER);
}
