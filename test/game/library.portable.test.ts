import { expect, test } from 'vitest';
import { Game, readPgn, writePgn } from '../../js/index.ts';

test('a game is played, written, saved as Latin-1, and read back from a file', async () => {
  const game = await Game.create({ variant: 'crazyhouse', language: 'ru', timeControl: '3+2' });
  for (const move of ['e4', 'd5', 'e:d5', 'Ф:d5', 'П@e4']) game.play(move);
  game.resign('black');
  const text = writePgn(game.toPgn({ White: 'Réti' }));
  const file = new File([Uint8Array.from(text, (character) => character.charCodeAt(0))], 'game.pgn');

  const games = await Array.fromAsync(readPgn(file));
  expect(games).toMatchObject([{ ...game.toPgn({ White: 'Réti' }), result: '1-0' }]);
  const { variant, startFen: fen, moves } = games[0];
  expect((await Game.create({ variant, fen, moves })).fen()).toBe(game.fen());
});
