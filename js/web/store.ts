const VERSION = 1;

/** What one element remembers. It works from memory where the browser refuses storage, or has no more room. */
export class Store {
  readonly #name: string | undefined;
  readonly #texts = new Map<string, string>();

  /** With no name, nothing outlasts the page. */
  constructor(name?: string) {
    this.#name = name;
  }

  read<Value>(topic: string): Value | undefined {
    try {
      const text = this.#texts.get(topic) ?? (this.#name && localStorage.getItem(this.#keyOf(topic)));
      const { version, value } = JSON.parse(text || '{}');
      return version === VERSION ? value : undefined;
    } catch {
      return undefined;
    }
  }

  write(topic: string, value: unknown): void {
    const text = JSON.stringify({ version: VERSION, value });
    this.#texts.set(topic, text);
    try {
      if (this.#name) localStorage.setItem(this.#keyOf(topic), text);
    } catch {
      // The copy in memory serves until the page is closed.
    }
  }

  #keyOf(topic: string): string {
    return `tandem-board:${this.#name}:${topic}`;
  }
}
