import { toUrl } from '#platform';
import { AssetError, OptionError } from '../core/errors.ts';
import type { AnyVariant } from '../core/variant.ts';
import { canUseThreads } from '../wasm/helper-pool.ts';
import type { NetworkName, SearchProgress, SearchRequest } from '../wasm/search-types.ts';
import { Searcher } from '../wasm/searcher.ts';
import type { Job } from './job.ts';
import type { Settings } from './types.ts';

/** Absolute addresses. Those left out are found beside this code. */
export type Addresses = Partial<Record<'worker' | 'wasm' | NetworkName, string>>;

export const networkOf = (variant: AnyVariant): NetworkName => (variant === 'chess960' ? 'chess' : variant);

const urlOf = (address: string | undefined): URL | undefined => (address ? toUrl(address) : undefined);

function explainFailure(cause: unknown, { wasm }: Addresses, threads: number): unknown {
  if (cause instanceof RangeError) {
    const wanted = threads > 1 ? `${threads} threads` : 'the engine';
    return new OptionError('out-of-memory', `There is not enough memory for ${wanted}`, { cause });
  }
  const isMismatch = wasm && (cause instanceof TypeError || cause instanceof WebAssembly.LinkError);
  return isMismatch
    ? new AssetError('asset-invalid', `${wasm} is not the engine.wasm of this release`, { cause })
    : cause;
}

/** A searcher and what it has been fitted with, so that nothing is loaded or cleared twice. */
export class Rig {
  readonly searcher: Searcher;
  private readonly addresses: Addresses;
  private network: { name: NetworkName; address: string | undefined } | undefined;
  private hash = 0;

  private constructor(searcher: Searcher, addresses: Addresses) {
    this.searcher = searcher;
    this.addresses = addresses;
  }

  /** The network and the hash table wait until the settings are known, since both are dear. */
  static async load(addresses: Addresses, threads: number): Promise<Rig> {
    try {
      return new Rig(
        await Searcher.load(urlOf(addresses.wasm), { threads, worker: urlOf(addresses.worker) }),
        addresses,
      );
    } catch (cause) {
      throw explainFailure(cause, addresses, threads);
    }
  }

  /** A searcher's threads are fixed and its memory cannot shrink, so some changes take a new one. */
  canTake({ threads, hash }: Settings): boolean {
    return this.searcher.threads === (canUseThreads() ? threads : 1) && hash >= this.hash;
  }

  sizeHash(megabytes: number): void {
    if (megabytes !== this.hash) this.searcher.setHash(megabytes);
    this.hash = megabytes;
  }

  async loadNetwork({ variant, network }: Settings): Promise<void> {
    const name = networkOf(variant);
    const address = network || this.addresses[name];
    if (this.network?.name === name && this.network.address === address) return;
    await this.searcher.loadNetwork(name, urlOf(address));
    this.network = { name, address };
  }

  /** One search of a job. A job that has been stopped still owes a move, and gets the shallowest. */
  async search(
    request: SearchRequest,
    job: Job,
    onProgress?: (progress: SearchProgress) => void,
  ): Promise<SearchProgress> {
    const limits = job.isStopped ? { depth: 1 } : request.limits;
    job.listener = this.searcher;
    try {
      return await this.searcher.search({ ...request, limits, ponder: job.isPondering }, onProgress);
    } finally {
      job.listener = undefined;
    }
  }

  get hasNetwork(): boolean {
    return this.network !== undefined;
  }
}
