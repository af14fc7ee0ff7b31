// Each position has a twin that differs only on the other board or the clocks, where the same action would be wrong.
// The engine is White on board A, and its partner is Black on board B.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Searcher } from '../../js/wasm/searcher.ts';
import { errorsIn, startSession } from '../support/uci.ts';

const uci = startSession();
const EFFORT = 'nodes 60000';
// The clocks are long, so that the nodes are the limit on any machine.
const clocks = (own, partnersOpponent) =>
  `awtime ${own} abtime 5000000 bwtime ${partnersOpponent} bbtime 5000000 ${EFFORT}`;
const AHEAD = clocks(6e6, 4e6);
const BEHIND = clocks(4e6, 6e6);

const calm = (turn) => `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] ${turn} KQkq - 0 1`;
const WHITE_MATES_WITH_KNIGHT = '6rk/6pp/8/8/8/P7/1PP5/1KR5[] w - - 0 1';
const BLACK_MATES_WITH_KNIGHT = '1k6/ppp5/8/8/8/8/6PP/6RK[] b - - 0 1';
const WHITE_WAITS_IN_CHECK = '4k3/8/8/8/8/8/5PPP/r5K1[] w - - 0 1';
const WHITE_IS_LOST = 'k7/8/8/8/8/6pp/8/7K[qq] w - - 0 1';
/** The queen can take a free rook, or give itself for the knight. */
const ROOK_OR_KNIGHT = '6k1/5pp1/4p2p/3n4/r7/7P/5PP1/3Q2K1[] w - - 0 1';
/** The knight can give itself for the queen. */
const KNIGHT_FOR_QUEEN = '6k1/5pp1/4p2p/3q4/8/2N4P/1PP2PP1/R5K1[] w - - 0 1';

async function decide(a, b, go, ...commands) {
  const { lines, move } = await uci.search(...commands, `position fen ${a} | ${b}`, `go ${go}`);
  expect(errorsIn(lines)).toEqual([]);
  const said = (word) =>
    lines.filter((line) => line.startsWith(`info string ${word} `)).map((line) => line.split(`${word} `)[1]);
  return { move, says: said('ptell'), wake: said('wake').map(Number)[0] };
}

/** The milliseconds allowed for the last search of a decision. */
async function timeGiven(a, b, go, commands = ['ucinewgame']) {
  const search = vi.spyOn(Searcher.prototype, 'search');
  await decide(a, b, go, ...commands);
  const { movetime } = search.mock.lastCall[0].limits;
  search.mockRestore();
  return movetime;
}

const set = (name, value) => `setoption name ${name} value ${value}`;
beforeEach(async () => {
  await uci.ask(set('UCI_Variant', 'bughouse'), set('Seats', 'a'), set('Blind', false), 'ucinewgame');
});

describe('the other board and the clocks decide', () => {
  test('feed: gives its queen for the knight that mates there', async () => {
    expect((await decide(ROOK_OR_KNIGHT, BLACK_MATES_WITH_KNIGHT, EFFORT)).move).toBe('(d1d5,pass)');
    expect((await decide(ROOK_OR_KNIGHT, calm('b'), EFFORT)).move).toBe('(d1a4,pass)');
  });

  test('withhold: leaves a queen rather than lose the knight that mates its partner', async () => {
    expect((await decide(KNIGHT_FOR_QUEEN, WHITE_MATES_WITH_KNIGHT, BEHIND)).move).toMatch(/^\((?!c3d5|pass)/);
    expect((await decide(KNIGHT_FOR_QUEEN, calm('w'), BEHIND)).move).toBe('(c3d5,pass)');
  });

  test('sit: does not move into mate while it can outlast the other opponent', async () => {
    const sitting = await decide(WHITE_IS_LOST, calm('b'), AHEAD);
    expect(sitting).toMatchObject({ move: '(pass,pass)', wake: 1000, says: expect.arrayContaining(['mated']) });
    expect(await decide(WHITE_IS_LOST, calm('b'), BEHIND)).toMatchObject({ move: '(h1g1,pass)', wake: undefined });
  });

  test('sit: wakes before its lead is gone, and moves on demand', async () => {
    expect((await decide(WHITE_IS_LOST, calm('b'), clocks(5e6 + 1200, 5e6))).wake).toBeLessThan(950);
    expect((await decide(WHITE_IS_LOST, calm('b'), EFFORT)).move).toBe('(pass,pass)');
    expect((await decide(WHITE_IS_LOST, calm('b'), `${EFFORT} mustmove a`)).move).toBe('(h1g1,pass)');
  });

  test('sit: lets a waiting opponent run out of time, but only in a race that it wins', async () => {
    expect((await decide(calm('w'), WHITE_WAITS_IN_CHECK, AHEAD)).move).toBe('(pass,pass)');
    expect((await decide(calm('w'), WHITE_WAITS_IN_CHECK, BEHIND)).move).not.toBe('(pass,pass)');
    expect((await decide(calm('w'), calm('w'), AHEAD)).move).not.toBe('(pass,pass)');
  });

  test('sit: not for a piece while its partner waits for one', async () => {
    const blackWaitsInCheck = 'R5k1/5ppp/8/8/8/8/8/4K3[] b - - 0 1';
    expect((await decide(WHITE_MATES_WITH_KNIGHT, blackWaitsInCheck, AHEAD)).move).not.toBe('(pass,pass)');
    expect((await decide(WHITE_MATES_WITH_KNIGHT, calm('b'), AHEAD)).move).toBe('(pass,pass)');
  });

  test('hurry: both seats go by the shorter clock, and none thinks for minutes', async () => {
    await uci.ask(set('Seats', 'both'));
    const search = vi.spyOn(Searcher.prototype, 'search');
    await decide(calm('w'), calm('b'), 'awtime 170000 abtime 1000 bwtime 1000 bbtime 1000');
    expect(search.mock.calls[0][0].limits.nodes).toBeLessThan(1000);
    search.mockRestore();
    expect(await timeGiven(calm('w'), calm('w'), clocks(86e6, 1000))).toBeLessThanOrEqual(10_000);
  });

  test('hurry: thinks less when it is losing that race', async () => {
    const racing = await timeGiven(calm('w'), WHITE_WAITS_IN_CHECK, BEHIND);
    expect(racing).toBeLessThan((await timeGiven(calm('w'), calm('w'), BEHIND)) / 2);
  });

  test('hurry: saves time until it has a lead', async () => {
    const level = await timeGiven(calm('w'), calm('w'), clocks(6e6, 6e6));
    expect(level).toBeLessThan(0.6 * (await timeGiven(calm('w'), calm('w'), AHEAD)));
  });

  test('hurry: makes the lead last while its other seat sits', async () => {
    const smallLead = clocks(5e6 + 20_000, 5e6);
    await uci.ask(set('Seats', 'both'));
    const usual = await timeGiven(calm('b'), calm('b'), smallLead);
    expect((await decide(WHITE_IS_LOST, calm('w'), smallLead)).move).toBe('(pass,pass)');
    expect(await timeGiven(WHITE_IS_LOST, calm('b'), smallLead, [])).toBeLessThan(usual / 4);
  });

  test('hurry: with both seats on turn, mates before it thinks about the other board', async () => {
    const mateInOne = BLACK_MATES_WITH_KNIGHT.replace('[]', '[n]');
    await uci.ask(set('Seats', 'both'));
    expect((await decide(calm('w'), mateInOne, BEHIND)).move).toBe('(pass,N@f2)');
    expect((await decide(calm('w'), calm('b'), BEHIND)).move).toMatch(/^\(\w{4},pass\)/);
  });

  test('request: asks for the knight that mates, and waits while it leads or, with no clock, if its partner can take one', async () => {
    const knightHangs = '1k6/ppp5/8/3p4/4N3/8/PPP5/1K6[] b - - 0 1';
    const closeRace = clocks(5e6 + 20_000, 5e6);
    expect(await decide(WHITE_MATES_WITH_KNIGHT, knightHangs, closeRace)).toMatchObject({
      move: '(pass,pass)',
      says: expect.arrayContaining(['need n']),
    });
    expect((await decide(WHITE_MATES_WITH_KNIGHT, calm('b'), closeRace)).move).toBe('(pass,pass)');
    expect((await decide(WHITE_MATES_WITH_KNIGHT, calm('b'), BEHIND)).move).not.toBe('(pass,pass)');
    expect((await decide(WHITE_MATES_WITH_KNIGHT, knightHangs, EFFORT)).move).toBe('(pass,pass)');
    expect((await decide(WHITE_MATES_WITH_KNIGHT, calm('b'), EFFORT)).move).not.toBe('(pass,pass)');
    expect((await decide(WHITE_MATES_WITH_KNIGHT.replace('[]', '[N]'), calm('w'), closeRace)).move).toBe('(N@f7,pass)');
    expect((await decide(calm('w'), knightHangs, closeRace, 'ucinewgame')).says).toEqual([]);
  });

  test('warn: names the piece that would mate it, once, and says when the danger is over', async () => {
    expect((await decide(BLACK_MATES_WITH_KNIGHT, calm('b'), EFFORT)).says).toContain('no n');
    expect((await decide(BLACK_MATES_WITH_KNIGHT, calm('w'), EFFORT)).says).toEqual([]);
    expect((await decide(calm('b'), calm('w'), EFFORT)).says).toEqual(['go']);
  });

  test('blind, it does none of this', async () => {
    await uci.ask(set('Blind', true));
    expect((await decide(ROOK_OR_KNIGHT, BLACK_MATES_WITH_KNIGHT, EFFORT)).move).toBe('(d1a4,pass)');
    expect((await decide(KNIGHT_FOR_QUEEN, WHITE_MATES_WITH_KNIGHT, BEHIND)).move).toBe('(c3d5,pass)');
  });
});

describe('it does as its partner asks, unless that loses by force', () => {
  test('need', async () => {
    const rookOrKnight = ROOK_OR_KNIGHT.replace('4p2p', '7p');
    expect((await decide(rookOrKnight, calm('b'), EFFORT, 'ptell need n')).move).toBe('(d1d5,pass)');
    expect((await decide(rookOrKnight, calm('b'), EFFORT, 'ucinewgame', 'ptell need r')).move).toBe('(d1a4,pass)');
  });

  test('no', async () => {
    const knightForRook = '6k1/5pp1/4p2p/3r4/8/2N4P/2P2PP1/6K1[] w - - 0 1';
    expect((await decide(knightForRook, calm('b'), BEHIND)).move).toBe('(c3d5,pass)');
    expect((await decide(knightForRook, calm('b'), BEHIND, 'ptell no n')).move).not.toBe('(c3d5,pass)');
  });

  test('move', async () => {
    expect((await decide(ROOK_OR_KNIGHT, calm('b'), EFFORT, 'ptell move k')).move).toMatch(/^\(g1/);
    // The request stands until the move has been made.
    expect((await decide(ROOK_OR_KNIGHT, calm('b'), EFFORT)).move).toMatch(/^\(g1/);
    expect((await decide(ROOK_OR_KNIGHT.replace('0 1', '0 2'), calm('b'), EFFORT)).move).toBe('(d1a4,pass)');
    const aboutToBeSmothered = '1k6/ppp5/8/8/8/8/B5PP/6RK[n] w - - 0 1';
    expect((await decide(aboutToBeSmothered, calm('b'), BEHIND, 'ptell move b')).move).not.toMatch(/^\(a2/);
  });

  test('sit and go', async () => {
    expect((await decide(calm('w'), calm('b'), AHEAD, 'ptell sit')).move).toBe('(pass,pass)');
    expect((await decide(calm('w'), calm('b'), BEHIND)).move).not.toBe('(pass,pass)');
    expect((await decide(calm('w'), calm('b'), AHEAD)).move).toBe('(pass,pass)');
    expect((await decide(calm('w'), calm('b'), AHEAD, 'ptell go')).move).not.toBe('(pass,pass)');
  });

  test('a move cannot be dictated', async () => {
    expect(errorsIn(await uci.ask('ptell e2e4', 'ptell move n f3'))).toHaveLength(2);
  });
});
