import type { PieceCode } from '../core/board.ts';
import type { MoveCode } from '../core/move.ts';
import type { AsyncifyExports } from './pausable.ts';
import type { Bool, Pointer, RulesExports } from './rules.ts';

/** The exports of assembly/search/index.ts. */
export interface SearchExports extends RulesExports, AsyncifyExports {
  THREAD_BYTES: WebAssembly.Global;
  HISTORY_PLIES: WebAssembly.Global;
  useThreadMemory(start: Pointer): void;
  useNetwork(weights: Pointer, width: number, kingBuckets: number, outputBuckets: number): void;
  useHashTable(start: Pointer, bytes: number): void;
  clearHashTable(): void;
  clearHistories(): void;
  setAge(searches: number): void;
  setRoot(position: Pointer, knownPlies: number): void;
  setEarlierKey(pliesAgo: number, key: bigint): void;
  addRootMove(move: MoveCode): void;
  setOversight(chance: number, noise: number, mind: number): void;
  setTradeValue(piece: PieceCode, value: number): void;
  setLimits(depth: number, nodes: number, softNodes: number, time: number, ponder: boolean): void;
  setClock(remaining: number, increment: number, movesToGo: number, overhead: number): void;
  deepen(lines: number, mateMoves: number): void;
  stop(): void;
  ponderhit(): void;
  elapsed(): number;
  nodesSearched(): number;
  hashfull(): number;
  lineScore(rank: number): number;
  lineIsLowerBound(rank: number): Bool;
  lineDepth(rank: number): number;
  lineSelectiveDepth(rank: number): number;
  lineLength(rank: number): number;
  lineMove(rank: number, index: number): MoveCode;
  scoreAfter(moves: Pointer, length: number): number;
}
