// Sums of rows of sixteen-bit weights.
import { Table } from '../core/table';
import { rowBytes } from './network';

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

/** target = source + `count` rows, numbered from `firstRow`. The sums stay in registers until they are whole. */
export function sumRows(target: usize, source: usize, firstRow: usize, rows: Table<u16>, count: i32): void {
  const bytes = rowBytes;
  for (let offset: usize = 0; offset < bytes; offset += 128) {
    let a = v128.load(source + offset);
    let b = v128.load(source + offset, 16);
    let c = v128.load(source + offset, 32);
    let d = v128.load(source + offset, 48);
    let e = v128.load(source + offset, 64);
    let f = v128.load(source + offset, 80);
    let g = v128.load(source + offset, 96);
    let h = v128.load(source + offset, 112);
    for (let index = 0; index < count; index++) {
      const row = firstRow + offset + rows[index] * bytes;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
      e = i16x8.add(e, v128.load(row, 64));
      f = i16x8.add(f, v128.load(row, 80));
      g = i16x8.add(g, v128.load(row, 96));
      h = i16x8.add(h, v128.load(row, 112));
    }
    v128.store(target + offset, a);
    v128.store(target + offset, b, 16);
    v128.store(target + offset, c, 32);
    v128.store(target + offset, d, 48);
    v128.store(target + offset, e, 64);
    v128.store(target + offset, f, 80);
    v128.store(target + offset, g, 96);
    v128.store(target + offset, h, 112);
  }
}
