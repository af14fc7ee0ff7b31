import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runTandem, startNode } from '../support/processes.ts';

const FOOL = '1. f3 e5 2. g4 Qh4# 0-1\n\n';
const QUICK = ['--nodes', '2000'];
const folder = mkdtempSync(join(tmpdir(), 'tandem-review-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('prints annotated PGN, and draws each game', async () => {
  const svg = ['--svg', join(folder, 'game.svg')];
  const { code, stdout, stderr } = await runTandem(['review', '-', ...QUICK, ...svg], { input: FOOL + FOOL });
  expect([code, stderr]).toEqual([0, '2 reviewed, 0 refused\n']);
  expect(stdout.match(/g4\?\?\s+\{\[%eval #-1\] Blunder/g)).toHaveLength(2);
  expect(readdirSync(folder).sort()).toEqual(['game-2.svg', 'game.svg']);
});

test('with --json, a bad game has its line, the next is reviewed, and the exit code is 1', async () => {
  const { code, lines } = await runTandem(['review', '-', '--json', ...QUICK], { input: `1. e4 Ke7 *\n\n${FOOL}` });
  const [bad, good] = lines.map((line) => JSON.parse(line));
  expect([code, bad.error.line, bad.error.column]).toEqual([1, 1, 7]);
  expect(good.accuracy.black).toBeGreaterThan(good.accuracy.white);
  expect(good.moves[2]).toMatchObject({ san: 'g4', score: { mate: -1 }, judgement: 'blunder' });
});

test('will not draw over its own input', async () => {
  const file = join(folder, 'games.pgn');
  writeFileSync(file, FOOL);
  const { code } = await runTandem(['review', file, '--svg', file, ...QUICK]);
  expect([code, readFileSync(file, 'utf8')]).toEqual([1, FOOL]);
  rmSync(file);
});

test.for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s keeps the games printed so far, even with input still open', async ([signal, exitCode]) => {
  const { child, outcome } = startNode(['dist/tandem.js', 'review', '-', '--json', ...QUICK], { input: null });
  child.stdin.write(`${FOOL}[Event "Next"]\n`);
  await once(child.stdout, 'data');
  child.kill(signal);
  const { code, lines } = await outcome;
  expect([code, lines.length]).toEqual([exitCode, 1]);
});

test.for([
  [['missing.pgn'], 1, 'Could not read "missing.pgn"'],
  [['-'], 1, 'There is no game in "-"'],
  [['-', '--concurrency', '0'], 2, 'Expected a whole number'],
])('%j exits with %i', async ([parameters, exitCode, message]) => {
  const { code, stdout, stderr } = await runTandem(['review', ...parameters]);
  expect([code, stdout, stderr]).toEqual([exitCode, '', expect.stringContaining(message)]);
});
