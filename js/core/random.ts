const GOLDEN_RATIO = 0x9e3779b9;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A seeded generator that gives the same numbers on every platform. */
export class Random {
  private readonly stream: number;
  private counter = 0;

  constructor(seed: number) {
    this.stream = scramble(scramble(seed + GOLDEN_RATIO) + Math.floor(seed / 2 ** 32));
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.counter = (this.counter + GOLDEN_RATIO) | 0;
    return scramble(scramble(this.counter) ^ this.stream) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
