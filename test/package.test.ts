import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createWorkshop, runIn } from './support/apps.ts';

let workshop;
beforeAll(async () => {
  workshop = await createWorkshop();
});
afterAll(() => workshop.remove());

async function expectToWork(app) {
  expect(await runIn(app, 'node main.js')).toMatch(/^After 1\. e4, Tandem plays N?[a-h][56]$/);
  expect(await runIn(app, 'npx --no tandem perft 3')).toBe('Nodes searched: 8902');
  expect(await runIn(app, 'npx --no tandem-uci', 'go depth 2')).toMatch(/\nbestmove \w+/);
}

test('the packed package works outside the checkout, and its types are sound', async () => {
  const app = await workshop.install('node');
  await expectToWork(app);
  expect(await runIn(app, `node -p "typeof require('tandem-chess').createEngine"`)).toBe('function');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(await runIn(app, `node "${tsc}" main.js --checkJs --strict --noEmit --module nodenext`)).toBe('');
});

test('publint finds nothing', async () => {
  expect(await runIn('.', `npx --no -- publint "${workshop.tarball}" --strict`)).toContain('All good!');
});

// It exits with an error at any problem. The profile in .attw.json says that the package is an ES module only.
test('attw finds nothing', async () => {
  const report = await runIn(
    '.',
    `npx --no -- attw "${workshop.tarball}" --no-definitely-typed --format table-flipped`,
  );
  expect(report).toMatch(/"tandem-chess" +│ 🟢 \(ESM\) +│ 🟢/);
});

// It installs every tool afresh and builds the last commit, which is too slow for everyday runs.
test.runIf(process.env.CI)('the package installs from a git URL', { timeout: 900_000 }, async () => {
  await expectToWork(await workshop.install('node', `git+${pathToFileURL('.')}`));
});
