import { readFile } from 'node:fs/promises';

export function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(url);
}

/** Lets waiting messages and input be heard. A MessageChannel would starve the parent port. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
