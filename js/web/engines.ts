import { createEngine, type Engine, type EngineOptions } from '../index.ts';

/** The engines of one game or analysis. Each starts when first asked for, and again if it has failed. */
export class Engines {
  readonly #started = new Map<string, Promise<Engine>>();
  readonly #closing = new AbortController();

  /** `options` count only when the engine of that name has to be started. */
  get(name: string, options: EngineOptions): Promise<Engine> {
    let starting = this.#started.get(name);
    if (!starting) {
      starting = createEngine({ ...options, signal: this.#closing.signal });
      this.#started.set(name, starting);
      const forget = (): boolean => this.#started.delete(name);
      starting.then((engine) => engine.closed).then(forget, forget);
    }
    return starting;
  }

  close(): void {
    this.#closing.abort();
    for (const starting of this.#started.values()) starting.then((engine) => engine.dispose()).catch(() => {});
  }
}
