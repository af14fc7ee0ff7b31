import { startWorker, threadOf } from '#platform';
import { AssetError, EngineError, messageOf } from '../core/errors.ts';
import type { AnyWorker } from '../wasm/thread.ts';
import { type Assets, locateAssets } from './assets.ts';
import { Engine, type SettingChanges } from './client.ts';
import { Connection } from './connection.ts';
import { checkOptions, refuseValue } from './values.ts';

export interface EngineOptions extends SettingChanges {
  /** Where the worker, the WebAssembly and the networks are, if not in the package. */
  assets?: Assets;
  /** A worker that you have just started on `tandem-chess/worker`. The engine ends it when disposed of. */
  worker?: AnyWorker;
  /** Aborting gives up the start. It has no effect on an engine that has started. */
  signal?: AbortSignal;
}

const cannotStart = (worker: string, reason: string): AssetError =>
  new AssetError('asset-unavailable', `Could not start ${worker}: ${reason}`);

function startWorkerAt(address: string): AnyWorker {
  try {
    return startWorker(new URL(address));
  } catch (error) {
    throw cannotStart(address, messageOf(error));
  }
}

/** Starts an engine in a worker, and resolves once it is ready to search. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  checkOptions(options);
  const { assets, worker, signal, ...settings } = options;
  signal?.throwIfAborted();
  if (worker !== undefined && typeof worker?.postMessage !== 'function') refuseValue('worker', 'a Worker', worker);
  const addresses = locateAssets(assets);
  const thread = threadOf(worker ?? startWorkerAt(addresses.worker));
  const connection = new Connection(thread);
  const engine = new Engine(connection);

  let hasStarted = false;
  thread.onFailure((reason) => {
    const died = new EngineError('engine-failed', `The engine's worker died: ${reason}`);
    void connection.end(hasStarted ? died : cannotStart(worker ? 'the given worker' : addresses.worker, reason));
  });
  const abort = (): void => void connection.end(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    await Promise.all([connection.open(addresses), engine.configure(settings)]);
    hasStarted = true;
    return engine;
  } catch (error) {
    await connection.end(error);
    throw error;
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}
