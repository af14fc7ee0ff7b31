import { describe, expect, test, vi } from 'vitest';
import { match } from '../../js/match/match.ts';
import { play } from './replay.ts';
import { fake, isAlive, linesOf, pidsIn, scratch } from './support.ts';
import { random } from './virtual.ts';

const NEEDS_A_PROCESS = /crash|kill|flood|endless|child|chatter/;

/** Plays with timers stopped, and lets an hour pass when the engine with this log hangs. */
async function playThroughHang(log, options) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const watch = setInterval(() => {
    if (!linesOf(log).includes('hanging')) return;
    clearInterval(watch);
    vi.advanceTimersByTime(3_600_000);
    vi.useRealTimers();
  }, 10);
  try {
    return await play(options);
  } finally {
    clearInterval(watch);
    vi.useRealTimers();
  }
}

/** The engine misbehaves in its first game only. Returns that game, having checked all that must follow from it. */
async function offence(behaviour, settings = {}) {
  const file = scratch();
  const bad = (NEEDS_A_PROCESS.test(behaviour) ? fake : random)(
    'bad',
    { do: behaviour, once: file('once'), log: file('log') },
    settings,
  );
  const options = { players: [bad, random('good')], depth: 1, maxMoves: 4 };
  const { report, games } = await (/hang|chatter/.test(behaviour)
    ? playThroughHang(file('log'), options)
    : play(options));
  expect(games[0]).toMatchObject({ result: '0-1', offender: 'bad', plies: 2 });
  expect(games[1]).toMatchObject({ reason: 'adjudication', plies: 8 });
  expect(report.players.map(({ faults }) => faults)).toEqual([{ [games[0].reason]: 1 }, {}]);
  expect(linesOf(file('log')).filter((line) => line === 'uci' || line === 'xboard')).toHaveLength(2);
  await expect.poll(() => pidsIn(file('log')).filter(isAlive), { timeout: 30_000 }).toEqual([]);
  return games[0];
}

describe('an engine forfeits, is restarted and plays on', () => {
  test.each([
    ['crash', 'crash', 'exited with code 3, saying "out of cheese"', 'abandoned'],
    ['kill', 'crash', 'was killed by SIGKILL', 'abandoned'],
    ['flood', 'flood', 'printed over 100000 lines', 'rules infraction'],
    ['endless-line', 'flood', 'printed over 16 MB', 'rules infraction'],
    ['flood-stderr', 'flood', 'printed over 16 MB', 'rules infraction'],
    ['illegal', 'illegal-move', 'played the illegal move "a1a1"', 'rules infraction'],
    ['none', 'illegal-move', 'played the illegal move "(none)"', 'rules infraction'],
    ['garbage', 'illegal-move', 'played the illegal move', 'rules infraction'],
  ])('after %s', async (behaviour, reason, detail, termination) => {
    const game = await offence(behaviour);
    expect(game).toMatchObject({ reason, detail: expect.stringContaining(`bad ${detail}`) });
    expect(game.pgn).toContain(`[Termination "${termination}"]`);
  });

  test('after losing on time, and what it started is ended with it', async () => {
    const game = await offence('hang-with-child', { tc: '100' });
    expect(game.reason).toBe('time-forfeit');
    expect(game.pgn).toContain('[Termination "time forfeit"]');
  });

  test('after overstepping a fixed time', async () => {
    expect((await offence('chatter', { movetime: 100_000 })).reason).toBe('time-forfeit');
  });

  test('after hanging where no time limits it', async () => {
    expect(await offence('hang')).toMatchObject({
      reason: 'hang',
      detail: 'bad sent no move within 60 s',
    });
  });

  test.each([
    ['crash', 'crash'],
    ['illegal', 'illegal-move'],
    ['claim', 'false-claim'],
  ])('after %s over XBoard', async (behaviour, reason) => {
    expect((await offence(behaviour, { protocol: 'xboard' })).reason).toBe(reason);
  });
});

test('a resignation is no fault', async () => {
  const players = [random('a', { do: 'resign' }, { protocol: 'xboard' }), random('b')];
  const { report, games } = await play({ players, depth: 1 });
  expect(games.map(({ detail }) => detail)).toEqual(['Black wins by resignation', 'White wins by resignation']);
  expect(report.players[0]).toMatchObject({ losses: 2, faults: {} });
});

test('a flag fall against a bare king is a draw', async () => {
  const log = scratch()('log');
  const players = [random('slow', { do: 'hang', log }, { tc: '100' }), random('bare')];
  const openings = [{ fen: '7k/8/8/8/8/8/PP6/K7 w - - 0 1' }];
  const { games } = await playThroughHang(log, { players, openings, depth: 1, games: 1 });
  expect(games[0]).toMatchObject({ result: '1/2-1/2', reason: 'time-forfeit', offender: 'slow' });
});

test.each([
  [['no-such-engine; echo'], /Could not start x: spawn no-such-engine; echo ENOENT/],
  [[process.execPath, '--eval', 'process.exit(4)'], /Could not start x: it exited with code 4/],
])('an engine that never starts stops the match: %j', async (command, message) => {
  const log = scratch()('log');
  await expect(match({ players: [fake('good', { log }), { name: 'x', command }] })).rejects.toMatchObject({
    code: 'engine-unavailable',
    message: expect.stringMatching(message),
  });
  expect(pidsIn(log).filter(isAlive)).toEqual([]);
});

test('an abort rejects, counts no unfinished game and ends a hung engine', async () => {
  const log = scratch()('log');
  const stop = new AbortController();
  const games = [];
  const players = [fake('bad', { do: 'hang-with-child', log }), fake('good', { log })];
  const running = match({ players, depth: 1, signal: stop.signal, onGame: (game) => games.push(game) });
  await expect.poll(() => linesOf(log), { timeout: 60_000 }).toContain('hanging');
  stop.abort(new Error('enough'));
  await expect(running).rejects.toThrow('enough');
  expect(games).toEqual([]);
  await expect.poll(() => pidsIn(log).filter(isAlive), { timeout: 30_000 }).toEqual([]);
});
