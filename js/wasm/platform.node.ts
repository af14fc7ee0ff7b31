import { readFile } from 'node:fs/promises';

export function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(url);
}
