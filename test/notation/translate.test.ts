import { expect, test } from 'vitest';
import { Game } from '../../js/game/game.ts';
import { LANGUAGES } from '../../js/notation/languages.ts';
import { translateSan } from '../../js/notation/translate.ts';

const EVERY_KIND_OF_MOVE = 'rn2k3/1P6/8/3pP3/8/2N3N1/1B1Q4/R3K2R[PNBRQ] w KQ d6 0 1';

test.for(LANGUAGES)('translated SAN is what a game in %s writes', async (language) => {
  const game = await Game.create({ variant: 'crazyhouse', fen: EVERY_KIND_OF_MOVE, language });
  const moves = game.legalMoves();
  expect(moves.map(({ san }) => translateSan(san, language))).toEqual(moves.map(({ text }) => text));
});
