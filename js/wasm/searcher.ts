import { OptionError } from '../core/errors.ts';
import type { MoveCode } from '../core/move.ts';
import { compileAsset, instantiateOn } from './load.ts';
import { LARGEST_SHAPE, type Network, readNetwork, weightCount } from './network.ts';
import { Pausable } from './pausable.ts';
import type { Position } from './position.ts';
import { type Pointer, RULES_PAGES, Rules } from './rules.ts';
import { toScore } from './score.ts';
import type { SearchExports } from './search-exports.ts';
import type { NetworkName, SearchLine, SearchProgress, SearchRequest } from './search-types.ts';

/** Keeps every address below 2 GB, where JavaScript and WebAssembly agree on its sign. */
export const MAX_HASH_MB = 1920;
const MEGABYTE = 2 ** 20;

function bundledNetwork(name: NetworkName): URL {
  return name === 'chess'
    ? new URL('../../dist/chess.nnue', import.meta.url)
    : new URL('../../dist/crazyhouse.nnue', import.meta.url);
}

/**
 * The search on a memory of its own: the rules, then the paused stack, the network, the thread's block, and last the
 * hash table, which can so grow in place. Only `stop` and `ponderhit` may be called while a search runs.
 */
export class Searcher {
  readonly rules: Rules;
  private readonly wasm: SearchExports;
  private readonly pausable: Pausable;
  private readonly weights: Pointer;
  private networkName: NetworkName | undefined;
  private hash = { start: 0, bytes: 0 };
  private searches = 0;
  private onReport: (() => void) | undefined;

  private constructor(wasm: SearchExports, memory: WebAssembly.Memory) {
    this.wasm = wasm;
    this.rules = new Rules(wasm, memory);
    this.pausable = new Pausable(wasm, this.rules);
    this.weights = this.rules.reserve(2 * weightCount(LARGEST_SHAPE));
    wasm.useThreadMemory(this.rules.reserve(wasm.THREAD_BYTES.value));
    this.setHash(1);
  }

  static async load(url: URL = new URL('../../dist/engine.wasm', import.meta.url)): Promise<Searcher> {
    const memory = new WebAssembly.Memory({ initial: RULES_PAGES });
    const host = {
      now: (): number => performance.now(),
      pause: (): void => searcher.pausable.pause(),
      report: (): void => searcher.onReport?.(),
    };
    const searcher: Searcher = new Searcher(
      await instantiateOn<SearchExports>(await compileAsset(url), memory, { host }),
      memory,
    );
    return searcher;
  }

  get memoryBytes(): number {
    return this.rules.bytes.length;
  }

  async loadNetwork(name: NetworkName, url: URL = bundledNetwork(name)): Promise<void> {
    this.setNetwork(name, await readNetwork(url));
  }

  setNetwork(name: NetworkName, network: Network): void {
    new Int16Array(this.rules.bytes.buffer, this.weights).set(network.weights);
    this.wasm.useNetwork(this.weights, network.width, network.kingBuckets, network.outputBuckets);
    this.networkName = name;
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
    this.wasm.useHashTable(start, bytes);
  }

  /** Forgets all earlier searches. Fresh memory is left untouched, which keeps start-up quick. */
  clear(): void {
    if (this.searches === 0) return;
    this.searches = 0;
    this.wasm.clearHistories();
    this.rules.bytes.fill(0, this.hash.start, this.hash.start + this.hash.bytes);
  }

  /** Resolves at a limit, at the greatest depth or on `stop`. `onProgress` is called after each depth. */
  async search(request: SearchRequest, onProgress?: (progress: SearchProgress) => void): Promise<SearchProgress> {
    const lines = Math.min(request.multiPv ?? 1, this.prepare(request));
    // A listener that threw inside the search would leave it half done, so reports wait until it is out.
    this.onReport = onProgress && ((): void => queueMicrotask(onProgress.bind(undefined, this.progress(lines))));
    if (lines > 0) await this.pausable.run(() => this.wasm.deepen(lines, Math.min(request.limits.mate ?? 0, 500)));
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
    this.wasm.setRoot(position.pointer, 0);
    this.rules.words.set(moves, this.rules.moveList >> 2);
    return this.wasm.scoreAfter(this.rules.moveList, moves.length);
  }

  /** Returns the number of root moves. */
  private prepare({ position, history, rootMoves, limits, ponder = false }: SearchRequest): number {
    const { wasm } = this;
    if (!this.networkName) throw new Error('The search has no network yet');
    const knownPlies = Math.min(history.length, wasm.HISTORY_PLIES.value);
    wasm.setRoot(position.pointer, knownPlies);
    for (let pliesAgo = 1; pliesAgo <= knownPlies; pliesAgo++)
      wasm.setEarlierKey(pliesAgo, history[history.length - pliesAgo]);
    const moves = rootMoves?.length ? rootMoves : position.legalMoves();
    for (const move of moves) wasm.addRootMove(move);

    const { depth = Infinity, nodes = Infinity, softNodes = Infinity, movetime = Infinity, clock } = limits;
    wasm.setAge(++this.searches);
    wasm.setLimits(Math.max(1, depth), Math.max(0, nodes), softNodes, movetime, ponder);
    if (clock)
      wasm.setClock(clock.remaining, Math.max(0, clock.increment), clock.movesToGo || Infinity, clock.overhead);
    return moves.length;
  }

  private progress(lines: number): SearchProgress {
    const { wasm } = this;
    return {
      lines: Array.from({ length: lines }, (_, rank) => this.line(rank)),
      nodes: wasm.nodesSearched(),
      time: wasm.elapsed(),
      hashfull: wasm.hashfull(),
    };
  }

  private line(rank: number): SearchLine {
    const { wasm } = this;
    return {
      depth: wasm.lineDepth(rank),
      selectiveDepth: wasm.lineSelectiveDepth(rank),
      score: toScore(wasm.lineScore(rank), this.networkName as NetworkName),
      moves: Array.from({ length: wasm.lineLength(rank) }, (_, index) => wasm.lineMove(rank, index)),
    };
  }
}
