import { PositionError } from '../core/errors.ts';
import type { Variant } from '../core/variant.ts';
import { absoluteAddress } from './assets.ts';
import type { Connection } from './connection.ts';
import type { Analysis, EngineStatus, Limits, PositionInput, Settings } from './types.ts';
import { checkOptions, givenEntries } from './values.ts';

/** What the engine reads from a Game. */
export interface GameRecord {
  readonly variant: Variant;
  readonly startFen: string;
  uciMoves(): readonly string[];
}

/** A FEN, a FEN with moves, or a Game. */
export type PositionLike = string | PositionInput | GameRecord;

export interface SearchOptions extends Limits {
  /** Aborting ends the search and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SettingChanges extends Partial<Omit<Settings, 'seed' | 'network'>> {
  /** Varies the opening among near-equal moves, in the same way for the same seed. Empty for no variety. */
  seed?: number | string;
  /** The address of a network file to use. Empty for the variant's own. */
  network?: string | URL;
}

/** Copied at once, so that a game played on meanwhile does not change the question. */
function toInput(position: PositionLike): PositionInput {
  if (typeof position === 'string') return { fen: position };
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw new PositionError('invalid-fen', 'A position must be a FEN, an object with fen and moves, or a Game');
  }
  if ('uciMoves' in position) return { variant: position.variant, fen: position.startFen, moves: position.uciMoves() };
  return Object.fromEntries(givenEntries(position, ['variant', 'fen', 'moves']).map(copyLists));
}

/** Frameworks wrap arrays in proxies, which cannot be sent to a worker. */
const copyLists = ([name, value]: [string, unknown]): [string, unknown] => [
  name,
  Array.isArray(value) ? [...value] : value,
];

function toRequest(position: PositionLike, options: SearchOptions): [PositionInput, Limits] {
  checkOptions(options);
  const { signal: _, ...limits } = options;
  return [toInput(position), Object.fromEntries(Object.entries(limits).map(copyLists))];
}

/** An engine in a worker of its own, from `createEngine`. Calls take effect in the order they are made. */
export class Engine {
  readonly #connection: Connection;
  #searches = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Also keeps Vue from wrapping the engine in a proxy, which private fields would not survive. */
  get [Symbol.toStringTag](): string {
    return 'Engine';
  }

  /** Searches within the limits, or for a second if there are none. */
  async bestMove(position: PositionLike = {}, options: SearchOptions = {}): Promise<Analysis> {
    const request = toRequest(position, options);
    const search = this.#searches++;
    try {
      return await this.#connection.call((service) => service.bestMove(search, ...request), options.signal);
    } finally {
      if (options.signal?.aborted) this.#cancel(search);
    }
  }

  /**
   * Yields ever deeper analyses, starting when the loop does. With no limit, it goes on until the loop is left,
   * `stop` is called, another search is asked for, or there is nothing more to find.
   */
  analyse(position: PositionLike = {}, options: SearchOptions = {}): AsyncGenerator<Analysis, void, undefined> {
    return this.#follow(toRequest(position, options), options.signal);
  }

  /** Ends every search asked for so far; each gives the best move that it has. Resolves once they have. */
  stop(): Promise<void> {
    return this.#connection.tell((service) => service.stop());
  }

  /** The opponent played the expected move: a search with `ponder` goes on, now on its own time. */
  ponderhit(): Promise<void> {
    return this.#connection.tell((service) => service.ponderhit());
  }

  /** Takes all the changes, or rejects and takes none. */
  async configure(changes: SettingChanges): Promise<void> {
    checkOptions(changes);
    const { seed, network } = changes;
    const settings = {
      ...changes,
      seed: typeof seed === 'number' ? String(seed) : seed,
      network: network && absoluteAddress('network', network),
    };
    await this.#connection.call((service) => service.configure(settings));
  }

  /** Forgets what earlier searches learnt, so that the next is as on a new engine. */
  newGame(): Promise<void> {
    return this.#connection.call((service) => service.newGame());
  }

  status(): Promise<EngineStatus> {
    return this.#connection.call((service) => service.status());
  }

  /** Sends UCI commands, one a line. `quit` disposes of the engine. */
  send(line: string): void {
    this.#connection.send(line);
  }

  /** Hears each line of UCI output. Returns a function that stops listening. */
  onLine(listener: (line: string) => void): () => void {
    return this.#connection.onLine(listener);
  }

  /** Ends the worker. Calls under way, and all later ones, reject with an EngineError. */
  dispose(): Promise<void> {
    return this.#connection.end();
  }

  /** Resolves, with the error that calls now reject with, once the engine is disposed of or its worker dies. */
  get closed(): Promise<unknown> {
    return this.#connection.ended;
  }

  #cancel(search: number): void {
    void this.#connection.tell((service) => service.cancel(search));
  }

  async *#follow(request: [PositionInput, Limits], signal?: AbortSignal): AsyncGenerator<Analysis, void> {
    const search = this.#searches++;
    const unread: Analysis[] = [];
    let isOver = false;
    let wake = (): void => {};
    const finish = (): void => {
      isOver = true;
      wake();
    };
    this.#connection.followers.set(search, (analysis) => {
      unread.push(analysis);
      wake();
    });
    const outcome = this.#connection.call((service) => service.analyse(search, ...request), signal);
    outcome.then(finish, () => {
      // The search is cancelled now, even if the loop is busy elsewhere, and nothing stale is yielded.
      this.#cancel(search);
      this.#connection.followers.delete(search);
      unread.length = 0;
      finish();
    });
    try {
      while (unread.length > 0 || !isOver) {
        signal?.throwIfAborted();
        if (unread.length > 0) yield unread.shift() as Analysis;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
      await outcome;
    } finally {
      this.#connection.followers.delete(search);
      if (!isOver) this.#cancel(search);
    }
  }
}
