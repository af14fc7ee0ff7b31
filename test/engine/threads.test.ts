import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createEngine } from '../../js/index.ts';
import { WHITE_MATES } from '../support/examples.ts';
import { runScript, runTandem } from '../support/processes.ts';
import { bestMovesIn, errorsIn, startSession } from '../support/uci.ts';

afterEach(() => vi.restoreAllMocks());

test('threads can be added and taken away', async () => {
  const engine = await createEngine({ threads: 2 });
  onTestFinished(() => engine.dispose());
  for (const threads of [2, 3, 1]) {
    await engine.configure({ threads });
    expect((await engine.status()).threads).toBe(threads);
    expect((await engine.bestMove({}, { depth: 8 })).depth).toBe(8);
    expect((await engine.bestMove(WHITE_MATES, { depth: 3 })).move).toBe('a1a8');
  }
});

test('Node exits after dispose during a search on two threads', async () => {
  const outcome = await runScript(`
    import { createEngine } from 'tandem-chess';
    const engine = await createEngine({ threads: 2 });
    const analyses = engine.analyse();
    while ((await analyses.next()).value.depth < 8);
    await engine.dispose();`);
  expect(outcome).toMatchObject({ code: 0, stderr: '' });
});

test('the command line exits at the end of input, with its threads idle', async () => {
  const { code, lines } = await runTandem(['uci'], {
    input: 'setoption name Threads value 2\ngo depth 8\ngo infinite\n',
  });
  expect([code, errorsIn(lines), bestMovesIn(lines).length]).toEqual([0, [], 2]);
});

test('every worker that is replaced, or was started for a refused change, ends', async () => {
  const { lines } = await runScript(
    `
    import { once } from 'node:events';
    import { EngineCore } from './js/engine/core.ts';
    const exits = [];
    process.on('worker', (worker) => exits.push(once(worker, 'exit')));
    const alive = setInterval(() => {}, 1000);
    const core = await EngineCore.load();
    await core.configure({ threads: 2 });
    await core.configure({ threads: 3, network: 'missing.nnue' }).catch(() => console.log(core.status.threads));
    await core.configure({ threads: 1 });
    console.log((await Promise.all(exits)).length);
    clearInterval(alive);`,
  );
  expect(lines).toEqual(['2', '3']);
});

test('threads for which there is no memory are refused, and the engine carries on', async () => {
  const uci = startSession();
  await uci.ask();
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Unable to grow instance memory');
  });
  expect(await uci.ask('setoption name Threads value 8')).toEqual([expect.stringContaining('memory for 8 threads')]);
  expect((await uci.search(`position fen ${WHITE_MATES}`, 'go depth 3')).move).toBe('a1a8');
});
