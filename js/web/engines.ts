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

/** Runs one task at a time: each new one aborts the last, whose failure then no longer matters. */
export class Latest {
  #current = new AbortController();

  async run(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const { signal } = this.#current;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
  }
}

/** Rejects at the end if it was aborted meanwhile. With no time to wait, it sets no timer for a hidden tab to delay. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds > 0) await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
