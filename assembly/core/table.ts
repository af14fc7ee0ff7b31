/**
 * A view of raw memory as an array. `memory.data` tables emit no data segment, so a second
 * instance on the same memory leaves them as the first one filled them.
 */
@unmanaged
export class Table<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (usize(index) << alignof<T>()), value);
  }

  /** The same table, starting at `index`. */
  @inline
  from(index: i32): Table<T> {
    return changetype<Table<T>>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }
}

export function tableAt<T>(address: usize): Table<T> {
  return changetype<Table<T>>(address);
}
