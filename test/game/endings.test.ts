import { describe, expect, test } from 'vitest';
import { Game } from '../../js/game/game.ts';
import { gameAfter, withCode } from '../support/games.ts';

const draw = (reason) => ({ result: '1/2-1/2', reason });
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';

test.for([
  ['7k/5Q2/8/8/8/8/8/K7 w - - 0 1', 'Ka2', draw('stalemate')],
  ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80', 'Ra8', { result: '1-0', reason: 'checkmate' }],
  ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80', 'Ra7', draw('fifty-moves')],
  ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 98 80', 'Ra7', null],
  ['k7/8/8/8/8/8/1r6/K7 w - - 0 1', 'Kxb2', draw('insufficient-material')],
  ['k7/8/8/8/8/8/8/KN6 w - - 0 1', '', draw('insufficient-material')],
  ['kb6/8/8/8/8/8/8/K1B1B3 w - - 0 1', '', draw('insufficient-material')],
  ['kb6/8/8/8/8/8/8/KB6 w - - 0 1', '', null],
  ['k7/8/8/8/8/8/8/KNN5 w - - 0 1', '', null],
  [
    '6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1',
    'h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7',
    draw('threefold-repetition'),
  ],
  ['4k3/8/8/8/8/8/8/4K2R w K - 0 1', 'Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8', null],
  ['4k3/8/8/8/8/8/8/4K3[Q] w - - 120 90', '', null],
  ['4k3/8/8/8/8/8/8/4K3[] w - - 0 1', '', null],
  ['6k1/5ppp/8/8/8/8/8/R3K3[n] w - - 0 1', 'Ra8', null],
  ['6k1/5ppp/8/8/8/8/8/R3K3[p] w - - 0 1', 'Ra8', { result: '1-0', reason: 'checkmate' }],
  [
    'k7/8/8/8/8/8/8/K7[N] w - - 0 1',
    'N@b8 Kxb8 Kb1 N@a1 Kxa1 Ka8 N@b8 Kxb8 Kb1 N@a1 Kxa1 Ka8',
    draw('threefold-repetition'),
  ],
])('%s %s', async ([fen, moves, outcome]) => {
  const game = await gameAfter(moves, { fen, variant: fen.includes('[') ? 'crazyhouse' : 'chess' });
  expect(game.outcome()).toEqual(outcome);
});

test('a finished game takes no more moves, until one is taken back', async () => {
  const game = await gameAfter(SHUFFLE.repeat(2));
  expect(() => game.play('e4')).toThrow('The game is over: 1/2-1/2 by threefold repetition');
  expect(() => game.resign('white')).toThrow(withCode('game-over'));
  game.undo();
  expect(game.outcome()).toBeNull();
  game.play('Ng8');
  expect(game.outcome()).toEqual(draw('threefold-repetition'));
});

test('recorded moves play on past a draw', async () => {
  const game = await Game.create({ moves: `${SHUFFLE.repeat(6)}e4`.split(' ') });
  expect([game.history().length, game.outcome()]).toEqual([25, null]);
});

test('either side can resign', async () => {
  expect((await Game.create()).resign('black')).toEqual({ result: '1-0', reason: 'resignation' });
  expect((await Game.create()).resign('white').result).toBe('0-1');
  await expect(async () => (await Game.create()).resign('w')).rejects.toThrow('not one of white, black');
});

describe('a draw offer', () => {
  test("outlasts the offerer's move, and is accepted only by the opponent", async () => {
    const game = await Game.create();
    game.offerDraw('white');
    game.play('e4');
    expect(game.drawOffer()).toBe('white');
    expect(() => game.acceptDraw('white')).toThrow('Black has not offered a draw');
    expect(game.acceptDraw('black')).toEqual(draw('agreement'));
    expect([game.outcome(), game.drawOffer()]).toEqual([draw('agreement'), null]);
  });

  test('is declined in words or by moving', async () => {
    for (const decline of [(game) => game.declineDraw('white'), (game) => game.play('e4')]) {
      const game = await Game.create();
      game.offerDraw('black');
      decline(game);
      expect(() => game.acceptDraw('white')).toThrow(withCode('no-draw-offer'));
    }
  });

  test('from both sides is an agreement', async () => {
    const game = await Game.create();
    game.offerDraw('black');
    game.offerDraw('white');
    expect(game.outcome()).toEqual(draw('agreement'));
  });
});

describe('over the board', () => {
  const draws = 'claimed';

  test('three repetitions can be claimed, and five end the game', async () => {
    const game = await gameAfter(SHUFFLE.repeat(2), { draws });
    expect([game.outcome(), game.claimableDraw()]).toEqual([null, 'threefold-repetition']);
    expect(game.claimDraw()).toEqual(draw('threefold-repetition'));
    expect((await gameAfter(SHUFFLE.repeat(4), { draws })).outcome()).toEqual(draw('fivefold-repetition'));
  });

  test('fifty moves can be claimed with the move that completes them, and 75 end the game', async () => {
    const game = await Game.create({ fen: 'k7/8/8/8/8/8/P7/K7 w - - 99 80', draws });
    expect(() => game.claimDraw()).toThrow(withCode('no-draw-to-claim'));
    expect(() => game.claimDraw('a3')).toThrow(withCode('no-draw-to-claim'));
    expect(game.claimDraw('Kb1')).toEqual(draw('fifty-moves'));
    expect(game.uciMoves()).toEqual(['a1b1']);
    const late = await gameAfter('Kb1', { fen: 'k7/8/8/8/8/8/P7/K7 w - - 149 99', draws });
    expect(late.outcome()).toEqual(draw('seventy-five-moves'));
  });
});
