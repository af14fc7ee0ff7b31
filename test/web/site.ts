import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { copySite } from '../../js/cli/play-site.ts';
import { launchOptions } from '../support/browser.ts';

const PATH = 'some/deep path';
/** Only a very busy machine comes near it. */
export const PATIENCE_MS = 300_000;

/**
 * Puts the site under a path of a plain static host. Returns a function that opens the site, or a page with the given
 * body. The test then fails on any console error, and on any request that leaves that path.
 */
export function useSite() {
  let browser, folder, server, address;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'tandem-site-'));
    await copySite(join(folder, PATH));
    server = createServer(sirv(folder, { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    address = encodeURI(`http://127.0.0.1:${server.address().port}/${PATH}/`);
    browser = await chromium.launch(launchOptions);
  });
  afterAll(async () => {
    await browser.close();
    server.close().closeAllConnections();
    await rm(folder, { recursive: true });
  });

  return async (body = '', { prepare = async (_page) => {}, expected = /^$/, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1200, height: 900 }, ...options });
    context.setDefaultTimeout(90_000);
    const problems = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(String(error.error().stack)));
    context.on('request', (request) => request.url().startsWith(address) || problems.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(problems.filter((problem) => !expected.test(problem))).toEqual([]);
    });
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A page</title>';
    const links = '<link rel="icon" href="favicon.svg"><script type="module" src="board.js"></script>';
    await writeFile(join(folder, PATH, 'page.html'), `<!doctype html><html lang="en">${head}${links}${body}`);
    const page = await context.newPage();
    await prepare(page);
    await page.goto(address + (body && 'page.html'));
    return page;
  };
}
