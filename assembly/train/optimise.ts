// AdamW, and the rounding that turns its parameters into the engine's.
import { BIAS_ONE, HIDDEN_ONE, kingBuckets, OUTPUT_ONE } from '../eval/network';
import {
  bucketSize,
  cueStart,
  gradients,
  loadVector,
  means,
  outputBiasStart,
  outputStart,
  parameters,
  rounded,
  sharedStart,
  storeVector,
  variances,
} from './model';

const MEAN_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.999;
/** Keeps a feature that a batch barely saw from taking a full step. */
const EPSILON: f32 = 1e-4;
/** An output weight times a hidden value must fit sixteen bits. */
const WEIGHT_LIMIT: f32 = 1.98;

function blend(old: v128, fresh: v128, decay: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(decay)), f32x4.mul(fresh, f32x4.splat(1 - decay)));
}

/** Updates the parameters from `start` to `end`, and clears their gradients. */
function descend(start: i32, end: i32, rate: f32, weightDecay: f32): void {
  const kept = f32x4.splat(1 - rate * weightDecay);
  // Without it the moments of an unused feature shrink into denormals, which are slow.
  const tiny = f32x4.splat(1e-15);
  for (let index = start; index < end; index += 4) {
    const gradient = f32x4.add(loadVector(gradients(), index), tiny);
    const mean = blend(loadVector(means(), index), gradient, MEAN_DECAY);
    const variance = blend(loadVector(variances(), index), f32x4.mul(gradient, gradient), VARIANCE_DECAY);
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(variance), f32x4.splat(EPSILON)));
    const weight = f32x4.sub(f32x4.mul(loadVector(parameters(), index), kept), step);
    storeVector(
      parameters(),
      index,
      f32x4.pmin(f32x4.pmax(weight, f32x4.splat(-WEIGHT_LIMIT)), f32x4.splat(WEIGHT_LIMIT)),
    );
    storeVector(means(), index, mean);
    storeVector(variances(), index, variance);
    storeVector(gradients(), index, f32x4.splat(0));
  }
}

function storeRounded(index: i32, weights: v128, one: i32): void {
  // Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits.
  const bits = f32x4.add(f32x4.mul(weights, f32x4.splat(f32(one))), f32x4.splat(12_582_912));
  v128.store64_lane(changetype<usize>(rounded().from(index)), i16x8.shuffle(bits, bits, 0, 2, 4, 6, 0, 2, 4, 6), 0);
}

function roundRange(start: i32, end: i32, one: i32): void {
  for (let index = start; index < end; index += 4) storeRounded(index, loadVector(parameters(), index), one);
}

export function roundParameters(): void {
  const size = bucketSize();
  for (let start = 0; start < cueStart; start += size) {
    for (let index = 0; index < size; index += 4) {
      const own = loadVector(parameters(), start + index);
      storeRounded(start + index, f32x4.add(own, loadVector(parameters(), sharedStart + index)), HIDDEN_ONE);
    }
  }
  roundRange(cueStart, outputStart, HIDDEN_ONE);
  roundRange(outputStart, outputBiasStart, OUTPUT_ONE);
  roundRange(outputBiasStart, sharedStart, BIAS_ONE);
}

/** Takes one step down the gradients. `bucketDecay` pulls each king bucket towards the shared rows. */
export function optimise(rate: f32, weightDecay: f32, bucketDecay: f32): void {
  const size = bucketSize();
  for (let index = 0; index < size; index += 4) {
    let sum = f32x4.splat(0);
    for (let bucket = 0; bucket < kingBuckets; bucket++)
      sum = f32x4.add(sum, loadVector(gradients(), bucket * size + index));
    storeVector(gradients(), sharedStart + index, sum);
  }
  descend(0, cueStart, rate / 2, bucketDecay);
  descend(cueStart, sharedStart + size, rate, weightDecay);
  roundParameters();
}
