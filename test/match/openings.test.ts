import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOpenings } from '../../js/match/openings.ts';
import { corpus, corpusPath } from '../support/corpus.ts';

const FEN = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -';
const movesIn = async (...input) => (await readOpenings(...input)).map(({ moves }) => moves.join(' '));

test('EPD is told from PGN by its content', async () => {
  const bytes = Buffer.from(`\ufeff# 1. e4 [Event "x"]\r\n${FEN} c0 "1. e4";\r\n\r\n`);
  expect(await readOpenings(bytes)).toEqual([{ fen: `${FEN} 0 1` }]);
  expect(await movesIn('\ufeff[Event "a"]\n\n1. e4 (1. d4) e5 *\n\n[Event "b"]\n\n1. c4 *')).toEqual(['e4 e5', 'c4']);
  expect(await movesIn('1.e4 d5 2.exd5 Qxd5 3.P@e4 *', { variant: 'crazyhouse' })).toEqual(['e4 d5 exd5 Qxd5 P@e4']);
});

test('whole games can be cut to openings', async () => {
  const game = '1. f3 e5 2. g4 Qh4# 0-1';
  await expect(readOpenings(game)).rejects.toThrow('Game 1: The game is already over (checkmate)');
  expect(await movesIn(game, { plies: 2 })).toEqual(['f3 e5']);
});

test.each([
  ['', 'no openings'],
  [`${FEN}\n4k3/8/8/8/8/8/4R3/4K3 w - -`, 'Line 2: Illegal position'],
  ['4k3/8/8/8/8/8/8/4K3[Q] w - -', 'this variant has no drops'],
  ['bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1', 'needs the variant chess960'],
  ['1. e4 e4 *', 'Line 1, column 7'],
])('%j is refused', (text, message) => expect(readOpenings(text)).rejects.toThrow(message));

test.skipIf(!corpus).each([
  ['8moves_v3.pgn', 'chess', 4338],
  ['UHO_4060_v4.epd', 'chess', 15105],
  ['FRC_openings.epd', 'chess960', 960],
  ['crazyhouse.epd', 'crazyhouse', 1260],
])('the public book %s is read whole', async (name, variant, count) => {
  expect(await readOpenings(readFileSync(corpusPath('books', name)), { variant })).toHaveLength(count);
});
