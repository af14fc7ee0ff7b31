import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'shlex';
import { expect, test } from 'vitest';
import { startNode } from '../support/processes.ts';
import { replay } from './replay.ts';
import { fake, isAlive, linesOf, pidsIn, scratch } from './support.ts';

const PATIENCE = { timeout: 60_000 };

const engine = (name, flags) => [join(fake(name, flags).command), `name=${name}`];

const start = (...args) => startNode(['dist/tandem.js', 'match', ...args]);
const run = (...args) => start(...args).outcome;

test('a round robin prints a cross table', async () => {
  const players = [
    ...engine('weak', { score: -2000 }),
    ...engine('strong', { score: 2000 }),
    ...engine('bad', { do: 'illegal' }),
  ];
  const { stdout, stderr, code } = await run(...players, '--games', '4', '--depth', '1', '--win', 'moves=1');
  expect(code).toBe(0);
  expect(stderr).toContain('0/12');
  expect(stdout).toMatch(/1 │ strong +│ n\/a +│ 100.0% │ \+8 =0 -0 │ +│ 4\/4 │ 4\/4 │\n/);
  expect(stdout).toMatch(/2 │ weak +│ 0.0 ± .* │ 50.0% +│ \+4 =0 -4 │ 0\/4 │ +│ 4\/4 │\n/);
  expect(stdout).toContain('Faults of bad: illegal-move 8');
  expect(stdout).toContain('6 of 12 games repeat another');
  expect(stdout).not.toContain('NaN');
});

test('killed and resumed, a match has every game exactly once', async () => {
  const file = scratch();
  writeFileSync(file('book.pgn'), '1. e4 *\n\n1. d4 *\n\n1. c4 *\n');
  const args = [...engine('a', { log: file('log') }), ...engine('b', { log: file('log') }), 'protocol=xboard'];
  args.push(
    ...'--depth 1 --max-moves 8 --concurrency 2 --json'.split(' '),
    '--openings',
    file('book.pgn'),
    '--pgn',
    file('games.pgn'),
  );
  const saved = () => linesOf(file('games.pgn.journal')).length;

  for (const resume of [[], ['--resume']]) {
    const before = saved();
    const { child, outcome } = start(...args, '--games', '100000', ...resume);
    await expect.poll(saved, { ...PATIENCE, interval: 5 }).toBeGreaterThan(before + 4);
    child.kill('SIGKILL');
    await outcome;
  }
  expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining('Add --resume') });

  const games = 2 * saved() + 20;
  const { stdout } = await run(...args, '--games', String(games), '--resume');
  const rounds = replay(readFileSync(file('games.pgn'), 'utf8')).map(({ tags }) => Number(tags.Round));
  expect(rounds.sort((a, b) => a - b)).toEqual(Array.from({ length: games }, (_, id) => id + 1));
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines[0]).toMatchObject({ type: 'game', pgn: expect.stringContaining('[Round') });
  expect(lines.at(-1)).toMatchObject({ type: 'report', games, planned: games });
  await expect.poll(() => pidsIn(file('log')).filter(isAlive), PATIENCE).toEqual([]);
});

test.each([
  ['SIGKILL', null],
  ['SIGINT', 130],
])('after %s, a hung engine and its own child do not outlive the runner', async (signal, code) => {
  const log = scratch()('log');
  const { child, outcome } = start(
    ...engine('bad', { do: 'hang-with-child', log }),
    ...engine('good', { log }),
    '--depth',
    '1',
  );
  await expect.poll(() => linesOf(log), PATIENCE).toContain('hanging');
  expect(pidsIn(log).filter(isAlive)).toHaveLength(3);
  child.kill(signal);
  expect((await outcome).code).toBe(code);
  await expect.poll(() => pidsIn(log).filter(isAlive), PATIENCE).toEqual([]);
});

test.each([
  [['tandem'], 2, 'number of players'],
  [['tandem', 'nmae=x', 'tandem'], 2, 'no setting "nmae"'],
  [['tandem', 'tandem', '--sprt', '0,x'], 2, 'Expected a number'],
  [['tandem', 'tandem', '--concurrency', '0'], 2, 'concurrency'],
  [['tandem', 'tandem', '--resume'], 2, 'needs --pgn'],
  [['tandem', 'tandem', '--openings', 'missing.epd'], 1, 'missing.epd'],
  [['tandem', 'tandem', '--pgn', 'missing/games.pgn'], 1, 'Could not save games'],
  [['tandem', '$SHELL'], 1, 'spawn $SHELL ENOENT'],
])('%j exits with %d', async (args, code, message) => {
  expect(await run(...args)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
});
