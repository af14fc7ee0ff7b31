import type { Color } from '../../index.ts';

/** Counted in squares from the top left corner of the board as it is shown. */
export type Point = readonly [x: number, y: number];

const FILES = 'abcdefgh';

export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7] as const;

export function pointOf(square: string, orientation: Color): Point {
  const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
  return orientation === 'white' ? [file, 7 - rank] : [7 - file, rank];
}

/** Undefined off the board. */
export function squareAt([x, y]: Point, orientation: Color): string | undefined {
  if (!(x >= 0 && x < 8 && y >= 0 && y < 8)) return undefined;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return orientation === 'white' ? FILES[column] + (8 - row) : FILES[7 - column] + (row + 1);
}

/** The same from either side. */
export const shadeAt = ([x, y]: Point): string => ((x + y) % 2 ? 'dark' : 'light');
