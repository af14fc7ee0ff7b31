// The engine as JavaScript sees it. A search is: `setRoot`, its history and moves, its limits, then `deepen`.
import { Key } from '../core/keys';
import { Move } from '../core/move';
import { Table } from '../core/table';
import { networkScore, rebuildAccumulator } from '../eval/accumulator';
import { hasMadeNoProgress } from '../rules/draws';
import { DROPS } from '../rules/flags';
import { Position } from '../rules/position';
import { Frame } from './frame';
import { nodes } from './limits';
import { descend } from './node';
import { useParameters } from './parameters';
import { clearRootMoves, rootMove } from './root';
import { resetFrames, rootFrame, rootKeys } from './thread';
import { clearTradeValues } from './trade';

export { useNetwork } from '../eval/network';
export * from '../rules/index';
export { deepen } from './deepening';
export { clearHashTable, hashfull, setAge, useHashTable } from './hash-table';
export { elapsed, ponderhit, setClock, setLimits, stop } from './limits';
export { setOversight } from './oversight';
export { addRootMove } from './root';
export { clearHistories, HISTORY_PLIES, THREAD_BYTES, useThreadMemory } from './thread';
export { setTradeValue } from './trade';

/** `knownPlies` earlier keys must follow, through `setEarlierKey`. */
export function setRoot(position: Position, knownPlies: i32): void {
  resetFrames();
  clearRootMoves();
  clearTradeValues(position.rules);
  useParameters(position.hasRule(DROPS));
  const root = rootFrame().position;
  root.copyFrom(position);
  root.repeatablePlies = min(root.repeatablePlies, knownPlies);
  // Nobody claimed the draw, so the game goes on, and not every move is as good as any other.
  if (hasMadeNoProgress(root, 50)) root.halfmoves = 0;
  rootKeys()[0] = root.key;
}

export function setEarlierKey(pliesAgo: i32, key: Key): void {
  rootKeys()[-pliesAgo] = key;
}

export function nodesSearched(): f64 {
  return f64(nodes);
}

export function lineScore(rank: i32): i32 {
  return rootMove(rank).score;
}

export function lineIsLowerBound(rank: i32): bool {
  return rootMove(rank).isLowerBound;
}

export function lineDepth(rank: i32): i32 {
  return rootMove(rank).depth;
}

export function lineSelectiveDepth(rank: i32): i32 {
  return rootMove(rank).selectiveDepth;
}

export function lineLength(rank: i32): i32 {
  return rootMove(rank).pvLength;
}

export function lineMove(rank: i32, index: i32): Move {
  return rootMove(rank).pv[index];
}

/** The network's score after `length` moves from the root, reached by the incremental updates that the search uses. */
export function scoreAfter(moves: Table<i32>, length: i32): i32 {
  let frame: Frame = rootFrame();
  rebuildAccumulator(frame.accumulator);
  for (let index = 0; index < length; index++) {
    descend(frame, moves[index]);
    frame = frame.child;
  }
  return networkScore(frame.accumulator);
}
