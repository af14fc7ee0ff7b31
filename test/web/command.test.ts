import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { runScript, runTandem, startNode } from '../support/processes.ts';

test('tandem play serves the site and nothing else, on loopback', async () => {
  const { child } = startNode(['dist/tandem.js', 'play', '--port', '0']);
  onTestFinished(() => void child.kill());
  const address = (await once(child.stdout, 'data'))[0].trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  expect(await (await fetch(`${address}?from=here`)).text()).toContain('<tandem-board');
  expect((await fetch(`${address}engine.wasm`)).headers.get('content-type')).toBe('application/wasm');
  for (const path of ['tandem.js', 'index.d.ts', '..%2fpackage.json', 'board.js/', '%', 'index']) {
    expect([path, (await fetch(address + path)).status]).toEqual([path, 404]);
  }
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);

  const { port } = new URL(address);
  const second = await runTandem(['play', '--port', port]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`Cannot listen on port ${port}`) });
});

test('importing the board on a server does nothing', async () => {
  expect(await runScript("import 'tandem-chess/board'")).toMatchObject({ code: 0, stderr: '' });
});
