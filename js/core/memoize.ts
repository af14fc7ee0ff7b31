/** Games use a few thousand different moves, so this is rarely reached; it keeps memory flat when it is. */
const MAX_ENTRIES = 30_000;

/** Remembers the results of a pure function. `undefined` is not remembered. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      if (known.size >= MAX_ENTRIES) known.clear();
      if (value !== undefined) known.set(key, value);
    }
    return value;
  };
}
