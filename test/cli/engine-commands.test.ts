import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import * as fens from '../support/examples.ts';
import { runTandem, startNode } from '../support/processes.ts';

const epd = (fen, operations) => `${fen.split(' ').slice(0, 4).join(' ')} ${operations}\n`;

describe('analyse', () => {
  test('shows each depth, then the best move', async () => {
    const { code, lines } = await runTandem(['analyse', '--moves', '1. f3 e5 2. g4', '--depth', '2']);
    expect(code).toBe(0);
    expect(lines.at(-2)).toMatch(/^ +[12] +#-1 +0% .* 2\.\.\. Qh4#$/);
    expect(lines.at(-1)).toMatch(/^Best move: Qh4# \(d8h4\)/);
  });

  test('takes a FEN without quotes, and prints JSON', async () => {
    const parameters = [...fens.DROP_MATES.split(' '), '--variant', 'crazyhouse', '--depth', '3', '--multipv', '2'];
    const { lines } = await runTandem(['analyse', ...parameters, '--json']);
    expect(lines.map((line) => JSON.parse(line)).at(-1)).toMatchObject({
      move: 'N@f7',
      score: { mate: 1 },
      lines: [{}, {}],
    });
  });

  test('Ctrl-C ends with the best move so far', async () => {
    const { child, outcome } = startNode(['dist/tandem.js', 'analyse', '--infinite', '--json']);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    const { code, lines } = await outcome;
    expect([code, JSON.parse(lines.at(-1)).move]).toEqual([0, expect.any(String)]);
  });

  const suite = [
    epd(fens.WHITE_MATES, 'bm Ra7 Ra8#; id "one of two";'),
    epd(fens.WHITE_MATES, 'bm Ra7;'),
    epd(fens.WHITE_MATES, 'am Ra8;'),
    epd(fens.BLACK_MATES, 'am Ra2;'),
    epd(fens.BLACK_MATES, 'dm 1;'),
    epd(fens.BLACK_MATES, 'bm #-1;'),
    epd(fens.START, ''),
  ].join('');

  test('scores a suite against bm, am and dm', async () => {
    const { lines } = await runTandem(['analyse', '-', '--depth', '3'], { input: suite });
    expect(lines[0]).toMatch(/^one of two +Ra8# +#1 .* solved$/);
    expect(lines[1]).toMatch(/^line 2 .* MISSED \(bm Ra7\)$/);
    expect(lines.at(-1)).toBe('Solved 3 of 6');
    const json = await runTandem(['analyse', '-', '--depth', '3', '--json'], { input: suite });
    expect(json.lines.map((line) => JSON.parse(line).solved)).toEqual([
      true,
      false,
      false,
      true,
      true,
      false,
      undefined,
    ]);
  });

  test('Ctrl-C ends a suite of very short searches', async () => {
    const input = suite.repeat(2000);
    const { child, outcome } = startNode(['dist/tandem.js', 'analyse', '-', '--depth', '1'], { input });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    const { lines } = await outcome;
    expect(lines.at(-1)).toMatch(/^Solved/);
    expect(lines.length).toBeLessThan(14_000);
  });

  test.for([
    [[fens.NO_WHITE_KING], '', 'exactly one king'],
    [['rnbqkbnr/pppppppp/8/8 w'], '', 'Invalid FEN'],
    [['--moves', 'e4 e4'], '', 'ply 2'],
    [['no/such/file.epd'], '', 'Could not read "no/such/file.epd"'],
    [['-'], '', 'no positions'],
    [['-'], suite + epd(fens.START, 'bm Qh5;'), 'Line 8: Illegal move "Qh5"'],
  ])('refuses %j before searching', async ([parameters, input, reason]) => {
    const outcome = await runTandem(['analyse', ...parameters], { input });
    expect(outcome).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(reason) });
  });
});

test('perft counts, in all or by move', async () => {
  expect((await runTandem(['perft', '5', '--hash', '1'])).lines).toEqual(['Nodes searched: 4865609']);
  const { lines } = await runTandem(['perft', '3', fens.START, '--divide', '--json']);
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining([
      { move: 'e2e4', nodes: 600 },
      { depth: 3, nodes: 8902 },
    ]),
  );
});

test('bench ends in the count and the speed', async () => {
  expect((await runTandem(['bench', '--depth', '3'])).lines).toEqual([expect.stringMatching(/^\d+ nodes \d+ nps$/)]);
});

test.for([
  [['analyse', '--help'], 0],
  [['--version'], 0],
  [[], 2],
  [['analyse', '--depth', 'deep'], 2],
  [['perft'], 2],
  [['frobnicate'], 2],
])('tandem %j exits with %i', async ([parameters, code]) => {
  const outcome = await runTandem(parameters);
  expect(outcome.code).toBe(code);
  expect(code ? outcome.stderr : outcome.stdout).not.toBe('');
});
