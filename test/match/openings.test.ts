import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { headerOf } from '../../js/cli/match-journal.ts';
import { readOpenings, startBughouse, startGame } from '../../js/match/openings.ts';
import { checkOpenings, openingsOf } from '../../js/match/schedule.ts';
import { planOf } from '../../js/match/settings.ts';
import { corpus, corpusPath } from '../support/corpus.ts';

const FEN = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -';
const ILLEGAL = '4k3/8/8/8/8/8/4R3/4K3 w - -';
const planFor = async (book, settings) =>
  planOf({ players: [{}, {}], openings: await readOpenings(book, settings), ...settings });
const check = async (...input) => checkOpenings(await planFor(...input));
const movesIn = async (...input) => (await readOpenings(...input)).map(({ moves }) => moves.join(' '));

test('EPD is told from PGN by its content', async () => {
  const bytes = Buffer.from(`\ufeff# 1. e4 [Event "x"]\r\n${FEN} c0 "1. e4";\r\n\r\n`);
  const games = await Promise.all((await readOpenings(bytes)).map((opening) => startGame(opening, 'chess')));
  expect(games.map((game) => game.fen())).toEqual([`${FEN} 0 1`]);
  expect(await movesIn('\ufeff[Event "a"]\n\n1. e4 (1. d4) e5 *\n\n[Event "b"]\n\n1. c4 *')).toEqual(['e4 e5', 'c4']);
  expect(await movesIn('1.e4 d5 2.exd5 Qxd5 3.P@e4 *', { variant: 'crazyhouse' })).toEqual(['e4 d5 exd5 Qxd5 P@e4']);
});

test('whole games can be cut to openings', async () => {
  const game = '1. f3 e5 2. g4 Qh4# 0-1';
  await expect(check(game)).rejects.toThrow('Game 1 of the openings: The game is already over (checkmate)');
  expect(await movesIn(game, { plies: 2 })).toEqual(['f3 e5']);
});

test.each([
  ['', 'no openings'],
  [[FEN], 'must be text or bytes'],
  [`${FEN}\n${ILLEGAL}`, 'Line 2 of the openings: Illegal position'],
  [`${FEN}\n${FEN.replace('4P3', '4P4')}`, 'Line 2 of the openings: Invalid FEN: rank 4 has 9 squares'],
  [`${FEN}\n`.repeat(9000) + FEN.slice(0, 30), 'Line 9001 of the openings: Invalid FEN'],
  ['4k3/8/8/8/8/8/8/4K3[Q] w - -', 'this variant has no drops'],
  ['bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1', 'needs the variant chess960'],
  ['1. e4 e4 *', 'Line 1, column 7'],
])('book %# is refused', (text, message) => expect(check(text)).rejects.toThrow(message));

test('every opening that a match will use is checked, and the rest of a large book is not read', async () => {
  const lines = Array(1500).fill(FEN);
  const order = openingsOf(await planFor(lines.join('\n')), 1001);
  const { place } = order.at(-1);
  const book = lines.with(place.split(' ')[1] - 1, ILLEGAL).join('\n');
  await check(book, { games: 2000 });
  await expect(check(book, { games: 2001 })).rejects.toThrow(`${place} of the openings: Illegal position`);
  expect(headerOf(await planFor(book))).toEqual(headerOf(await planFor(lines.join('\r\n'))));
});

test('in bughouse, an opening for one board goes on both', async () => {
  const start = async (book) => startBughouse((await readOpenings(book, { variant: 'bughouse' }))[0], {});
  expect((await start('1. e4 d5 2. exd5 *')).uciMoves().join(' ')).toBe('1e2e4 2e2e4 1d7d5 2d7d5 1e4d5 2e4d5');
  const same = await start(`${FEN} c0 "a | b";`);
  expect(same.fen('b')).toBe(same.fen('a'));
  expect((await start(`${FEN} | 4k3/8/8/8/8/8/8/4K3[Q] w - -`)).hands('b').white.queen).toBe(1);
});

test.skipIf(!corpus).each([
  ['8moves_v3.pgn', 'chess', 4338],
  ['UHO_4060_v4.epd', 'chess', 15105],
  ['FRC_openings.epd', 'chess960', 960],
  ['crazyhouse.epd', 'crazyhouse', 1260],
])('the public book %s is read whole', async (name, variant, count) => {
  const plan = await planFor(readFileSync(corpusPath('books', name)), { variant });
  await checkOpenings(plan);
  expect(plan.openings).toHaveLength(count);
});
