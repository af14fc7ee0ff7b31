import { describe, expect, test } from 'vitest';
import { Adjudicator } from '../../js/match/adjudication.ts';
import { match } from '../../js/match/match.ts';
import { scheduleOf } from '../../js/match/schedule.ts';
import { planOf } from '../../js/match/settings.ts';
import { Standings } from '../../js/match/standings.ts';
import { play, replay } from './replay.ts';
import { linesOf, scratch } from './support.ts';
import { random } from './virtual.ts';

const named = (names) => [...names].map((name) => ({ name }));
const openings = ['e4', 'd4', 'c4', 'Nf3', 'g3', 'b3'].map((move) => ({ moves: [move] }));
const schedule = (settings) => [...scheduleOf(planOf({ players: named('ab'), openings, ...settings }))];
const meetings = (jobs) => jobs.map(({ white, black }) => white.name + black.name).join(' ');

describe('the schedule', () => {
  test('swaps colours in a round robin and a gauntlet', () => {
    expect(meetings(schedule({ players: named('abc'), games: 2 }))).toBe('ab ba ac ca bc cb');
    expect(meetings(schedule({ players: named('abc'), games: 3, tournament: 'gauntlet' }))).toBe('ab ba ac ca ab ac');
  });

  test('plays every opening twice before any again, in the order of the seed', () => {
    const order = (seed) => schedule({ games: 12, seed }).map(({ opening }) => opening.moves[0]);
    expect(order(1)).toEqual([...new Set(order(1))].flatMap((move) => [move, move]));
    expect(order(1)).toEqual(order(1));
    expect(order(2)).not.toEqual(order(1));
  });

  test('only grows when games are added, and is plain data', () => {
    const [short, long] = [3, 8].map((games) => schedule({ players: named('abc'), games }));
    expect(long).toEqual(expect.arrayContaining(JSON.parse(JSON.stringify(short))));
  });
});

test('games are paired whatever order they finish in, and counted once', () => {
  const standings = new Standings(planOf({ players: named('ab'), games: 5 }));
  for (const [id, result] of [
    [3, '0-1'],
    [0, '1/2-1/2'],
    [4, '0-1'],
    [2, '1-0'],
    [2, '1-0'],
    [1, '1-0'],
  ]) {
    const [white, black] = id % 2 ? 'ba' : 'ab';
    standings.add({ id, white, black, result, reason: 'checkmate', plies: id === 4 ? 0 : id, fen: '' });
  }
  expect(standings.report()).toMatchObject({
    games: 5,
    repeats: 1,
    players: [
      { wins: 2, draws: 1, losses: 2, pairs: [0, 1, 0, 0, 1] },
      { wins: 2, draws: 1, losses: 2, pairs: [1, 0, 0, 1, 0] },
    ],
  });
});

test.each([
  [{ win: { score: 500, moves: 2 } }, [600, 600, 600, 499, 500, 600, { mate: 3 }, 600], '1-0'],
  [{ win: { score: 500, moves: 1 } }, [600, -600, null, -600, { mate: -1 }], '0-1'],
  [{ draw: { score: 10, moves: 1, after: 2 } }, [0, 0, 0, 11, -10, 10], '1/2-1/2'],
  [{ maxMoves: 2 }, [null, null, null, null], '1/2-1/2'],
])('%j ends a game on the last of %j', (rules, scores, result) => {
  const adjudicator = new Adjudicator({ maxMoves: 100, ...rules });
  const verdicts = scores.map((cp) => adjudicator.afterMove(typeof cp === 'number' ? { cp } : cp)?.result);
  expect(verdicts).toEqual([...scores.slice(1).map(() => undefined), result]);
});

test.each(['chess', 'chess960', 'crazyhouse'])('UCI plays XBoard at %s to the end', async (variant) => {
  const log = scratch()('log');
  const players = [random('u', { log }), random('x', { log }, { protocol: 'xboard' })];
  const { report } = await play({
    players,
    variant,
    openings: variant === 'chess960' ? undefined : openings,
    games: 4,
    depth: 1,
  });
  expect(report).toMatchObject({ games: 4, repeats: 0 });
  expect(report.players.map(({ faults }) => faults)).toEqual([{}, {}]);
  expect(linesOf(log).filter((line) => line === 'uci' || line === 'xboard')).toHaveLength(2);
});

test('the PGN has the book, scores from White’s side, depths, each clock and the ending', async () => {
  const players = [random('a "b" \\', { score: 700 }, { tc: '10:00+1' }), random('c', { score: -700 }, { tc: '300' })];
  const { games } = await play({ players, openings: [{ moves: ['e4'] }], win: { score: 600, moves: 1 } });
  const [{ tags, nodes }] = replay(games[1].pgn);
  expect(tags).toMatchObject({
    Round: '2',
    Result: '0-1',
    WhiteTimeControl: '300+0',
    BlackTimeControl: '600+1',
    Termination: 'adjudication',
  });
  const comments = nodes.map((node) => node.comments.join(' '));
  expect(comments[0]).toBe('book');
  expect(comments[1]).toMatch(/\[%eval -7(\.0+)?,3\]/);
  expect(comments[1]).toMatch(/\[%clk 0:(10:0[01]|09:5\d)/);
  expect(comments[2]).toMatch(/\[%eval -7(\.0+)?,3\]/);
  expect(comments[2]).toMatch(/\[%clk 0:04:5\d/);
  expect(comments[2]).toContain('both engines see Black winning');
});

test('a four-field FEN keeps its en passant square, in the PGN and for the engines', async () => {
  const log = scratch()('log');
  const fen = 'rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6';
  const { games } = await play({
    players: [random('a', { log }), random('b')],
    openings: [{ fen }],
    games: 1,
    maxMoves: 1,
    depth: 1,
  });
  expect(games[0].pgn).toContain(`[FEN "${fen} 0 1"]`);
  expect(linesOf(log)).toContain(`position fen ${fen} 0 1`);
});

test('an SPRT stops the match once it decides, also with games in progress', async () => {
  const players = [random('a', { score: 2000 }), random('b', { score: -2000 })];
  const settings = { players, depth: 1, win: { moves: 1 }, sprt: { elo0: 0, elo1: 100 } };
  const { report, games } = await play({ ...settings, games: undefined, concurrency: 2 });
  expect(report.sprt.accepted).toBe('H1');
  expect(report.games).toBe(games.length);
  expect(games.length).toBeLessThan(30);
  expect(await match({ ...settings, finished: games, onGame: expect.unreachable })).toEqual(report);
});

test('an error in onGame rejects the match', async () => {
  const onGame = () => Promise.reject(new Error('disk full'));
  await expect(match({ players: [random('a'), random('b')], depth: 1, maxMoves: 1, onGame })).rejects.toThrow(
    'disk full',
  );
});

test('players get distinct names, and their own limits replace the match’s', () => {
  const { players } = planOf({ players: [{}, { nodes: 5 }, { command: ['/bin/node', 'a/b.js'] }], tc: '2+0.1' });
  expect(players.map(({ name }) => name)).toEqual(['tandem', 'tandem 2', 'node b.js']);
  expect(players.slice(0, 2).map(({ limits }) => limits)).toEqual([
    { clock: { base: 2000, increment: 100 } },
    { nodes: 5 },
  ]);
});

test('an option that is undefined is not given', () => {
  const { players } = planOf({
    players: [{ options: { Hash: undefined, EvalFile: undefined } }, {}],
    options: { Hash: 8 },
  });
  expect(players[0].options).toStrictEqual({ Hash: 8 });
});

test.each([
  [{ players: [{}] }, 'number of players'],
  [{ players: named('aa') }, 'Two players are named "a"'],
  [{ players: [{ command: 'stockfish' }, {}] }, 'must be a list'],
  [{ players: [{ comand: ['stockfish'] }, {}] }, 'no option "comand"'],
  [{ gaems: 2 }, 'no option "gaems"'],
  [{ win: 500 }, 'win must be an object, not 500'],
  [{ draw: { scores: 5 } }, 'no option "scores"'],
  [{ sprt: { elo0: 0, elo1: 5, modle: 'logistic' } }, 'no option "modle"'],
  [{ options: 'Hash=64' }, 'options must be an object'],
  [{ players: [{ name: 1 }, {}] }, 'A name must be a string'],
  [{ signal: {} }, 'signal must be an AbortSignal'],
  [{ games: 0 }, 'games must be'],
  [{ concurrency: 0 }, 'concurrency must be'],
  [{ tc: '40/60' }, 'tc must be'],
  [{ tc: '1', movetime: 5 }, 'not both'],
  [{ variant: 'atomic' }, 'atomic'],
  [{ sprt: { elo0: 5, elo1: 0 } }, 'elo0 below elo1'],
  [{ sprt: { elo0: 0, elo1: 5 }, players: named('abc') }, 'compares two players'],
  [{ openings: [{ moves: ['e5'] }] }, 'Number 1 of the openings: Illegal move'],
  [{ openings: ['e4'] }, 'must be a list of at least one opening'],
  [{ finished: [{ id: 0, white: 'b', black: 'a', result: '1-0' }] }, "not one of this match's"],
])('%j is refused', (options, message) => expect(match({ players: named('ab'), ...options })).rejects.toThrow(message));
