import { Random } from '../core/random.ts';
import type { Position } from '../wasm/position.ts';
import type { SearchLine } from '../wasm/search-types.ts';

/** Weighing several moves costs depth, so only the opening is varied. */
const VARIED_MOVES = 8;
export const CANDIDATES = 4;
const NEAR_EQUAL_CP = 20;

export const isVaried = (position: Position, seed: string): boolean =>
  seed !== '' && position.fullmoves <= VARIED_MOVES;

/** The same seed and position give the same numbers, whatever the engine did before. */
function randomFor(position: Position, seed: string): Random {
  let state = Number(BigInt.asIntN(32, position.key));
  for (let index = 0; index < seed.length; index++) state = Math.imul(state ^ seed.charCodeAt(index), 0x9e3779b1);
  return new Random(state >>> 0);
}

/** One of the lines that are about as good as the first. */
export function pickLine(position: Position, seed: string, lines: SearchLine[]): SearchLine {
  const [{ score: best }] = lines;
  if (!('cp' in best)) return lines[0];
  const nearEqual = lines.filter(({ score }) => 'cp' in score && score.cp >= best.cp - NEAR_EQUAL_CP);
  return randomFor(position, seed).pick(nearEqual);
}
