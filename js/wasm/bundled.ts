import type { NetworkName } from './search-types.ts';

/** Bundlers follow these addresses only if each is written out. */
export const bundledNetworks = (): Record<NetworkName, URL> => ({
  chess: new URL('../../dist/chess.nnue', import.meta.url),
  crazyhouse: new URL('../../dist/crazyhouse.nnue', import.meta.url),
  bughouse: new URL('../../dist/bughouse.nnue', import.meta.url),
});
