import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { match, runPlan } from '../../js/match/match.ts';
import { scheduleOf } from '../../js/match/schedule.ts';
import { planOf } from '../../js/match/settings.ts';
import { connect } from '../../js/queue/connection.ts';
import { Coordinator } from '../../js/queue/coordinator.ts';
import { QueueVenue } from '../../js/queue/games.ts';
import { linesOf, scratch } from '../match/support.ts';
import { twoBoards } from '../match/teams.ts';
import { random } from '../match/virtual.ts';
import { hasRedis, PASSWORD } from './redis.ts';
import { eventually, startWorker, useRedis } from './support.ts';

const quiet = () => {};
const asked = (...names) => names.map((name) => ({ command: [name] }));
const openings = ['e4', 'd4', 'c4'].map((move) => ({ moves: [move] }));
const SHORT = { players: asked('a', 'b'), openings, depth: 1, maxMoves: 5 };
const byId = (games) => games.toSorted((a, b) => a.id - b.id);

describe.skipIf(!hasRedis)('on a queue', () => {
  const server = useRedis();

  async function play(settings, onGame = quiet) {
    const games = [];
    const options = { concurrency: 16, onGame: (game) => onGame(games.push(game)) };
    const report = await runPlan(planOf(settings), options, new QueueVenue(server.address, quiet));
    return { report, games: byId(games) };
  }

  async function openCoordinator() {
    const coordinator = await Coordinator.open(server.address, quiet);
    onTestFinished(() => coordinator.close());
    return coordinator;
  }

  const jobsLeft = () => server.client.keys('bull:tandem:*-*-*');

  test('two workers play the same games as one machine', async () => {
    const roster = [random('a'), random('b', {}, { protocol: 'xboard' })];
    startWorker(server, roster);
    startWorker(server, roster, 2);
    const settings = { ...SHORT, games: 12, variant: 'crazyhouse', options: { Hash: 8 } };
    const games = [];
    const report = await match({ ...settings, players: roster, onGame: (game) => games.push(game) });
    expect(await play(settings)).toEqual({ report, games });
  });

  test('teams play bughouse', async () => {
    const onB = twoBoards('onB', []);
    startWorker(server, [twoBoards('a', []).player, onB.player]);
    const players = [{ command: ['a'], partner: { command: ['onB'] } }, { command: ['a'] }];
    const { games } = await play({ players, variant: 'bughouse', rules: 'server', nodes: 1, games: 1 });
    expect(games[0].pgn).toMatch(/\[BlackB "onB"\].*everyone passing.*\[Rules "server"\]/s);
    expect(onB.heard).toContain('setoption name Seats value b');
  });

  test('a server that restarts with nothing costs no game and doubles none', async () => {
    startWorker(server, [random('a'), random('b')], 2);
    let restart;
    const { games } = await play({ ...SHORT, games: 60 }, (count) => {
      if (count === 5) restart = server.kill().then(server.start);
    });
    await restart;
    expect(games.map(({ id }) => id)).toEqual([...Array(60).keys()]);
  });

  test('a worker that is stopped gives its game back, and does not lose it', async () => {
    const log = scratch()('log');
    const stop = startWorker(server, [random('a', { do: 'hang', log }), random('b')]);
    const playing = play({ ...SHORT, games: 1 });
    await eventually(() => linesOf(log)).toContain('hanging');
    await stop();
    startWorker(server, [random('a'), random('b')]);
    expect((await playing).games).toMatchObject([{ id: 0, reason: 'adjudication' }]);
  });

  test('a finished SPRT takes its jobs off the queue, and stops the game in progress', async () => {
    const file = scratch();
    const roster = [random('a', { score: 2000, do: 'hang', once: file('once') }), random('b', { score: -2000 })];
    startWorker(server, roster, 2);
    const { report } = await play({ ...SHORT, win: { moves: 3 }, timeout: 1e6, sprt: { elo0: 0, elo1: 100 } });
    expect(report.sprt.accepted).toBe('H1');
    expect(existsSync(file('once'))).toBe(true);
    expect(await server.client.llen('bull:tandem:wait')).toBe(0);
    await eventually(jobsLeft).toEqual([]);
  });

  test('a worker runs no command, file or line that came from the queue', async () => {
    const log = scratch()('log');
    const [own, stranger] = [random('a'), random('stranger', { log })];
    startWorker(server, [own]);
    const coordinator = await openCoordinator();
    const [job] = scheduleOf(planOf({ ...SHORT, players: asked('a', 'a') }));
    const withWhite = (changes) => coordinator.run('game', { ...job, white: { ...job.white, ...changes } });

    await expect(withWhite({ command: stranger.command })).rejects.toThrow(
      /refused a job. It has no engine "virtual \d+". It has: tandem, a$/,
    );
    expect(existsSync(log)).toBe(false);
    await expect(withWhite({ options: { evalfile: 'x' } })).rejects.toThrow(
      "EvalFile only from the worker's own settings",
    );
    await expect(withWhite({ options: { Hash: '1\nquit' } })).rejects.toThrow('one line of text');
    await expect(withWhite({ limits: { nodes: '1\nquit' } })).rejects.toThrow('nodes must be');
    await expect(coordinator.run('constructor', job)).rejects.toThrow('no job of the kind');
    const elsewhere = { command: undefined, worker: 'missing.js', assets: 'missing/', directory: 'missing' };
    expect(await withWhite(elsewhere)).toMatchObject({ reason: 'adjudication' });
    expect(await withWhite({ command: own.command })).toMatchObject({ reason: 'adjudication' });
  });

  test('a job from another build is refused', async () => {
    startWorker(server);
    const coordinator = Object.assign(await openCoordinator(), { build: '0.0.1+abc' });
    await expect(coordinator.run('game', {})).rejects.toMatchObject({
      code: 'job-refused',
      message: expect.stringMatching(/It has build \S+\+[\da-f]{12} of Tandem, and the job is for "0.0.1\+abc"/),
    });
  });

  test('an engine that cannot start on a worker stops the match, and a file is not sent', async () => {
    startWorker(server, [{ name: 'a', command: [process.execPath, '--eval', ''] }, random('b')]);
    await expect(play(SHORT)).rejects.toThrow('Could not start a');
    await expect(play({ players: [{ network: 'new.nnue' }, {}] })).rejects.toThrow("each worker's own");
  });

  test('a server that refuses jobs ends the run', async () => {
    const coordinator = await openCoordinator();
    await server.client.config('SET', 'maxmemory', '1');
    const outcome = await coordinator.run('game', {}).catch((error) => error);
    await server.client.config('SET', 'maxmemory', '0');
    expect(outcome.message).toMatch(/The queue at 127.0.0.1:\d+ refused: .*OOM/);
  });

  test.each([
    ['a wrong password', (address) => address.replace(PASSWORD, `${PASSWORD}2`), 'WRONGPASS'],
    ['another scheme', (address) => address.replace('redis', 'http'), 'must be redis://'],
    ['no scheme', (address) => address.slice('redis://'.length), 'must be redis://'],
    ['a / in the password', (address) => address.replace('@', '/x@'), 'percent-encoded'],
    ['a % in the password', (address) => address.replace('@', '%@'), 'percent-encoded'],
  ])('%s is explained without the password', async (_, change, message) => {
    const error = await connect(change(server.address), quiet).catch((failure) => failure);
    expect(error.message).toContain(message);
    expect(JSON.stringify([error.stack, error.cause])).not.toContain(PASSWORD);
  });

  test('a server that is down at the start is an error', async () => {
    await server.kill();
    const error = await connect(server.address, quiet).catch((failure) => failure);
    await server.start();
    expect(error.message).toMatch(/^Could not use the queue at 127.0.0.1:\d+: connect ECONNREFUSED/);
  });
});
