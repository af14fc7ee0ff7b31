/// <reference lib="esnext.disposable" preserve="true" />
import { makeTalk, type Talk } from '../game/talk.ts';
import { absoluteAddress } from './assets.ts';
import type { Connection } from './connection.ts';
import { type PositionLike, type SearchOptions, toRequest, toTeamRequest } from './request.ts';
import type { Report, Reports, SearchKind } from './searches.ts';
import type { Analysis, EngineStatus, Limits, PositionInput, Settings, TeamMove } from './types.ts';
import { checkOptions } from './values.ts';

export interface SettingChanges extends Partial<Omit<Settings, 'seed' | 'network'>> {
  /** Varies the opening among near-equal moves, in the same way for the same seed. Empty for no variety. */
  seed?: number | string;
  /** The address of a network file to use. Empty for the variant's own. */
  network?: string | URL;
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
    return this.#ask('board', toRequest(position, options), options.signal);
  }

  /**
   * Yields ever deeper analyses, starting when the loop does. With no limit, it goes on until the loop is left,
   * `stop` is called, another search is asked for, or there is nothing more to find.
   */
  analyse(position: PositionLike = {}, options: SearchOptions = {}): AsyncGenerator<Analysis, void, undefined> {
    return this.#follow('board', toRequest(position, options), options.signal);
  }

  /** What the engine's `team` does now at its `seats` in a bughouse match. Ask again whenever anything moves. */
  async teamMove(match: PositionLike = {}, options: SearchOptions = {}): Promise<TeamMove> {
    return this.#ask('team', toTeamRequest(match, options), options.signal);
  }

  /** Like `analyse`, for the two boards of a bughouse match. */
  analyseTeam(match: PositionLike = {}, options: SearchOptions = {}): AsyncGenerator<TeamMove, void, undefined> {
    return this.#follow('team', toRequest(match, options), options.signal);
  }

  /** Says something to the engine as its bughouse partner, such as `need n`. */
  async tell(talk: Talk | string): Promise<void> {
    const text = talk && typeof talk === 'object' ? makeTalk(talk) : String(talk);
    await this.#connection.call((service) => service.tell(text));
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

  /** Lets `await using` dispose of the engine. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  /** Resolves, with the error that calls now reject with, once the engine is disposed of or its worker dies. */
  get closed(): Promise<unknown> {
    return this.#connection.ended;
  }

  #cancel(search: number): void {
    void this.#connection.tell((service) => service.cancel(search));
  }

  async #ask<Kind extends SearchKind>(
    kind: Kind,
    request: [PositionInput, Limits],
    signal?: AbortSignal,
  ): Promise<Reports[Kind]> {
    const search = this.#searches++;
    try {
      return (await this.#connection.call<Report>(
        (service) => service.bestMove(search, kind, ...request),
        signal,
      )) as Reports[Kind];
    } finally {
      if (signal?.aborted) this.#cancel(search);
    }
  }

  async *#follow<Kind extends SearchKind>(
    kind: Kind,
    request: [PositionInput, Limits],
    signal?: AbortSignal,
  ): AsyncGenerator<Reports[Kind], void> {
    const search = this.#searches++;
    const unread: Reports[Kind][] = [];
    let isOver = false;
    let wake = (): void => {};
    const finish = (): void => {
      isOver = true;
      wake();
    };
    this.#connection.followers.set(search, (analysis) => {
      unread.push(analysis as Reports[Kind]);
      wake();
    });
    const outcome = this.#connection.call<Report>((service) => service.analyse(search, kind, ...request), signal);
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
        if (unread.length > 0) yield unread.shift() as Reports[Kind];
        else await new Promise<void>((resolve) => (wake = resolve));
      }
      await outcome;
    } finally {
      this.#connection.followers.delete(search);
      if (!isOver) this.#cancel(search);
    }
  }
}
