import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writePgn } from '../../js/notation/pgn-write.ts';
import { gameAfter, withCode } from '../support/games.ts';
import { readAll, readOne } from '../support/pgn.ts';

const movetextOf = (text) => text.split('\n\n')[1].replaceAll('\n', ' ');

test('a Game is written in English, with the seven required tags', async () => {
  const game = await gameAfter('f3 e5 g4 Dh4', { language: 'ro' });
  expect(writePgn(game.toPgn({ White: 'A "B"', Opening: 'Short' }))).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \\"B\\""]
[Black "?"]
[Result "0-1"]
[Opening "Short"]

1. f3 e5 2. g4 Qh4# 0-1

`);
  expect(await readAll(writePgn([game, game]))).toHaveLength(2);
});

test('the variant and the start are in the tags', async () => {
  const fen = 'rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6';
  expect(writePgn(await gameAfter('d5e6', { fen }))).toContain(`[SetUp "1"]\n[FEN "${fen} 0 1"]\n\n1. dxe6 *`);
  expect(writePgn(await gameAfter('', { variant: 'crazyhouse' }))).toContain('[Variant "Crazyhouse"]\n\n*');
  expect(writePgn(await gameAfter('Kb8', { fen: 'k7/8/8/8/8/8/8/K6R b - - 0 9' }))).toContain('\n9... Kb8 *');
});

test('a tree with no variant or start of its own keeps its tags', () => {
  expect(writePgn({ tags: { Variant: 'Atomic', FEN: '' }, moves: [{ san: 'e4' }] })).toContain('[Variant "Atomic"]');
});

test.for([
  '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) 2. Nf3?! $14 {note} 2... Nc6 *',
  '{Start} 1. e4 {[%eval #-2,30] [%clk 1:00:05.25] one} {two} ({Or} 1. d4 -- 2. c4) 1... e5 {[%eval -0.05]} 1-0',
])('%s survives a round trip', async (text) => {
  expect(movetextOf(writePgn(await readOne(text)))).toBe(text);
});

test('lines are shorter than 80 characters', async () => {
  const text = writePgn(await readOne(`${'Nf3 (e4 e5 (c5)) Nf6 Ng1 Ng8 '.repeat(50)} *`));
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThan(80);
});

test('any text in a tag or comment stays text', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]"\\;%\n\r a', '[Event "x"]', '1-0') });
  const visible = (words) => words.replace(/\s/g, '');
  const property = fc.property(text, text, async (name, comment) => {
    const moves = [{ san: 'e4', variations: [[{ san: 'd4', commentsBefore: [comment], comments: [comment] }]] }];
    const game = await readOne(writePgn({ tags: { White: name }, moves }));
    const [{ commentsBefore = [], comments = [] }] = game.moves[0].variations[0];
    const read = [game.tags.White, commentsBefore.join(''), comments.join('')];
    expect(read.map(visible)).toEqual([name, comment, comment].map(visible));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('what cannot be written is refused, not dropped', async () => {
  const failures = await readAll('1. e5 *');
  expect(() => writePgn(failures)).toThrow(withCode('illegal-move'));
  for (const game of [null, 'text', {}, { moves: [{ san: 'e4 {' }] }, { tags: { 'a"]': '' }, moves: [] }]) {
    expect(() => writePgn(game)).toThrow('Cannot write PGN');
  }
});
