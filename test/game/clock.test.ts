import { expect, test } from 'vitest';
import { parseTimeControl } from '../../js/game/clock.ts';
import { Game } from '../../js/game/game.ts';
import { withCode } from '../support/games.ts';

async function timedGame(options) {
  let time = 5000;
  const game = await Game.create({ timeControl: '3+2', now: () => time, ...options });
  return { game, wait: (milliseconds) => (time += milliseconds) };
}

test('time controls are minutes plus seconds', () => {
  expect(['3+2', ' 0,5 + 0.1 ', '10'].map(parseTimeControl)).toEqual([
    { base: 180_000, increment: 2000 },
    { base: 30_000, increment: 100 },
    { base: 600_000, increment: 0 },
  ]);
});

test("the mover's time runs, and the increment follows the move", async () => {
  const { game, wait } = await timedGame();
  wait(10_000);
  expect(() => game.play('e5')).toThrow(withCode('illegal-move'));
  expect(game.clock()).toEqual({ white: 170_000, black: 180_000, running: 'white' });
  game.play('e4');
  wait(500);
  expect(game.clock()).toEqual({ white: 172_000, black: 179_500, running: 'black' });
  expect(game.toPgn()).toMatchObject({ tags: { TimeControl: '180+2' }, moves: [{ san: 'e4', clock: 172_000 }] });
});

test('a move after the flag has fallen is too late', async () => {
  const { game, wait } = await timedGame();
  wait(179_999);
  expect(game.outcome()).toBeNull();
  wait(1);
  expect(() => game.play('e4')).toThrow('The game is over: 0-1 by timeout');
  expect(game.clock()).toEqual({ white: 0, black: 180_000, running: null });
});

test('the clocks stop for a pause and at the end', async () => {
  const { game, wait } = await timedGame();
  wait(1000);
  game.pauseClock();
  wait(1e6);
  game.resumeClock();
  wait(1000);
  game.resign('black');
  wait(1e6);
  expect([game.clock(), game.outcome().reason]).toEqual([
    { white: 178_000, black: 180_000, running: null },
    'resignation',
  ]);
});

test('each side can have its own control, or none', async () => {
  const { game, wait } = await timedGame({ timeControl: { black: { base: 1000, increment: 10 } } });
  wait(1e9);
  game.play('e4');
  expect(game.clock()).toEqual({ white: Infinity, black: 1000, running: 'black' });
  expect(game.toPgn().tags).toEqual({ WhiteTimeControl: '-', BlackTimeControl: '1+0.01' });
});

test('null is no limit for one side, as it is for both', async () => {
  const { game } = await timedGame({ timeControl: { white: null, black: '1+0' } });
  expect(game.clock()).toMatchObject({ white: Infinity, black: 60_000 });
});

test('undo gives the time back', async () => {
  const { game, wait } = await timedGame();
  for (const move of ['e4', 'e5', 'Nf3']) {
    wait(5000);
    game.play(move);
  }
  wait(1e6);
  expect(game.outcome().reason).toBe('timeout');
  game.undo();
  expect([game.outcome(), game.clock()]).toEqual([null, { white: 177_000, black: 177_000, running: 'white' }]);
});

test.for([
  ['8/8/3rk3/8/8/2K5/8/8 b - - 0 1', '1/2-1/2'],
  ['8/8/8/4k3/4p3/4N3/4K3/8 b - - 0 1', '1-0'],
  ['q7/8/8/4k3/8/4N3/4K3/8 b - - 0 1', '1/2-1/2'],
  ['r7/8/8/4k3/8/4N3/4K3/8 b - - 0 1', '1-0'],
  ['r7/8/8/4k3/8/4B3/4K3/8 b - - 0 1', '1/2-1/2'],
  ['b7/8/8/4k3/8/4B3/4K3/8 b - - 0 1', '1-0'],
  ['8/8/3rk3/8/8/2K5/8/8[] b - - 0 1', '1-0'],
])("Black's flag falls in %s: %s", async ([fen, result]) => {
  const options = { fen, variant: fen.includes('[') ? 'crazyhouse' : 'chess' };
  const { game, wait } = await timedGame(options);
  wait(180_000);
  expect(game.outcome()).toEqual({ result, reason: result === '1-0' ? 'timeout' : 'timeout-vs-insufficient-material' });
  expect((await Game.create(options)).flag('black')).toEqual(game.outcome());
});
