import { type Imports, instantiateSync } from '@assemblyscript/loader';
import { readBytes } from '#platform';
import { AssetError, messageOf } from '../core/errors.ts';

export const PAGE_BYTES = 65_536;

export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await readBytes(url);
  } catch (cause) {
    throw new AssetError('asset-unavailable', `Could not load ${url}: ${messageOf(cause)}`, { cause });
  }
}

export async function compileAsset(url: URL): Promise<WebAssembly.Module> {
  const bytes = await readAsset(url);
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
