import { type Imports, instantiateSync } from '@assemblyscript/loader';
import { readBytes } from '#platform';
import { AssetError, messageOf } from '../core/errors.ts';

export const PAGE_BYTES = 65_536;
/** The limit in asconfig.json: 2 GB, below which JavaScript and WebAssembly agree on the sign of an address. */
export const MOST_PAGES = 32_768;

export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await readBytes(url);
  } catch (cause) {
    throw new AssetError('asset-unavailable', `Could not load ${url}: ${messageOf(cause)}`, { cause });
  }
}

/** The import of `env.memory`, which the flags of its limits follow. */
const MEMORY_IMPORT = [...'\x03env\x06memory\x02'].map((letter) => letter.charCodeAt(0));
const SHARED_FLAG = 2;

/** A build for shared memory would differ in this one bit, so only one is shipped. */
function markMemoryShared(bytes: Uint8Array): void {
  const start = bytes.findIndex((_, index) => MEMORY_IMPORT.every((byte, offset) => bytes[index + offset] === byte));
  if (start >= 0) bytes[start + MEMORY_IMPORT.length] |= SHARED_FLAG;
}

export async function compileAsset(url: URL, shared = false): Promise<WebAssembly.Module> {
  const bytes = await readAsset(url);
  if (shared) markMemoryShared(bytes);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new AssetError('asset-invalid', `Could not compile ${url} as WebAssembly: ${messageOf(cause)}`, { cause });
  }
}

export async function instantiateOn<Exports>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  imports: Imports = {},
): Promise<Exports> {
  // The loader's `instantiate` looks at the global Response, which makes Node load all of fetch and doubles start-up.
  const { instance } = instantiateSync(module, { ...imports, env: { memory } });
  return instance.exports as Exports;
}
