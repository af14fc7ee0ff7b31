import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { AssetError, createEngine } from '../../js/index.ts';
import { WHITE_MATES } from '../support/examples.ts';
import { runScript } from '../support/processes.ts';

const withEngine = (source) =>
  runScript(`import { createEngine } from 'tandem-chess'; const engine = await createEngine(); ${source}`);

test.for([
  [
    'dispose during an infinite search',
    'engine.bestMove({}, { infinite: true }).catch(({ code }) => console.log(code)); setTimeout(() => engine.dispose(), 50)',
    'disposed',
  ],
  ['its last search, with no dispose', 'console.log((await engine.bestMove({}, { depth: 5 })).depth)', '5'],
  ['leaving an endless analysis', 'for await (const _ of engine.analyse()) break; console.log("left")', 'left'],
  ['quit', 'engine.onLine(console.log); engine.send("isready"); engine.send("quit")', 'readyok'],
])('Node exits after %s', async ([, source, printed]) => {
  expect(await withEngine(source)).toMatchObject({ code: 0, stderr: '', lines: [printed] });
});

test("the caller's own worker is used, and its death rejects what is under way", async () => {
  const worker = new Worker('./dist/worker.node.cjs');
  const engine = await createEngine({ worker });
  expect((await engine.bestMove(WHITE_MATES, { depth: 2 })).move).toBe('a1a8');
  const pending = engine.bestMove({}, { infinite: true }).catch((error) => error);
  await worker.terminate();
  expect(await pending).toMatchObject({ name: 'EngineError', code: 'engine-failed' });
  expect(await engine.closed).toBe(await pending);
});

test('an abort ends a start that would never finish', async () => {
  const worker = new Worker('setInterval(() => {}, 1000)', { eval: true });
  await expect(createEngine({ worker, signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  expect(worker.threadId).toBe(-1);
});

test('assets may be a folder', async () => {
  const engine = await createEngine({ assets: 'dist' });
  onTestFinished(() => engine.dispose());
  expect((await engine.bestMove(WHITE_MATES, { depth: 2 })).move).toBe('a1a8');
});

test.for([
  ['no-such-folder', 'asset-unavailable', 'no-such-folder/worker.node.cjs'],
  [{ wasm: 'LICENSE' }, 'asset-invalid', 'LICENSE'],
  [{ wasm: 'dist/rules.wasm' }, 'asset-invalid', 'rules.wasm'],
  [{ chess: 'LICENSE' }, 'asset-invalid', 'LICENSE'],
  [{ chess: 'missing.nnue' }, 'asset-unavailable', 'missing.nnue'],
])('with assets %o, start-up rejects and names the address', async ([assets, code, address]) => {
  const error = await createEngine({ assets }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(AssetError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(address) });
});
