import { toUrl } from '#platform';
import { AssetError } from '../core/errors.ts';
import { DROPS, RULE_FLAGS, type Variant } from '../core/variant.ts';
import type { NetworkName, SearchProgress } from '../wasm/search-types.ts';
import { Searcher } from '../wasm/searcher.ts';
import type { Job } from './job.ts';
import { toSearchLimits } from './limits.ts';
import { type Root, readMove, readRoot } from './root.ts';
import { checkSettings, initialSettings } from './settings.ts';
import type { EngineStatus, PositionInput, Settings } from './types.ts';
import { CANDIDATES, isVaried, pickLine } from './variety.ts';

/** Absolute addresses. Those left out are found beside this code. */
export type Addresses = Partial<Record<'wasm' | NetworkName, string>>;

export const networkOf = (variant: Variant): NetworkName => (RULE_FLAGS[variant] & DROPS ? 'crazyhouse' : 'chess');

const urlOf = (address: string | undefined): URL | undefined => (address ? toUrl(address) : undefined);

/** The engine under both the typed API and UCI. It does one thing at a time: a Scheduler lets callers share it. */
export class EngineCore {
  readonly addresses: Addresses;
  settings: Readonly<Settings> = initialSettings();
  private readonly searcher: Searcher;
  private loaded: { name: NetworkName; address: string | undefined } | undefined;
  private hashMegabytes: number | undefined;

  private constructor(searcher: Searcher, addresses: Addresses) {
    this.searcher = searcher;
    this.addresses = addresses;
  }

  /** The network and the hash table wait until the settings are known: a download is dear, and memory cannot shrink. */
  static async load(addresses: Addresses = {}): Promise<EngineCore> {
    const searcher = await Searcher.load(urlOf(addresses.wasm)).catch((cause) => {
      const isMismatch = addresses.wasm && (cause instanceof TypeError || cause instanceof WebAssembly.LinkError);
      if (!isMismatch) throw cause;
      throw new AssetError('asset-invalid', `${addresses.wasm} is not the engine.wasm of this release`, { cause });
    });
    return new EngineCore(searcher, addresses);
  }

  get status(): EngineStatus {
    return { settings: this.settings, threads: 1, memoryBytes: this.searcher.memoryBytes };
  }

  /** Takes all the changes, or throws and takes none. */
  async configure(changes: Partial<Settings>): Promise<void> {
    const settings = { ...this.settings, ...checkSettings(changes) };
    if (changes.variant !== undefined || changes.network !== undefined) await this.loadNetwork(settings);
    if (changes.hash !== undefined) this.sizeHash(changes.hash);
    this.settings = settings;
  }

  /** Does now the loading that the next search would otherwise wait for. */
  async prepare(variant: Variant = this.settings.variant): Promise<void> {
    await this.loadNetwork({ ...this.settings, variant });
    this.sizeHash(this.settings.hash);
  }

  newGame(): void {
    this.searcher.clear();
  }

  readRoot(input: PositionInput): Root {
    return readRoot(this.searcher.rules, input, this.settings);
  }

  /** `onProgress` also hears the result, unless it adds nothing to the last report. */
  async search(root: Root, job: Job, onProgress?: (progress: SearchProgress) => void): Promise<SearchProgress> {
    const { position, history, variant } = root;
    const { seed, moveOverhead } = this.settings;
    const { searchmoves = [], multiPv = this.settings.multiPv } = job.limits;
    const rootMoves = [...new Set(searchmoves.map((text) => readMove(position, text, 'searchmoves')))];
    await this.prepare(variant);

    const varies = multiPv === 1 && !job.isEndless && isVaried(position, seed);
    let last: SearchProgress | undefined;
    const report = (progress: SearchProgress): SearchProgress => {
      const { lines } = progress;
      last = varies && lines.length > 1 ? { ...progress, lines: [pickLine(position, seed, lines)] } : progress;
      onProgress?.(last);
      return last;
    };

    // A job stopped before its turn still owes a move.
    const limits = job.isStopped ? { depth: 1 } : toSearchLimits(job.limits, position.turn, moveOverhead);
    const request = { position, history, rootMoves, limits, multiPv: varies ? CANDIDATES : multiPv };
    job.listener = this.searcher;
    const found = await this.searcher.search({ ...request, ponder: job.isPondering }, report).finally(() => {
      job.listener = undefined;
    });
    const result = last?.nodes === found.nodes ? last : report(found);
    await job.untilReleased();
    return result;
  }

  private sizeHash(megabytes: number): void {
    if (megabytes !== this.hashMegabytes) this.searcher.setHash(megabytes);
    this.hashMegabytes = megabytes;
  }

  private async loadNetwork({ variant, network }: Settings): Promise<void> {
    const name = networkOf(variant);
    const address = network || this.addresses[name];
    if (this.loaded?.name === name && this.loaded.address === address) return;
    await this.searcher.loadNetwork(name, urlOf(address));
    this.loaded = { name, address };
  }
}
