import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const APP = `
import { createEngine, Game } from 'tandem-chess';

const game = await Game.create({ moves: ['f3', 'e5', 'g4'] });
const engine = await createEngine();
const best = await engine.bestMove(game, { depth: 3 });
console.log(best.san, best.score.mate);
`;

function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tandem-app-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'app.js'), APP);
  return (command, input) => execSync(command, { cwd: folder, encoding: 'utf8', stdio: 'pipe', input }).trim();
}

function expectToWork(run, source) {
  run(`npm install --prefer-offline --no-audit "${source}"`);
  expect(run('node app.js')).toBe('Qh4# -1');
  expect(run('npx --no tandem perft 3')).toBe('Nodes searched: 8902');
  expect(run('npx --no tandem-uci', 'go depth 2')).toMatch(/\nbestmove \w+/);
}

test('the packed package works outside the checkout, and its types are sound', () => {
  const run = newProject();
  expectToWork(run, `./${run(`npm pack --silent --ignore-scripts "${resolve('.')}"`)}`);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(run(`node "${tsc}" app.js --checkJs --strict --noEmit --module nodenext`)).toBe('');
});

// It installs every tool afresh and builds the last commit, which is too slow for everyday runs.
test.runIf(process.env.CI)('the package installs from a git URL', { timeout: 900_000 }, () => {
  expectToWork(newProject(), `git+${pathToFileURL('.')}`);
});
