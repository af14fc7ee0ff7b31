import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../core/errors.ts';
import type { AnyWorker, Port, Thread } from './thread.ts';

/** A string is a path, unless it is a file: URL. */
export function toUrl(address: string | URL): URL {
  return address instanceof URL || address.startsWith('file:') ? new URL(address) : pathToFileURL(address);
}

/** The files are small, and a worker would take longer to load `fs/promises` than to read them. */
export async function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return readFileSync(url);
}

/** Lets waiting messages and input be heard. A MessageChannel would starve the parent port. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export function coreCount(): number {
  return availableParallelism();
}

export const WORKER_FILE = 'worker.node.cjs';

export function engineWorkerUrl(): URL {
  return new URL('../../dist/worker.node.cjs', import.meta.url);
}

export function startWorker(url: URL): AnyWorker {
  // Flags meant for the main script, such as --input-type, would stop the worker from loading.
  return new Worker(url, { execArgv: [] });
}

export function threadOf(anyWorker: AnyWorker): Thread {
  const worker = anyWorker as Worker;
  return {
    post: (message) => worker.postMessage(message),
    listen: (listener) => worker.on('message', listener),
    close: async () => void (await worker.terminate()),
    onFailure(listener) {
      worker.on('error', (error) => listener(messageOf(error)));
      worker.on('exit', (code) => listener(`it exited with code ${code}`));
    },
    keepAlive: (isNeeded) => (isNeeded ? worker.ref() : worker.unref()),
  };
}

/** Inside a worker. */
export function ownerPort(): Port {
  const port = parentPort as MessagePort;
  return {
    post: (message) => port.postMessage(message),
    listen: (listener) => port.on('message', listener),
    close: () => port.close(),
  };
}
