import { describe, expect, test } from 'vitest';
import { BughouseGame } from '../../js/game/bughouse-game.ts';
import { chess960Fen } from '../../js/game/chess960.ts';
import { Game } from '../../js/game/game.ts';
import { START_FEN } from '../../js/notation/fen.ts';
import { gameAfter, withCode } from '../support/games.ts';

const sans = (moves) => moves.map((move) => move.san).sort();

describe('moves', () => {
  test('are listed, played, remembered and taken back', async () => {
    const game = await Game.create();
    expect(game.legalMoves()).toHaveLength(20);
    expect(game.play('Nf3')).toMatchObject({ san: 'Nf3', uci: 'g1f3', from: 'g1', to: 'f3', piece: 'knight' });
    expect(sans(game.legalMoves('e7'))).toEqual(['e5', 'e6']);
    expect(game.legalMoves('e2')).toEqual([]);
    expect([game.turn(), game.outcome(), game.uciMoves()]).toEqual(['black', null, ['g1f3']]);
    expect(game.undo().san).toBe('Nf3');
    expect([game.fen(), game.history(), game.undo()]).toEqual([START_FEN, [], null]);
  });

  test('are taken as text, as listed, or as the squares of a drag', async () => {
    const game = await Game.create({ variant: 'crazyhouse', fen: 'k7/4P3/8/8/8/8/8/4K2R[N] w K - 0 1' });
    const inputs = [
      [{ from: 'e7', to: 'e8', promotion: 'rook' }, 'e8=R+'],
      [{ from: 'e7', to: 'e8', promotion: 'n' }, 'e8=N'],
      [{ from: 'e1', to: 'g1' }, 'O-O'],
      [{ drop: 'knight', to: 'c7' }, 'N@c7+'],
      [game.legalMoves('h1').find((move) => move.to === 'h8'), 'Rh8+'],
    ];
    for (const [input, san] of inputs) {
      expect(game.play(input).san).toBe(san);
      game.undo();
    }
    expect(game.legalMoves('c1')).toEqual([]);
  });

  test('that are refused change nothing', async () => {
    const game = await Game.create({ fen: 'k4r2/8/8/8/8/8/8/4K2R w K - 0 1' });
    expect(() => game.play('O-O')).toThrow('Illegal move "O-O": the king would pass through check');
    for (const input of [null, undefined, 5, {}, '', 'x'.repeat(1e6)]) {
      expect(() => game.play(input)).toThrow(withCode('invalid-move'));
    }
    expect([game.fen(), game.history()]).toEqual([game.startFen, []]);
  });

  test('follow the language, which can change', async () => {
    const game = await gameAfter('e4 e5 Cf3', { language: 'ro' });
    expect(game.history()[2]).toMatchObject({ san: 'Nf3', text: 'Cf3' });
    game.language = 'ru';
    expect(game.history()[2].text).toBe('Кf3');
  });

  test('that are listed mean the same in every language', async () => {
    const game = await Game.create({ variant: 'crazyhouse', fen: 'k7/8/8/8/8/8/8/4K3[NB] w - - 0 1', language: 'ro' });
    expect(game.play(game.legalMoves().find((move) => move.uci === 'N@f3')).text).toBe('C@f3');
  });

  test('castle as e1g1, or as e1h1 in Chess960, and both are read', async () => {
    const fen = 'k7/8/8/8/8/8/8/4K2R w K - 0 1';
    for (const text of ['e1g1', 'e1h1']) {
      expect((await gameAfter(text, { fen })).uciMoves()).toEqual(['e1g1']);
      expect((await gameAfter(text, { fen, variant: 'chess960' })).uciMoves()).toEqual(['e1h1']);
    }
  });
});

test('games in turn do not disturb one another', async () => {
  const [first, second] = await Promise.all([gameAfter('e4'), gameAfter('d4', { variant: 'crazyhouse' })]);
  first.play('c5');
  second.play('d5');
  first.undo();
  expect(first.fen()).toBe('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1');
  expect(second.fen()).toBe('rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR[] w KQkq - 0 2');
});

test('pieces, hands and material are shown', async () => {
  const game = await gameAfter('e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2', { variant: 'crazyhouse' });
  expect(game.hands()).toEqual({
    white: { pawn: 1, knight: 0, bishop: 0, rook: 0, queen: 1 },
    black: { pawn: 2, knight: 0, bishop: 0, rook: 0, queen: 0 },
  });
  expect(game.material()).toEqual({ white: 47, black: 31, balance: 16 });
  expect([game.pieceAt('g2'), game.pieceAt('d8')]).toEqual([{ square: 'g2', color: 'white', role: 'bishop' }, null]);
  expect(game.pieces()).toHaveLength(28);
});

test.for([
  [{ variant: 'atomic' }, 'The variant is "atomic", not one of chess, chess960, crazyhouse'],
  [{ language: 'de' }, 'The language is "de"'],
  [{ draws: 'never' }, 'The draw rule is "never"'],
  [{ timeControl: 'fast' }, 'The time control is "fast"'],
  [{ timeControl: 180 }, 'The time control is 180: expected'],
  [{ timeControl: { base: -1 } }, 'The time control is { base: -1, increment: 0 }'],
  [{ fen: 'startpos' }, 'Invalid FEN'],
  [{ moves: ['e5'] }, 'Illegal move "e5"'],
  [{ moves: 'e4' }, 'with the moves in an array'],
  [START_FEN, 'Expected options such as { fen, moves }'],
  [{ rulesUrl: new URL('missing.wasm', import.meta.url) }, 'missing.wasm'],
])('%j is refused', async ([options, message]) => {
  await expect(Game.create(options)).rejects.toThrow(message);
});

test('Chess960 starts have their standard numbers', () => {
  expect(chess960Fen(518)).toBe(START_FEN);
  expect([0, 1, 959].map((number) => chess960Fen(number).slice(0, 8))).toEqual(['bbqnnrkr', 'bqnbnrkr', 'rkrnnqbb']);
  expect(new Set(Array.from({ length: 960 }, (_, number) => chess960Fen(number))).size).toBe(960);
  expect(() => chess960Fen(960)).toThrow(withCode('invalid-option'));
});

test.for([Game, BughouseGame])('new says how a game is made', (Kind) => {
  expect(() => new Kind()).toThrow(`await ${Kind.name}.create`);
  expect(() => new Kind({ fen: '4k3/8/8/8/8/8/8/4K3 w - - 0 1' })).toThrow(`await ${Kind.name}.create`);
});
