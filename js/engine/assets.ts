import { engineWorkerUrl, toUrl, WORKER_FILE } from '#platform';
import { bundledNetworks } from '../wasm/bundled.ts';
import type { NetworkName } from '../wasm/search-types.ts';
import { givenEntries, refuseValue } from './values.ts';

type AssetName = 'worker' | 'wasm' | NetworkName;

/** A folder with a copy of the package's dist/, or the addresses of single files. */
export type Assets = string | URL | Partial<Record<AssetName, string | URL>>;

const FILES: Record<AssetName, string> = {
  worker: WORKER_FILE,
  wasm: 'engine.wasm',
  chess: 'chess.nnue',
  crazyhouse: 'crazyhouse.nnue',
  bughouse: 'bughouse.nnue',
};

/** Bundlers follow these literals and rename the files, so the worker cannot find them by itself and must be told. */
const packaged = (): Record<AssetName, URL> => ({
  worker: engineWorkerUrl(),
  wasm: new URL('../../dist/engine.wasm', import.meta.url),
  ...bundledNetworks(),
});

export function absoluteAddress(name: string, address: unknown): string {
  try {
    if (typeof address === 'string' || address instanceof URL) return toUrl(address).href;
  } catch {
    // A malformed URL gets the same refusal as a value of the wrong type.
  }
  return refuseValue(name, 'a path or URL', address);
}

function chosenAssets(assets: Assets): [AssetName, string][] {
  const names = Object.keys(FILES) as AssetName[];
  if (typeof assets === 'object' && assets !== null && !(assets instanceof URL)) {
    return givenEntries(assets, names).map(([name, address]) => [name, absoluteAddress(`assets.${name}`, address)]);
  }
  const folder = absoluteAddress('assets', assets).replace(/\/?$/, '/');
  return names.map((name) => [name, folder + FILES[name]]);
}

export function locateAssets(assets: Assets = {}): Record<AssetName, string> {
  const defaults = Object.entries(packaged()).map(([name, url]) => [name, toUrl(url.href).href]);
  return Object.fromEntries([...defaults, ...chosenAssets(assets)]);
}
