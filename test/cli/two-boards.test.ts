import { expect, test } from 'vitest';
import { DROP_MATES, START } from '../support/examples.ts';
import { runTandem } from '../support/processes.ts';

const SCHOLARS_MATE = '1B. e4 1b. e5 2B. Qh5 2b. Nc6 3B. Bc4 3b. Nf6 4B. Qxf7# 0-1\n\n';
const analyse = (parameters, input) => runTandem(['analyse', ...parameters, '--depth', '3'], { input });

async function decisions(parameters, input) {
  const { code, lines, stderr } = await analyse([...parameters, '--json'], input);
  expect([code, stderr]).toEqual([0, '']);
  return lines.map((line) => JSON.parse(line));
}

test('a two-board FEN is known by its bar', async () => {
  const { stdout } = await analyse([`${DROP_MATES} | ${START}`]);
  expect(stdout).toMatch(/^The white team.*#1.*\n {2}A: N@f7#.*\n {2}B: not on turn/);
});

test('the drop restriction reaches the search', async () => {
  const [decision] = await decisions([`${DROP_MATES} | ${START}`, '--drop-restriction', 'no-mate']);
  expect(decision.a?.move).not.toBe('N@f7');
});

test("a BFEN's clocks decide whether a seat that is being mated can sit", async () => {
  const bfen = (ours, theirs) =>
    `k7/8/8/8/8/5p1p/7P/7K/qq w - - ${ours} 100 | k7/p7/8/8/8/8/P7/K7/ w - - ${theirs} 100`;
  const [[ahead], [behind]] = await Promise.all([decisions([bfen(90, 20)]), decisions([bfen(20, 90)])]);
  expect([ahead.a, behind.a]).toEqual([null, expect.objectContaining({ move: expect.any(String) })]);
});

test('each match of a BPGN file is analysed at the ply asked for, for the team asked for', async () => {
  const found = await decisions(['-', '--ply', '6', '--team', 'black'], SCHOLARS_MATE.repeat(2));
  expect(found).toMatchObject([1, 2].map((number) => ({ id: `match ${number}`, team: 'black', b: { san: 'Qxf7#' } })));
});

test.for([
  [`${START} id "Exercise 3a.";`, { id: 'Exercise 3a.', fen: START }],
  [`// depth | score\n${START}`, { id: 'line 2', fen: START }],
  [`// After 1A. e4\n${START} | ${START}`, { id: 'line 2', team: 'white' }],
])('ids and comments do not decide what kind of file %j is', async ([input, row]) => {
  expect(await decisions(['-'], input)).toMatchObject([row]);
});

test('a finished match says so', async () => {
  expect((await analyse(['-'], SCHOLARS_MATE)).stdout).toContain('B: checkmate');
});

test.for([
  [['-', '--ply', '8'], SCHOLARS_MATE, '--ply is 8, but match 1 has 7'],
  [['-'], '1A. e4 1b. e5 *', 'Move 1B is missing'],
  [['-'], `${START} | ${START}\n${START} | 8/8 w - -`, 'Line 2: Board B: Invalid FEN'],
])('%j is refused before any search', async ([parameters, input, message]) => {
  expect(await analyse(parameters, input)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('perft counts one bughouse board under its drop restriction', async () => {
  const count = async (name) =>
    (await runTandem(['perft', '1', DROP_MATES, '--variant', 'bughouse', '--drop-restriction', name])).stdout;
  expect(await Promise.all(['none', 'no-mate', 'no-check'].map(count))).toEqual(
    [64, 63, 62].map((nodes) => `Nodes searched: ${nodes}\n`),
  );
});
