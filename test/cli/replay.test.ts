import { expect, test } from 'vitest';
import { runTandem } from '../support/processes.ts';

const MATE = '[White "A"]\n[Black "B"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n';
const MATED = 'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3';

test('prints a line for each game', async () => {
  const { code, lines, stderr } = await runTandem(['replay', '-'], { input: MATE });
  expect([code, lines, stderr]).toEqual([0, [`Game 1: A - B, 0-1, 4 plies, ${MATED}`], '1 read, 0 refused\n']);
});

test('with --json, a bad game has its line, the next is read, and the exit code is 1', async () => {
  const { code, lines } = await runTandem(['replay', '-', '--json'], { input: `1. e4 Ke7 *\n\n${MATE}` });
  expect(code).toBe(1);
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { error: { message: expect.stringContaining('Illegal move "Ke7"'), code: 'illegal-move', line: 1, column: 7 } },
    { plies: 4, fen: MATED, result: '0-1' },
  ]);
});

test('takes a language and a variant', async () => {
  const options = ['--language', 'ro', '--variant', 'crazyhouse'];
  const { lines } = await runTandem(['replay', '-', '--json', ...options], { input: '1. e4 d5 2. exd5 Dxd5 3. @e4 *' });
  expect(JSON.parse(lines[0]).plies).toBe(5);
});

test('tells BPGN from PGN, and reports a repeated move', async () => {
  const input = `1A. e4 1B. d4 1B. d4 1-0\n\n${MATE}`;
  const { code, lines, stderr } = await runTandem(['replay', '-', '--json', '--rules', 'server'], { input });
  const warnings = ['The move 1B. d4 is recorded twice, and was played once'];
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { plies: 2, fen: expect.stringContaining(' | '), result: '1-0', teamResult: '1-0', warnings },
    { plies: 4, fen: MATED, result: '0-1' },
  ]);
  expect([code, stderr]).toEqual([0, expect.stringContaining(warnings[0])]);
});

test.for([
  [['missing.pgn'], 1, 'Could not read "missing.pgn"'],
  [['-'], 1, 'There is no game in "-"'],
  [[], 2, 'missing required argument'],
])('%j exits with %i', async ([parameters, exitCode, message]) => {
  const { code, stdout, stderr } = await runTandem(['replay', ...parameters]);
  expect([code, stdout, stderr]).toEqual([exitCode, '', expect.stringContaining(message)]);
});
