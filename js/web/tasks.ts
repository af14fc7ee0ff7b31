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
