import { Random } from '../core/random.ts';
import type { Position } from '../wasm/position.ts';
import type { SearchLine, SearchRequest } from '../wasm/search-types.ts';

/** Weighing several moves costs depth, so only the opening is varied. */
const VARIED_MOVES = 8;
export const CANDIDATES = 4;
const NEAR_EQUAL_CP = 20;

/** A way to play one move: what to search, and what to make of the lines found. */
export interface Approach {
  request: SearchRequest;
  /** The lines to report, the move to play first. The same lines always give the same choice. */
  choose(lines: SearchLine[]): SearchLine[];
}

export const plainApproach = (request: SearchRequest): Approach => ({ request, choose: (lines) => lines });

/** The same seed and position give the same numbers, whatever the engine did before. */
export function randomFor(position: Position, seed: string): Random {
  let state = Number(BigInt.asIntN(32, position.key));
  for (let index = 0; index < seed.length; index++) state = Math.imul(state ^ seed.charCodeAt(index), 0x9e3779b1);
  return new Random(state >>> 0);
}

/** One of the lines that are about as good as the first. */
function pickLine(random: Random, lines: SearchLine[]): SearchLine {
  const [{ score: best }] = lines;
  if (!('cp' in best)) return lines[0];
  return random.pick(lines.filter(({ score }) => 'cp' in score && score.cp >= best.cp - NEAR_EQUAL_CP));
}

/** Full strength, except that a seed chooses among near-equal moves in the opening. */
export function variedApproach(request: SearchRequest, seed: string): Approach {
  const { position, multiPv = 1 } = request;
  if (seed === '' || multiPv > 1 || position.fullmoves > VARIED_MOVES) return plainApproach(request);
  return {
    request: { ...request, multiPv: CANDIDATES },
    choose: (lines) => (lines.length > 1 ? [pickLine(randomFor(position, seed), lines)] : lines),
  };
}
