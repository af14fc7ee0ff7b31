// features → 2 × width (squared clipped ReLU) → 1, in 16-bit integers.
import { tableAt } from '../core/table';
import { CUES } from './cues';
import { FEATURES_PER_BUCKET } from './features';

export const MAX_WIDTH: i32 = 512;
/** A hidden value of 1. */
export const HIDDEN_ONE: i32 = 255;
/** An output weight of 1. */
export const OUTPUT_ONE: i32 = 64;
/** The output bias is kept to this many parts of 1. */
export const BIAS_ONE: i32 = 1024;
/** The score for an output of 1. The sigmoid of the output is the expected result. */
export const SCORE_SCALE: i32 = 400;

// Globals belong to an instance, so each thread is told of the network for itself.
export let rowBytes: usize = 0;
export let kingBuckets: i32 = 0;
let featureRows: usize = 0;
export let cueRows: usize = 0;
let hiddenBiases: usize = 0;
let outputRows: usize = 0;
let outputBiases: usize = 0;
export let outputBuckets: i32 = 0;

/** `weights` holds each king bucket's rows, the cues', the hidden biases, two rows an output bucket, and its bias. */
export function useNetwork(weights: usize, width: i32, kings: i32, outputs: i32): void {
  rowBytes = width * 2;
  kingBuckets = kings;
  outputBuckets = outputs;
  featureRows = weights;
  cueRows = featureRows + kings * FEATURES_PER_BUCKET * rowBytes;
  hiddenBiases = cueRows + CUES * rowBytes;
  outputRows = hiddenBiases + rowBytes;
  outputBiases = outputRows + outputs * 2 * rowBytes;
}

export function featureRow(feature: i32): usize {
  return featureRows + feature * rowBytes;
}

export function biasRow(): usize {
  return hiddenBiases;
}

/** Weight × value fits sixteen bits, so multiplying by the value again squares it at no extra width. */
function activate(values: v128, weights: v128, zero: v128, one: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(values, zero), one);
  return i32x4.dot_i16x8_s(i16x8.mul(clipped, weights), clipped);
}

/** The score for the side whose hidden values are `ours`. */
export function outputLayer(ours: usize, theirs: usize, bucket: i32): i32 {
  const bytes = rowBytes;
  const ourWeights = outputRows + bucket * 2 * bytes;
  const theirWeights = ourWeights + bytes;
  const zero = i16x8.splat(0);
  const one = i16x8.splat(i16(HIDDEN_ONE));
  let sum = zero;
  for (let offset: usize = 0; offset < bytes; offset += 32) {
    const a = activate(v128.load(ours + offset), v128.load(ourWeights + offset), zero, one);
    const b = activate(v128.load(ours + offset, 16), v128.load(ourWeights + offset, 16), zero, one);
    const c = activate(v128.load(theirs + offset), v128.load(theirWeights + offset), zero, one);
    const d = activate(v128.load(theirs + offset, 16), v128.load(theirWeights + offset, 16), zero, one);
    sum = i32x4.add(sum, i32x4.add(i32x4.add(a, b), i32x4.add(c, d)));
  }
  const total =
    i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1) + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3);
  const bias: i32 = tableAt<i16>(outputBiases)[bucket];
  return (
    ((total / HIDDEN_ONE) * (SCORE_SCALE / 16)) / (HIDDEN_ONE * (OUTPUT_ONE / 16)) + (bias * SCORE_SCALE) / BIAS_ONE
  );
}
