import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WHITE_MATES } from '../support/examples.ts';
import { runNode, runTandem, startNode } from '../support/processes.ts';
import { bestMovesIn } from '../support/uci.ts';

const UCI = ['dist/tandem-uci.js'];

test('at the end of input, bounded searches finish and endless ones stop', async () => {
  const { code, lines } = await runTandem(['uci'], { input: 'uci\ngo depth 8\ngo infinite' });
  expect(code).toBe(0);
  expect(lines).toContainEqual(expect.stringMatching(/^info depth 8 /));
  expect(bestMovesIn(lines)).toHaveLength(2);
});

test('input from Windows, with a byte-order mark, is read', async () => {
  const { lines } = await runNode(UCI, { input: `\ufeffisready\r\nposition fen ${WHITE_MATES}\r\ngo depth 3\r\n` });
  expect([lines[0], lines.at(-1)]).toEqual(['readyok', 'bestmove a1a8']);
});

test('quit ends a search and the process, with input still open, but lets a perft finish', async () => {
  const { child, outcome } = startNode(UCI, { input: null });
  child.stdin.write('go depth 99\ngo perft 6\nquit\ngo depth 1\n');
  const { code, lines } = await outcome;
  expect([code, bestMovesIn(lines).length, lines.at(-1)]).toEqual([0, 1, 'Nodes searched: 119060324']);
});

test('stop is heard during a search', async () => {
  const { child, outcome } = startNode(UCI, { input: null });
  child.stdin.write('go depth 99\n');
  await once(child.stdout, 'data');
  child.stdin.end('stop\n');
  expect(bestMovesIn((await outcome).lines)).toHaveLength(1);
});

test('a reader that goes away ends the process quietly', async () => {
  const { child, outcome } = startNode(UCI, { input: 'go depth 99\n' });
  child.stdout.destroy();
  expect(await outcome).toMatchObject({ code: 0, stderr: '' });
});
