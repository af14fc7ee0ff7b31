import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { join } from 'shlex';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { SampleFile } from '../../js/train/sample-file.ts';
import { replay } from '../match/replay.ts';
import { fake, linesOf, scratch } from '../match/support.ts';
import { random } from '../match/virtual.ts';
import { runNode, runTandem, startNode } from '../support/processes.ts';
import { hasRedis, PASSWORD } from './redis.ts';
import { eventually, startWorker, useRedis } from './support.ts';

describe.skipIf(!hasRedis)('the commands', () => {
  const server = useRedis();
  beforeAll(() => expect(spawnSync(process.execPath, ['scripts/build.js', 'train']).status).toBe(0), 600_000);

  function start(...args) {
    const running = startNode(['dist/tandem.js', ...args, '--queue', server.address]);
    onTestFinished(() => running.child.kill('SIGKILL'));
    return running;
  }

  test('with a worker killed, then the coordinator killed and resumed, every game is counted once', async () => {
    const file = scratch();
    const hanging = join(fake('a', { do: 'hang', log: file('log') }).command);
    const doomed = start('worker', hanging, 'name=a');
    const match = (...args) =>
      start(...'match a a --depth 1 --max-moves 4 --concurrency 4 --json --pgn'.split(' '), file('pgn'), ...args);
    const saved = () =>
      linesOf(file('pgn.journal'))
        .slice(1)
        .map((line) => JSON.parse(line).id);

    const first = match('--games', '1000000');
    await eventually(() => linesOf(file('log'))).toContain('hanging');
    doomed.child.kill('SIGKILL');
    await doomed.outcome;
    // As if the dead worker's time had run out.
    await server.client.del(await server.client.keys('bull:tandem:*:lock'));
    const stop = startWorker(server, [random('a')]);
    await eventually(() => server.client.xlen('bull:tandem:events')).toBeGreaterThan(40);
    await eventually(saved).toContain(0);
    first.child.kill('SIGKILL');
    await first.outcome;

    const games = 2 * Math.max(...saved()) + 10;
    const { code, lines, stderr } = await match('--games', String(games), '--resume').outcome;
    await stop();
    expect([code, JSON.parse(lines.at(-1))]).toMatchObject([0, { games, endings: { adjudication: games } }]);
    const rounds = replay(readFileSync(file('pgn'), 'utf8')).map(({ tags }) => tags.Round - 1);
    expect(rounds.sort((a, b) => a - b)).toEqual([...Array(games).keys()]);
    expect([stderr, (await doomed.outcome).stderr, readFileSync(file('pgn.journal'))].join()).not.toContain(PASSWORD);
  });

  test('one worker reviews games as the command does alone, makes training data, and ends on a signal', async () => {
    const file = scratch();
    const worker = start('worker', 'tandem', 'name=own', 'network=dist/chess.nnue');
    writeFileSync(file('games.pgn'), '1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0\n\n1. e5 *\n\n1. d4 d5 *\n');
    const review = ['review', file('games.pgn'), '--nodes', '500', '--json'];
    const queued = await start(...review).outcome;
    expect(queued.lines).toHaveLength(3);
    expect(queued.stdout).toBe((await runTandem([...review, '--concurrency', '1'])).stdout);

    const flags = ['--queue', server.address, '--count', '1500', '--nodes', '10', '--network', 'own'];
    const { stdout } = await runNode(['js/cli/datagen.ts', file('samples'), ...flags]);
    const samples = new SampleFile(file('samples'), 'chess', 'read');
    samples.close();
    expect(stdout).toContain(`: ${samples.count} positions`);
    expect(samples.count).toBeGreaterThanOrEqual(1500);
    const distinct = new Set(readFileSync(file('samples'), 'hex').match(/.{64}/g));
    expect(distinct.size).toBeGreaterThan(0.9 * samples.count);

    worker.child.kill('SIGTERM');
    expect((await worker.outcome).code).toBe(0);
  });

  test('without BullMQ, the error says what to install', async () => {
    const file = scratch();
    cpSync('dist', file('dist'), { recursive: true });
    writeFileSync(file('package.json'), '{ "type": "module" }');
    mkdirSync(file('node_modules'));
    for (const name of readdirSync('node_modules').filter((other) => other !== 'bullmq'))
      symlinkSync(resolve('node_modules', name), file(`node_modules/${name}`));
    expect(await runNode([file('dist/tandem.js'), 'worker', '--queue', server.address])).toMatchObject({
      code: 1,
      stderr: 'error: A queue needs two more packages: npm install bullmq ioredis\n',
    });
  });
});
