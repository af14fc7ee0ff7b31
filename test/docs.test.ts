// Runs each sample in the manual that imports the package, and checks what its `// prints:` comments promise.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runScript } from './support/processes.ts';

/** A sample that needs a page or a server is left to the tests of its own feature. */
const NEEDS_MORE = /\bdocument\.|redis:\/\//;

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);
const samples = pages.flatMap((page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^```[jt]s\n(.*?)^```$/gms), ([, code]) => code)
    .filter((code) => code.includes("from 'tandem-chess';") && !NEEDS_MORE.test(code))
    .map((code, index) => ({ page, number: index + 1, code })),
);

let app;
beforeAll(() => {
  app = mkdtempSync(join(tmpdir(), 'tandem-docs-'));
  mkdirSync(join(app, 'node_modules'));
  symlinkSync(resolve('.'), join(app, 'node_modules/tandem-chess'), 'junction');
  for (const name of ['game.pgn', 'games.pgn']) writeFileSync(join(app, name), '1. f3 e5 2. g4 Qh4# 0-1\n');
});
afterAll(() => rmSync(app, { recursive: true }));

test('the samples are found', () => {
  expect(samples.map(({ page }) => page)).toEqual(expect.arrayContaining(['README.md', 'docs/api.md']));
});

test.for(samples)('$page, sample $number', async ({ code }) => {
  const promised = Array.from(code.matchAll(/\/\/ prints: (.*)/g), ([, line]) => line);
  const outcome = await runScript(code, { cwd: app, env: { ...process.env, FORCE_COLOR: '0' } });
  expect(outcome).toMatchObject({ code: 0, lines: expect.arrayContaining(promised) });
});
