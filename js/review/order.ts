const END = Symbol('end');

/** Not `Promise.race` with one lasting promise, which would keep every result alive. */
function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** Runs `task` on up to `ahead` items at once. Each result is yielded in its turn, even while `items` is waiting for more. */
export async function* mapInOrder<Item, Result>(
  items: AsyncGenerator<Item, void>,
  task: (item: Item, index: number) => Promise<Result>,
  ahead: number,
  signal?: AbortSignal,
): AsyncGenerator<Result, void> {
  let started = 0;
  const start = (): Promise<Result | typeof END> => {
    const index = started++;
    const result = items.next().then<Result | typeof END>((next) => (next.done ? END : task(next.value, index)));
    // A failure is thrown when its turn comes.
    result.catch(() => {});
    return result;
  };

  signal?.throwIfAborted();
  const pending = Array.from({ length: ahead }, start);
  try {
    while (true) {
      const result = await unlessAborted(pending.shift() as Promise<Result | typeof END>, signal);
      if (result === END) return;
      pending.push(start());
      yield result;
    }
  } finally {
    // Not awaited: it queues behind a read that may never end.
    items.return().catch(() => {});
  }
}
