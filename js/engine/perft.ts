import { yieldToEvents } from '#platform';
import { makeUciMove } from '../notation/uci-move.ts';
import type { Position } from '../wasm/position.ts';
import type { Root } from './root.ts';

const SLICE_MS = 5;

/** The deepest count that is short enough to make without listening for `stop`. */
const unbrokenDepth = (position: Position): number => (position.hasDrops ? 3 : 4);

/** Counts the move sequences `depth` plies long, telling the share of each first move. Undefined if it was stopped. */
export async function divide(
  root: Root,
  depth: number,
  job: { isStopped: boolean },
  onMove: (move: string, leaves: bigint) => void,
): Promise<bigint | undefined> {
  let sliceEnd = performance.now() + SLICE_MS;
  let isAbandoned = false;

  async function count(position: Position, plies: number): Promise<bigint> {
    if (performance.now() > sliceEnd) {
      await yieldToEvents();
      sliceEnd = performance.now() + SLICE_MS;
      isAbandoned = job.isStopped;
    }
    if (plies <= unbrokenDepth(position)) return position.perft(plies);
    let leaves = 0n;
    for (const move of position.legalMoves()) {
      if (!isAbandoned) leaves += await count(position.after(move), plies - 1);
    }
    return leaves;
  }

  let total = 0n;
  for (const move of root.position.legalMoves()) {
    const leaves = await count(root.position.after(move), depth - 1);
    if (isAbandoned) return undefined;
    onMove(makeUciMove(move, root.chess960), leaves);
    total += leaves;
  }
  return total;
}
