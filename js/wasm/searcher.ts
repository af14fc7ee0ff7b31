import { engineWorkerUrl } from '#platform';
import { OptionError } from '../core/errors.ts';
import type { MoveCode } from '../core/move.ts';
import { bundledNetworks } from './bundled.ts';
import { canUseThreads, HelperPool, type Place } from './helper-pool.ts';
import { compileAsset, instantiateOn, MOST_PAGES } from './load.ts';
import { LARGEST_SHAPE, type Network, readNetwork, weightCount } from './network.ts';
import { Pausable } from './pausable.ts';
import type { Position } from './position.ts';
import { type Pointer, RULES_PAGES, Rules } from './rules.ts';
import { toScore, UNITS_PER_CENTIPAWN } from './score.ts';
import type { SearchExports } from './search-exports.ts';
import { adoptPlan, type SearchPlan, useNetwork } from './search-plan.ts';
import type { NetworkName, SearchLine, SearchProgress, SearchRequest } from './search-types.ts';

/** Leaves room in 2 GB for all else. */
export const MAX_HASH_MB = 1920;
const MEGABYTE = 2 ** 20;
const NO_OVERSIGHT = { chance: 0, noise: 0, mind: 0 };

export interface ThreadOptions {
  /** How many are wanted. Without shared memory there is one. */
  threads?: number;
  /** The script for the helper threads, which must call `serveAsHelper`. */
  worker?: URL;
}

/**
 * The search on a memory of its own: the rules, then the paused stack, the network, a block for each thread, and last
 * the hash table, which can so grow in place. Only `stop` and `ponderhit` may be called while a search runs.
 */
export class Searcher {
  readonly rules: Rules;
  private readonly wasm: SearchExports;
  private readonly pausable: Pausable;
  private readonly weights: Pointer;
  private network: (SearchPlan['network'] & { name: NetworkName }) | undefined;
  private hash = { start: 0, bytes: 0 };
  private helpers: HelperPool | undefined;
  private searches = 0;
  /** The helpers of the current search. A weakened one has none, so that it is the same on every machine. */
  private crew: HelperPool | undefined;
  private remembersErrors = false;
  /** The rules under which the hash table was filled. */
  private flags = 0;
  private onReport: (() => void) | undefined;

  private constructor(wasm: SearchExports, memory: WebAssembly.Memory) {
    this.wasm = wasm;
    this.rules = new Rules(wasm, memory);
    this.pausable = new Pausable(wasm, this.rules);
    this.weights = this.rules.reserve(2 * weightCount(LARGEST_SHAPE));
    wasm.useThreadMemory(this.rules.reserve(wasm.THREAD_BYTES.value));
  }

  static async load(
    url: URL = new URL('../../dist/engine.wasm', import.meta.url),
    { threads = 1, worker = engineWorkerUrl() }: ThreadOptions = {},
  ): Promise<Searcher> {
    const shared = threads > 1 && canUseThreads();
    const module = await compileAsset(url, shared);
    const memory = new WebAssembly.Memory({ initial: RULES_PAGES, maximum: MOST_PAGES, shared });
    const host = {
      now: (): number => performance.now(),
      pause: (): void => searcher.pausable.pause(),
      report: (): void => searcher.onReport?.(),
    };
    const searcher: Searcher = new Searcher(await instantiateOn<SearchExports>(module, memory, { host }), memory);
    if (shared) {
      const places = Array.from({ length: threads - 1 }, () => ({ module, memory, ...searcher.reserveForHelper() }));
      searcher.helpers = await HelperPool.start(worker, places);
    }
    searcher.setHash(1);
    return searcher;
  }

  private reserveForHelper(): Pick<Place, 'block' | 'position'> {
    const { rules, wasm } = this;
    return { block: rules.reserve(wasm.THREAD_BYTES.value), position: rules.reserve(rules.positionBytes) };
  }

  get threads(): number {
    return 1 + (this.helpers?.size ?? 0);
  }

  /** Ends the helper threads. */
  close(): void {
    this.helpers?.close();
  }

  get memoryBytes(): number {
    return this.rules.bytes.length;
  }

  async loadNetwork(name: NetworkName, url: URL = bundledNetworks()[name]): Promise<void> {
    this.setNetwork(name, await readNetwork(url));
  }

  setNetwork(name: NetworkName, { weights, ...shape }: Network): void {
    new Int16Array(this.rules.bytes.buffer, this.weights).set(weights);
    this.network = { ...shape, start: this.weights, name };
    useNetwork(this.wasm, this.network);
    this.clear();
  }

  setHash(megabytes: number): void {
    if (!Number.isInteger(megabytes) || megabytes < 1 || megabytes > MAX_HASH_MB) {
      throw new OptionError(
        'invalid-option',
        `The hash size must be a whole number of megabytes from 1 to ${MAX_HASH_MB}, not ${megabytes}`,
      );
    }
    const bytes = megabytes * MEGABYTE;
    let start: Pointer;
    try {
      start = this.rules.borrow(bytes);
    } catch (cause) {
      throw new OptionError('out-of-memory', `There is not enough memory for a hash table of ${megabytes} MB`, {
        cause,
      });
    }
    this.clear();
    this.hash = { start, bytes };
  }

  /** Forgets all earlier searches. Fresh memory is left untouched, which keeps start-up quick. */
  clear(): void {
    if (this.searches === 0) return;
    this.searches = 0;
    this.wasm.clearHistories();
    this.wasm.clearHashTable();
  }

  /** Resolves at a limit, at the greatest depth or on `stop`. `onProgress` is called after each depth. */
  async search(request: SearchRequest, onProgress?: (progress: SearchProgress) => void): Promise<SearchProgress> {
    if (request.oversight || this.remembersErrors || request.position.flags !== this.flags) this.clear();
    this.flags = request.position.flags;
    this.remembersErrors = request.oversight !== undefined;
    this.crew = request.oversight ? undefined : this.helpers;
    const plan = this.plan(request);
    const lines = Math.min(request.multiPv ?? 1, plan.rootMoves.length);
    adoptPlan(this.wasm, request.position.pointer, plan);
    this.setLimits(request);
    if (lines === 0) return this.progress(0);

    this.crew?.begin(request.position, plan);
    // A listener that threw inside the search would leave it half done, so reports wait until it is out.
    this.onReport = onProgress && ((): void => queueMicrotask(onProgress.bind(undefined, this.progress(lines))));
    await this.pausable.run(() => this.wasm.deepen(lines, Math.min(request.limits.mate ?? 0, 500)));
    this.crew?.end();
    return this.progress(lines);
  }

  stop(): void {
    this.wasm.stop();
  }

  ponderhit(): void {
    this.wasm.ponderhit();
  }

  /** The network's own score, in the search's units, after up to 128 legal moves from `position`. */
  networkScore(position: Position, moves: readonly MoveCode[] = []): number {
    this.wasm.setOversight(0, 0, 0);
    this.wasm.setRoot(position.pointer, 0);
    this.rules.words.set(moves, this.rules.moveList >> 2);
    return this.wasm.scoreAfter(this.rules.moveList, moves.length);
  }

  private plan({ position, history, rootMoves, oversight, tradeValues = [] }: SearchRequest): SearchPlan {
    if (!this.network) throw new Error('The search has no network yet');
    const unitsPerCentipawn = UNITS_PER_CENTIPAWN[this.network.name];
    return {
      network: this.network,
      hash: oversight ? { ...this.hash, bytes: MEGABYTE } : this.hash,
      age: ++this.searches,
      history: history.slice(-this.wasm.HISTORY_PLIES.value),
      rootMoves: rootMoves?.length ? rootMoves : position.legalMoves(),
      oversight: oversight ?? NO_OVERSIGHT,
      tradeValues: tradeValues.map((cp) => cp * unitsPerCentipawn),
    };
  }

  private setLimits({ limits, ponder = false }: SearchRequest): void {
    const { depth = Infinity, nodes = Infinity, softNodes = Infinity, movetime = Infinity, clock } = limits;
    // This thread counts only its own share of the nodes.
    const threads = this.crew ? this.threads : 1;
    this.wasm.setLimits(Math.max(1, depth), Math.max(0, nodes / threads), softNodes / threads, movetime, ponder);
    if (clock)
      this.wasm.setClock(clock.remaining, Math.max(0, clock.increment), clock.movesToGo || Infinity, clock.overhead);
  }

  private progress(lines: number): SearchProgress {
    const { wasm } = this;
    return {
      lines: Array.from({ length: lines }, (_, rank) => this.line(rank)),
      nodes: wasm.nodesSearched() + (lines && this.crew ? this.crew.nodes : 0),
      time: wasm.elapsed(),
      hashfull: wasm.hashfull(),
    };
  }

  private line(rank: number): SearchLine {
    const { wasm } = this;
    return {
      depth: wasm.lineDepth(rank),
      selectiveDepth: wasm.lineSelectiveDepth(rank),
      score: toScore(wasm.lineScore(rank), this.network?.name as NetworkName),
      isLowerBound: wasm.lineIsLowerBound(rank) === 1,
      moves: Array.from({ length: wasm.lineLength(rank) }, (_, index) => wasm.lineMove(rank, index)),
    };
  }
}
