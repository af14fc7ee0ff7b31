import { describe, expect, test } from 'vitest';
import { BughouseGame } from '../../js/game/bughouse-game.ts';
import { makeTalk, parseTalk } from '../../js/game/talk.ts';
import { START_FEN } from '../../js/notation/fen.ts';
import { withCode } from '../support/games.ts';

const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3[] w - - 0 1';
const SMOTHERED = '6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1';
const onA = (fen) => `${fen} | ${START_FEN}`;
const onB = (fen) => `${START_FEN} | ${fen}`;
const sans = (moves) => moves.map((move) => move.san);
const held = (hand) => Object.entries(hand).flatMap(([role, count]) => Array(count).fill(role));

/** Moves are written as `a:e4`. */
async function match(moves, options) {
  let time = 1000.1;
  const game = await BughouseGame.create({ now: () => time, ...options });
  const play = (more) => {
    for (const move of more.split(' ').filter(Boolean)) game.play(...move.split(':'));
  };
  play(moves);
  return { game, play, wait: (milliseconds) => (time += milliseconds) };
}

const secondsOf = (game) =>
  Object.values(game.clocks()).flatMap(({ white, black }) => [white, black].map((time) => Math.round(time / 1000)));

test('rule 1: each board has its own turn and its own pair of clocks', async () => {
  const { game, play, wait } = await match('', { timeControl: '3+2' });
  wait(10_000);
  play('a:e4');
  wait(5000);
  expect([game.turn('a'), game.turn('b')]).toEqual(['black', 'white']);
  expect(secondsOf(game)).toEqual([172, 175, 165, 180]);
  expect([game.clock('a').running, game.clock('b').running]).toEqual(['black', 'white']);
  expect(() => game.play('a', 'd2d4')).toThrow("it is Black's turn");
  expect(() => game.play('c', 'e4')).toThrow('The board is "c", not one of a, b');
});

describe('rule 2: a captured piece', () => {
  test("keeps its colour, and can be dropped at once by the capturer's partner", async () => {
    const { game, play } = await match('b:d4 a:e4 a:d5');
    expect(() => play('b:@e4')).toThrow('Black has no pawn in hand');
    play('a:exd5');
    expect([held(game.hands('b').black), held(game.hands('a').white)]).toEqual([['pawn'], []]);
    expect(game.play('b', '@e4')).toMatchObject({ board: 'b', san: 'P@e4', color: 'black' });
    expect(game.uciMoves()).toEqual(['2d2d4', '1e2e4', '1d7d5', '1e4d5', '2P@e4']);
  });

  test('passes as a pawn if it was promoted', async () => {
    const { game } = await match('a:b8=Q+ a:Rxb8', { fen: onA('r3k3/1P6/8/8/8/8/8/4K3[] w - - 0 1') });
    expect(held(game.hands('b').white)).toEqual(['pawn']);
  });
});

test.for([
  ['none', 'N@f7# N@g6+ N@a1'],
  ['no-mate', 'N@g6+ N@a1'],
  ['no-check', 'N@a1'],
])(
  'rule 3: with the drop restriction %s, of a mate, a check and a quiet drop there are %s',
  async ([dropRestriction, allowed]) => {
    const { game } = await match('', { fen: onA(SMOTHERED), dropRestriction });
    const legal = sans(game.legalMoves('a'));
    expect(['N@f7#', 'N@g6+', 'N@a1'].filter((san) => legal.includes(san)).join(' ')).toBe(allowed);
    if (dropRestriction !== 'none')
      expect(() => game.play('a', 'N@f7')).toThrow(`may not give ${dropRestriction.slice(3)}`);
  },
);

describe('rule 4: a dropped rook', () => {
  const fen = onA('1k6/8/8/8/8/8/8/4K3[RR] w E - 0 1');

  test('castles from the corner with a king that has never moved', async () => {
    const { game, play } = await match('', { fen });
    expect(game.fen('a')).toContain(' w E - ');
    play('a:R@h1 a:Kb7');
    expect(game.fen('a')).toContain(' w K - ');
    play('a:O-O');
    expect(game.fen('a')).toBe('8/1k6/8/8/8/8/8/5RK1[R] b - - 3 2');
  });

  test('restores a right that was lost with the rook', async () => {
    const { game, play } = await match('a:Rh2 a:Kb7', { fen: onA('1k6/8/8/8/8/8/8/4K2R[R] w K - 0 1') });
    expect(game.fen('a')).toContain(' w E - ');
    play('a:R@a1 a:Kb8');
    expect(sans(game.legalMoves('a', 'e1'))).toContain('O-O-O');
  });

  test.for([
    ['server', 'a:R@h1 a:Kb7'],
    ['swedish', 'a:R@g1 a:Kb7 a:Rh1 a:Kb8'],
    ['swedish', 'a:R@h8+ a:Kb7 a:Rh1 a:Kb6'],
    ['swedish', 'a:Ke2 a:Kb7 a:Ke1 a:Kb8 a:R@h1 a:Kb7'],
  ])('does not castle under %s after %s', async ([rules, moves]) => {
    const { game } = await match(moves, { fen, rules });
    expect(() => game.play('a', 'O-O')).toThrow('lost the right to castle');
  });
});

describe('rule 5', () => {
  test('a check that a drop could block is not mate: the player waits for a piece', async () => {
    const { game, play } = await match('b:Ra8', { fen: onB(BACK_RANK) });
    expect([game.history()[0].san, game.outcome(), game.isWaiting('b')]).toEqual(['Ra8+', null, true]);
    play('a:e4 a:d5 a:exd5');
    expect(game.isWaiting('b')).toBe(true);
    play('a:Qxd5 a:Nc3 a:Nf6 a:Nxd5');
    expect([game.isWaiting('b'), game.legalMoves('b').length]).toEqual([false, 5]);
  });

  test('a player with no move and no check waits too, with the clock running', async () => {
    const { game, wait } = await match('b:e4', {
      fen: onA('7k/5Q2/8/8/8/8/8/4K3[] b - - 0 1'),
      timeControl: { a: '1+0', b: '2+0' },
    });
    expect([game.outcome(), game.isWaiting('a')]).toEqual([null, true]);
    wait(60_000);
    expect(game.outcome()).toEqual({ result: '1-0', reason: 'timeout' });
  });
});

test('rule 6: a player may sit while the clock runs', async () => {
  const { game, wait } = await match('', { timeControl: '3+0' });
  game.pass('a');
  game.pass('b');
  wait(30_000);
  expect([game.outcome(), secondsOf(game), game.play('a', 'e4').san]).toEqual([null, [150, 180, 150, 180], 'e4']);
});

describe('rule 7: the match ends for both boards', () => {
  test.for([
    ['a', onA(SMOTHERED), '1-0'],
    ['b', onB(SMOTHERED), '0-1'],
  ])('by mate on %s', async ([board, fen, result]) => {
    const { game } = await match(`${board}:N@f7`, { fen });
    expect([game.outcome(), game.decidingBoard()]).toEqual([{ result, reason: 'checkmate' }, board]);
    expect(() => game.play(board === 'a' ? 'b' : 'a', 'e4')).toThrow(withCode('game-over'));
  });

  test('by resignation', async () => {
    expect((await match('')).game.resign('b', 'white')).toEqual({ result: '1-0', reason: 'resignation' });
  });

  test('by the first flag, however late it is noticed', async () => {
    const { game, play, wait } = await match('', { timeControl: '1+0' });
    wait(10_000);
    play('a:e4 a:e5 b:e4');
    wait(1e6);
    expect([game.outcome(), game.decidingBoard()]).toEqual([{ result: '0-1', reason: 'timeout' }, 'a']);
    expect(secondsOf(game)).toEqual([0, 60, 50, 10]);
  });

  test('drawn, if a flag of each team falls at the same instant', async () => {
    const { game, wait } = await match('', { timeControl: '1+0' });
    wait(60_000);
    expect(game.outcome()).toEqual({ result: '1/2-1/2', reason: 'timeout' });
  });

  test('by agreement between the teams', async () => {
    const { game } = await match('');
    game.offerDraw('b', 'black');
    expect(game.drawOffer()).toBe('white');
    expect(() => game.acceptDraw('a', 'white')).toThrow(withCode('no-draw-offer'));
    expect(game.acceptDraw('b', 'white').reason).toBe('agreement');
  });

  test('by threefold repetition on one board, hands included', async () => {
    const shuffle = 'a:Nf3 a:Nf6 a:Ng1 a:Ng8 ';
    expect((await match(shuffle.repeat(2))).game.outcome()).toEqual({
      result: '1/2-1/2',
      reason: 'threefold-repetition',
    });
    const { game, play } = await match(`${shuffle} b:e4 b:d5 b:exd5 ${shuffle}`);
    expect(game.outcome()).toBeNull();
    play(shuffle);
    expect(game.outcome().reason).toBe('threefold-repetition');
  });

  test('never by fifty moves or insufficient material', async () => {
    const kings = 'k7/8/8/8/8/8/8/K7[] w - - 200 150';
    expect((await match('a:Kb1', { fen: `${kings} | ${kings}` })).game.outcome()).toBeNull();
  });
});

describe('rule 8: without clocks', () => {
  test('the player who has just moved may demand a move from the opponent on the other board', async () => {
    const { game, play } = await match('a:e4');
    game.pass('a');
    game.pass('b');
    expect([game.outcome(), game.demandMove(), game.mustMove('b')]).toEqual([null, 'b', true]);
    expect(() => game.pass('b')).toThrow(withCode('move-demanded'));
    play('b:e4');
    expect([game.mustMove('b'), game.demandableBoard()]).toEqual([false, null]);
  });

  test.for([
    ['is not on turn', 'a:e4 a:e5', {}],
    ['has no move', 'b:Ra8 a:e4 a:e5', { fen: onB(BACK_RANK) }],
    ['has a clock', 'a:e4', { timeControl: '3+0' }],
  ])('but not from one who %s', async ([, moves, options]) => {
    const { game } = await match(moves, options);
    expect(() => game.demandMove()).toThrow(withCode('no-move-to-demand'));
  });

  test('the match is drawn if everyone on turn passes and no demand applies', async () => {
    const { game, play } = await match('');
    game.pass('b');
    play('a:e4 a:e5');
    game.pass('a');
    expect(game.outcome()).toBeNull();
    game.pass('b');
    expect(game.outcome()).toEqual({ result: '1/2-1/2', reason: 'everyone-passing' });
  });
});

test('rule 9: partners talk in a vocabulary without squares', () => {
  const phrases = ['need n', 'no q', 'move k', 'sit', 'go', 'fast', 'sitting', 'mating', 'mated'];
  expect(phrases.map((text) => makeTalk(parseTalk(text)))).toEqual(phrases);
  expect(parseTalk(' Need  Knight ')).toEqual({ kind: 'need', piece: 'knight' });
  for (const text of ['move e2e4', 'move n f3', 'need k', 'go e4', 'need', 'N@f7', ''])
    expect(parseTalk(text)).toBeUndefined();
});

test('undo takes back the passed piece, the time and the ending', async () => {
  const { game, play, wait } = await match('a:e4 a:d5', { timeControl: '3+0' });
  const before = [game.fen(), game.clocks()];
  wait(7000);
  play('a:exd5');
  game.resign('a', 'black');
  expect(game.undo().san).toBe('exd5');
  expect([game.fen(), game.clocks(), game.outcome()]).toEqual([...before, null]);
});

test.for([
  [{ a: '1+0' }, [60, 60, Infinity, Infinity]],
  [{ b: '1+0' }, [Infinity, Infinity, 60, 60]],
])('with the time control %j, the other board has no limit', async ([timeControl, seconds]) => {
  expect(secondsOf((await match('', { timeControl })).game)).toEqual(seconds);
});

test('the clocks can be paused', async () => {
  const { game, wait } = await match('', { timeControl: '3+0' });
  game.pauseClock();
  wait(1e6);
  game.resumeClock();
  wait(1000);
  expect(secondsOf(game)).toEqual([179, 180, 179, 180]);
});

test('BFEN carries the four clocks', async () => {
  const bfen = '6rk/6pp/8/8/8/8/8/4K3/Np w - - 45 60 | k7/8/8/8/8/8/8/K7/ b - - 12 170';
  const { game } = await match('', { bfen });
  expect(game.startFen).toBe('6rk/6pp/8/8/8/8/8/4K3[Np] w - - 0 1 | k7/8/8/8/8/8/8/K7[] b - - 0 1');
  expect([secondsOf(game), game.bfen()]).toEqual([[45, 60, 12, 170], bfen]);
  expect((await match('', { bfen: bfen.replaceAll('- -', '-') })).game.bfen()).toBe(bfen);
});

test.for([
  [{ fen: START_FEN }, 'is not two boards with "|" between them'],
  [{ fen: onB('8/8/8/8/8/8/8/8 w - -') }, 'Board B: Illegal position'],
  [{ bfen: onA('k7/8/8/8/8/8/8/K7 w - -') }, 'Board A: Invalid BFEN'],
  [{ rules: 'fics' }, 'The rule set is "fics", not one of swedish, server'],
  [{ dropRestriction: 'all' }, 'The drop restriction is "all"'],
  [{ moves: ['e2e4'] }, 'it must start with its board'],
  [{ moves: ['1e2e4', '2e7e5'] }, 'Illegal move "2e7e5"'],
])('%j is refused', async ([options, message]) => {
  await expect(BughouseGame.create(options)).rejects.toThrow(message);
});
