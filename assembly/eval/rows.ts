// Sums of rows of sixteen-bit weights, 64 bytes at a turn.
import { Table } from '../core/table';
import { biasRow, rowBytes } from './network';

/** target = source + added − removed */
export function swapRow(target: usize, source: usize, added: usize, removed: usize): void {
  const end = target + rowBytes;
  do {
    v128.store(target, i16x8.sub(i16x8.add(v128.load(source), v128.load(added)), v128.load(removed)));
    v128.store(target, i16x8.sub(i16x8.add(v128.load(source, 16), v128.load(added, 16)), v128.load(removed, 16)), 16);
    v128.store(target, i16x8.sub(i16x8.add(v128.load(source, 32), v128.load(added, 32)), v128.load(removed, 32)), 32);
    v128.store(target, i16x8.sub(i16x8.add(v128.load(source, 48), v128.load(added, 48)), v128.load(removed, 48)), 48);
    target += 64;
    source += 64;
    added += 64;
    removed += 64;
  } while (target < end);
}

/** target = the biases + the first `count` of `rows`. The sums stay in registers until they are whole. */
export function sumRows(target: usize, rows: Table<usize>, count: i32): void {
  for (let offset: usize = 0; offset < rowBytes; offset += 64) {
    let a = v128.load(biasRow() + offset);
    let b = v128.load(biasRow() + offset, 16);
    let c = v128.load(biasRow() + offset, 32);
    let d = v128.load(biasRow() + offset, 48);
    for (let index = 0; index < count; index++) {
      const row = rows[index] + offset;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    v128.store(target + offset, a);
    v128.store(target + offset, b, 16);
    v128.store(target + offset, c, 32);
    v128.store(target + offset, d, 48);
  }
}
