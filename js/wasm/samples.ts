import type { Position } from './position.ts';
import type { Bool, Pointer, RulesExports } from './rules.ts';

/** The engine with the trainer's kernels added. It is built for training only, and not shipped. */
export const TRAIN_WASM: URL = new URL('../../build/train.wasm', import.meta.url);
export const SAMPLE_BYTES = 32;

interface SampleExports extends RulesExports {
  packSample(sample: Pointer, position: Pointer, score: number): Bool;
}

/**
 * Writes one sample to `target`, unless the position has more than 32 pieces on the board.
 * The position's rules must come from TRAIN_WASM.
 */
export function packSample(position: Position, score: number, target: Uint8Array, offset: number): boolean {
  const { wasm, bytes, moveList: scratch } = position.rules;
  if (!(wasm as SampleExports).packSample(scratch, position.pointer, score)) return false;
  target.set(bytes.subarray(scratch, scratch + SAMPLE_BYTES), offset);
  return true;
}
