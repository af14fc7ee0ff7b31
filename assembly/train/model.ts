// The network in floating point. Its parameters lie in the order of the integer network, followed by one more
// bucket of feature rows that is added to every king bucket, so that what one bucket learns helps the others.

import { Table, tableAt } from '../core/table';
import { CUES } from '../eval/cues';
import { FEATURES_PER_BUCKET } from '../eval/features';
import { useNetwork } from '../eval/network';

/** Where each part starts, counted in parameters. */
export let cueStart: i32 = 0;
export let outputStart: i32 = 0;
export let outputBiasStart: i32 = 0;
export let sharedStart: i32 = 0;
export let width: i32 = 0;
let parameterCount: i32 = 0;
let state: usize = 0;

/** The output biases are padded to whole vectors. */
export const MAX_OUTPUT_BUCKETS: i32 = 8;

export function bucketSize(): i32 {
  return FEATURES_PER_BUCKET * width;
}

function floats(array: i32): Table<f32> {
  return tableAt<f32>(state).from(array * parameterCount);
}

export function parameters(): Table<f32> {
  return floats(0);
}

export function means(): Table<f32> {
  return floats(1);
}

export function variances(): Table<f32> {
  return floats(2);
}

export function gradients(): Table<f32> {
  return floats(3);
}

/** The parameters as the engine would have them. Training evaluates with these, so rounding costs nothing later. */
export function rounded(): Table<i16> {
  return changetype<Table<i16>>(floats(4));
}

/** Lays the model out at `start`, in five zeroed arrays of the returned number of floats. */
export function useModel(start: usize, hiddenWidth: i32, kingBuckets: i32, outputBuckets: i32): i32 {
  state = start;
  width = hiddenWidth;
  cueStart = kingBuckets * bucketSize();
  outputStart = cueStart + (CUES + 1) * width;
  outputBiasStart = outputStart + outputBuckets * 2 * width;
  sharedStart = outputBiasStart + 2 * MAX_OUTPUT_BUCKETS;
  parameterCount = sharedStart + bucketSize();
  useNetwork(changetype<usize>(rounded()), width, kingBuckets, outputBuckets);
  return parameterCount;
}

export function loadVector(table: Table<f32>, index: i32): v128 {
  return v128.load(changetype<usize>(table.from(index)));
}

export function storeVector(table: Table<f32>, index: i32, vector: v128): void {
  v128.store(changetype<usize>(table.from(index)), vector);
}
