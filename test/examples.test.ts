// Each example gets the packed package, is built as its own scripts say, and must show a legal move.
import { spawn } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { appEnvironment, createWorkshop, runIn } from './support/apps.ts';
import { chromiumPath, launchOptions } from './support/browser.ts';
import { firefoxPath, openInFirefox } from './support/firefox.ts';
import { serveFolder } from './support/site.ts';

const REPLY = /^(N[acfh]6|[a-h][56])$/;
const CORS = { 'access-control-allow-origin': '*' };
const SAMPLE_CDN = 'https://cdn.jsdelivr.net';

/** The policies are read from the manual, so that it cannot drift from what works. */
const [OWN_ORIGIN_POLICY, CDN_POLICY] = Array.from(
  readFileSync('docs/embedding.md', 'utf8').matchAll(/^Content-Security-Policy: ([^`]+)/gm),
  ([, policy]) => policy.replace(/\s+/g, ' ').trim(),
);

let workshop;
let plain;
beforeAll(async () => {
  workshop = await createWorkshop();
  plain = await workshop.install('plain');
});
afterAll(() => workshop.remove());

async function serve(folder, headers) {
  const site = await serveFolder(folder, { headers });
  onTestFinished(site.close);
  return { ...site, page: `${site.origin}/index.html` };
}

/** The `cdn` example, with a second local origin in place of the CDN. */
async function serveFromCdn(policy) {
  const cdn = await serve(join(plain, 'node_modules/tandem-chess'), CORS);
  const folder = workshop.copy('cdn');
  const script = readFileSync(join(folder, 'main.js'), 'utf8');
  writeFileSync(join(folder, 'main.js'), script.replace(/https:.*(?=\/dist\/)/, cdn.origin));
  const headers = policy && { 'content-security-policy': policy.replaceAll(SAMPLE_CDN, cdn.origin) };
  return { folder, ...(await serve(folder, headers)) };
}

/** Starts a framework's own server, and gives the address that it prints. */
async function startServer(folder, script, ...parameters) {
  const server = spawn(process.execPath, [join('node_modules', script), ...parameters], {
    cwd: folder,
    env: appEnvironment,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  for await (const line of createInterface({ input: server.stdout })) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (address) return address;
  }
  throw new Error(`${script} ended without printing an address`);
}

describe.skipIf(!chromiumPath)('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions);
  });
  afterAll(() => browser.close());

  /** What the page shows, or else the first error that it throws. */
  async function outcomeOf(address) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const failure = new Promise((resolve) => page.on('pageerror', (error) => resolve(error.message)));
    await page.goto(address, { timeout: 0 });
    return Promise.race([failure, page.locator('output', { hasNotText: '…' }).textContent({ timeout: 0 })]);
  }

  test('a plain page, under the strict policy', async () => {
    const site = await serve(plain, { 'content-security-policy': OWN_ORIGIN_POLICY });
    expect(await outcomeOf(site.page)).toMatch(REPLY);
  });

  test('a page that loads from a CDN, under the strict policy', async () => {
    expect(await outcomeOf((await serveFromCdn(CDN_POLICY)).page)).toMatch(REPLY);
  });

  test.for([
    ["worker-src 'self'", "worker-src 'none'", /Could not start .*worker\.js.*content security policy/i],
    [" 'wasm-unsafe-eval'", '', /Could not compile .*\.wasm.*content security policy/i],
  ])('a policy without %s is named as the cause', async ([part, replacement, message]) => {
    const site = await serve(plain, { 'content-security-policy': OWN_ORIGIN_POLICY.replace(part, replacement) });
    expect(await outcomeOf(site.page)).toMatch(message);
  });

  test('code written for a stockfish.js worker', async () => {
    const site = await serve(await workshop.install('uci-worker'));
    expect(await outcomeOf(site.page)).toMatch(/^[a-h][78][a-h][56]$/);
  });

  // These download their frameworks, which is too slow for everyday runs.
  describe.runIf(process.env.CI)('built by', { timeout: 600_000 }, () => {
    test('Vite, in development and for production', async () => {
      const app = await workshop.install('vite');
      expect(await outcomeOf(await startServer(app, 'vite/bin/vite.js', '--host', '127.0.0.1'))).toMatch(REPLY);
      await runIn(app, 'npm run build');
      expect(await outcomeOf((await serve(join(app, 'dist'))).page)).toMatch(REPLY);
    });

    test('webpack', async () => {
      const app = await workshop.install('webpack');
      await runIn(app, 'npm run build');
      expect(await outcomeOf((await serve(app)).page)).toMatch(REPLY);
    });

    test('Next.js, which also renders the page and runs the engine on the server', async () => {
      const app = await workshop.install('next');
      await runIn(app, 'npm run build');
      const address = await startServer(app, 'next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0');
      expect(await (await fetch(address)).text()).toContain('<output>…</output>');
      expect(await outcomeOf(address)).toMatch(REPLY);
      expect(await (await fetch(`${address}/reply`)).text()).toMatch(REPLY);
    });
  });
});

test.skipIf(!firefoxPath)('in Firefox, a page that loads from a CDN, under the strict policy', async () => {
  const site = await serveFromCdn(CDN_POLICY);
  appendFileSync(join(site.folder, 'main.js'), "location = '/shown/' + document.querySelector('output').textContent;");
  onTestFinished(openInFirefox(site.page));
  const shown = await vi.waitUntil(() => site.requests.find((path) => path.startsWith('/shown/')), 100_000);
  expect(shown.replace('/shown/', '')).toMatch(REPLY);
});
