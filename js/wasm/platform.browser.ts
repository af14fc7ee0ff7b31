import type { AnyWorker, Port, Thread } from './thread.ts';

/** A relative address is taken from the page, or from the worker that asks. */
export function toUrl(address: string | URL): URL {
  return new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href);
}

export async function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

let channel: MessageChannel | undefined;

/** Lets waiting messages be heard. A timer would be held back for 4 ms. */
export function yieldToEvents(): Promise<void> {
  channel ??= new MessageChannel();
  const { port1, port2 } = channel;
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(), { once: true });
    port1.start();
    port2.postMessage(null);
  });
}

export function coreCount(): number {
  return navigator.hardwareConcurrency;
}

export const WORKER_FILE = 'worker.js';

/** The worker imports nothing and is named here as a plain asset, so bundlers copy it as it is. */
export function engineWorkerUrl(): URL {
  return new URL('../../dist/worker.js', import.meta.url);
}

export function startWorker(url: URL): AnyWorker {
  if (url.origin === location.origin) return new Worker(url);
  // A worker must come from the page's origin, but may then load a script from any other.
  const loader = new Blob([`importScripts(${JSON.stringify(url)})`], { type: 'text/javascript' });
  const address = URL.createObjectURL(loader);
  const worker = new Worker(address);
  URL.revokeObjectURL(address);
  return worker;
}

function portOf(target: Worker, close: () => void): Port {
  return {
    post: (message) => target.postMessage(message),
    listen: (listener) => target.addEventListener('message', ({ data }) => listener(data)),
    close,
  };
}

export function threadOf(anyWorker: AnyWorker): Thread {
  const worker = anyWorker as Worker;
  return {
    ...portOf(worker, () => worker.terminate()),
    onFailure(listener) {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        listener(event.message ?? 'it is missing, is not JavaScript, or is barred by the content security policy');
      });
    },
    keepAlive() {},
  };
}

/** Inside a worker. */
export function ownerPort(): Port {
  return portOf(self as unknown as Worker, () => self.close());
}
