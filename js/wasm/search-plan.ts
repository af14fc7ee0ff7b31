import type { MoveCode } from '../core/move.ts';
import type { NetworkShape } from './network.ts';
import type { Pointer } from './rules.ts';
import type { SearchExports } from './search-exports.ts';
import type { Oversight } from './search-types.ts';

/** What every thread must know of a search. It is plain data, so it can be posted to a worker. */
export interface SearchPlan {
  network: NetworkShape & { start: Pointer };
  hash: { start: Pointer; bytes: number };
  /** Counts the searches since the engine last forgot everything, this one included. */
  age: number;
  /** The keys of the last positions before the root, oldest first. */
  history: readonly bigint[];
  rootMoves: readonly MoveCode[];
  oversight: Oversight;
  /** In the search's units. */
  tradeValues: readonly number[];
}

export function useNetwork(
  wasm: SearchExports,
  { start, width, kingBuckets, outputBuckets }: SearchPlan['network'],
): void {
  wasm.useNetwork(start, width, kingBuckets, outputBuckets);
}

/** Readies one thread's instance to search `position`, all but its limits. */
export function adoptPlan(wasm: SearchExports, position: Pointer, plan: SearchPlan): void {
  useNetwork(wasm, plan.network);
  wasm.useHashTable(plan.hash.start, plan.hash.bytes);
  wasm.setAge(plan.age);
  wasm.setRoot(position, plan.history.length);
  plan.history.forEach((key, index) => {
    wasm.setEarlierKey(plan.history.length - index, key);
  });
  wasm.setOversight(plan.oversight.chance, plan.oversight.noise, plan.oversight.mind);
  plan.tradeValues.forEach((value, piece) => {
    wasm.setTradeValue(piece, value);
  });
  for (const move of plan.rootMoves) wasm.addRootMove(move);
}
