// The built package on a plain page: no bundler and no isolation headers.
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { chromiumPath, launchOptions } from '../support/browser.ts';
import { DROP_MATES, WHITE_MATES } from '../support/examples.ts';
import { serveFolder } from '../support/site.ts';

const CDN = { 'access-control-allow-origin': '*', 'cross-origin-resource-policy': 'cross-origin' };
const ISOLATION = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

describe.skipIf(!chromiumPath)('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions);
  });
  afterAll(() => browser.close());

  async function serve(options) {
    const site = await serveFolder('dist', options);
    onTestFinished(site.close);
    return site;
  }

  /** The script is text, since vitest would rewrite the `import` in a function. */
  async function runOn(site, script) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(site.origin);
    return page.evaluate(`(async () => { ${script} })()`);
  }

  const downloads = (site) => site.requests.filter((path) => path !== '/').sort();
  const mate = (library, options, fen) => `
    const { createEngine } = await import('${library}');
    const engine = await createEngine(${JSON.stringify(options)});
    return (await engine.bestMove('${fen}', { depth: 3 })).san;`;

  test.for([
    ['chess', WHITE_MATES, 'Ra8#'],
    ['crazyhouse', DROP_MATES, 'N@f7#'],
  ])('%s downloads its own network only', async ([variant, fen, san]) => {
    const site = await serve();
    expect(await runOn(site, mate('/index.js', { variant }, fen))).toBe(san);
    expect(downloads(site)).toEqual([`/${variant}.nnue`, '/engine.wasm', '/index.js', '/worker.js']);
  });

  test('Game alone downloads nothing of the engine', async () => {
    const site = await serve();
    const script = "const { Game } = await import('/index.js'); return (await Game.create()).legalMoves().length";
    expect(await runOn(site, script)).toBe(20);
    expect(downloads(site)).toEqual(['/index.js', '/rules.wasm']);
  });

  test('the package may come from another origin', async () => {
    const [site, cdn] = [await serve(), await serve({ headers: CDN })];
    expect(await runOn(site, mate(`${cdn.origin}/index.js`, {}, WHITE_MATES))).toBe('Ra8#');
    expect(downloads(site)).toEqual([]);
  });

  test.for(['/engine.wasm', '/chess.nnue', '/worker.js'])(
    'a page in place of %s is named at start-up',
    async (path) => {
      const site = await serve({ hidden: [path] });
      const script = `
      const { createEngine, AssetError } = await import('/index.js');
      return createEngine().catch((error) => error instanceof AssetError && error.message);`;
      expect(await runOn(site, script)).toContain(site.origin + path);
    },
  );

  test.for([
    ['an isolated page', ISOLATION, 2, []],
    ['any other page', {}, 1, [expect.stringContaining('using 1 thread')]],
  ])('asked for two threads, %s runs what it can, and says so', async ([, headers, threads, said]) => {
    const cdn = await serve({ headers: CDN });
    const script = `
      const { createEngine } = await import('${cdn.origin}/index.js');
      const engine = await createEngine();
      const said = [];
      engine.onLine((line) => said.push(line));
      engine.send('setoption name Threads value 2');
      const { depth } = await engine.bestMove({}, { depth: 10 });
      return { depth, said, threads: (await engine.status()).threads };`;
    expect(await runOn(await serve({ headers }), script)).toEqual({ depth: 10, said, threads });
  });

  test('the worker alone speaks UCI strings, and stops with no SharedArrayBuffer', async () => {
    const script = `
      const worker = new Worker('/worker.js');
      worker.postMessage('go infinite');
      return new Promise((resolve) => {
        worker.onmessage = ({ data }) => {
          if (data.startsWith('info depth 5 ')) worker.postMessage('stop');
          if (data.startsWith('bestmove')) resolve([typeof SharedArrayBuffer, data]);
        };
      });`;
    expect(await runOn(await serve(), script)).toEqual(['undefined', expect.stringMatching(/^bestmove [a-h][12]/)]);
  });
});
