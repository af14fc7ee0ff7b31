// The forward pass is the engine's own. The loss is the squared error of the expected result.
import { count } from '../core/bitboard';
import { Table, tableAt } from '../core/table';
import { listPieceFeatures, viewOf } from '../eval/accumulator';
import { CONTROLS_BYTES, surveyControl } from '../eval/control';
import { CUES, listCues } from '../eval/cues';
import { FEATURES_PER_BUCKET, outputBucket } from '../eval/features';
import {
  biasRow,
  featureRow,
  HIDDEN_ONE,
  kingBuckets,
  MAX_WIDTH,
  OUTPUT_ONE,
  outputBuckets,
  outputLayer,
  SCORE_SCALE,
} from '../eval/network';
import { sumRows } from '../eval/rows';
import { RuleFlags } from '../rules/flags';
import { POSITION_BYTES, Position } from '../rules/position';
import { gradients, loadVector, outputBiasStart, outputStart, rounded, storeVector, width } from './model';
import { SAMPLE_BYTES, Sample, unpackSample } from './sample';

const MOST_ACTIVE: i32 = 320;
// The trainer has one thread, so its scratch can be static.
const POSITION: usize = memory.data(i32(POSITION_BYTES), 16);
const CONTROLS: usize = memory.data(i32(CONTROLS_BYTES), 16);
// These have a half for the mover, and one for the opponent.
const ACTIVE_FEATURES: usize = memory.data(2 * MOST_ACTIVE * 2, 16);
const ACTIVE_COUNTS: usize = memory.data(2 * 4, 16);
const HIDDEN: usize = memory.data(2 * MAX_WIDTH * 2, 16);

function activeFeatures(half: i32): Table<u16> {
  return tableAt<u16>(ACTIVE_FEATURES).from(half * MOST_ACTIVE);
}

function activeCounts(): Table<i32> {
  return tableAt<i32>(ACTIVE_COUNTS);
}

function hidden(half: i32): Table<i16> {
  return tableAt<i16>(HIDDEN).from(half * MAX_WIDTH);
}

function sumHalf(position: Position, half: i32): usize {
  const color = position.turn ^ half;
  const view = viewOf(position, color);
  const features = activeFeatures(half);
  let active = listPieceFeatures(position, view, features);
  const firstCue = kingBuckets * FEATURES_PER_BUCKET;
  const end = active + listCues(position, color, view, CONTROLS, features.from(active));
  for (; active < end; active++) features[active] += u16(firstCue);
  sumRows(changetype<usize>(hidden(half)), biasRow(), featureRow(0), features, active);
  // The biases learn like one more feature that is always on.
  features[active] = u16(firstCue + CUES);
  activeCounts()[half] = active + 1;
  return changetype<usize>(hidden(half));
}

function expectedResult(score: i32): f32 {
  return 1 / (1 + Mathf.exp(-f32(score) / f32(SCORE_SCALE)));
}

function widen(values: Table<i16>, index: i32, one: i32): v128 {
  const integers = v128.load16x4_s(changetype<usize>(values.from(index)));
  return f32x4.mul(f32x4.convert_i32x4_s(integers), f32x4.splat(1 / f32(one)));
}

/** Adds the gradient of four output weights, and returns that of the four hidden values beneath them. */
function throughOutput(half: i32, neuron: i32, weight: i32, slope: v128): v128 {
  const value = widen(hidden(half), neuron, HIDDEN_ONE);
  const one = f32x4.splat(1);
  const clipped = f32x4.pmin(f32x4.pmax(value, f32x4.splat(0)), one);
  const scaled = f32x4.mul(clipped, slope);
  storeVector(gradients(), weight, f32x4.add(loadVector(gradients(), weight), f32x4.mul(scaled, clipped)));
  return v128.and(f32x4.mul(f32x4.add(scaled, scaled), widen(rounded(), weight, OUTPUT_ONE)), f32x4.lt(value, one));
}

function backpropagateHalf(half: i32, bucket: i32, slope: v128): void {
  const weights = outputStart + (2 * bucket + half) * width;
  const features = activeFeatures(half);
  const active = activeCounts()[half];
  const gradientRowBytes = 4 * width;
  for (let neuron = 0; neuron < width; neuron += 16) {
    const a = throughOutput(half, neuron, weights + neuron, slope);
    const b = throughOutput(half, neuron + 4, weights + neuron + 4, slope);
    const c = throughOutput(half, neuron + 8, weights + neuron + 8, slope);
    const d = throughOutput(half, neuron + 12, weights + neuron + 12, slope);
    const firstRow = changetype<usize>(gradients().from(neuron));
    for (let index = 0; index < active; index++) {
      const row = firstRow + i32(features[index]) * gradientRowBytes;
      v128.store(row, f32x4.add(v128.load(row), a));
      v128.store(row, f32x4.add(v128.load(row, 16), b), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), c), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), d), 48);
    }
  }
}

function visit(sample: Sample, rules: RuleFlags, learn: bool): f32 {
  const position = changetype<Position>(POSITION);
  unpackSample(position, sample, rules);
  surveyControl(position, CONTROLS);
  const bucket = outputBucket(count(sample.occupied), outputBuckets);
  const predicted = expectedResult(outputLayer(sumHalf(position, 0), sumHalf(position, 1), bucket));
  const error = predicted - expectedResult(sample.score);
  if (learn) {
    const slope: f32 = 2 * error * predicted * (1 - predicted);
    gradients()[outputBiasStart + bucket] += slope;
    for (let half = 0; half < 2; half++) backpropagateHalf(half, bucket, f32x4.splat(slope));
  }
  return error * error;
}

/** The mean loss over `length` samples. With `learn`, also adds up their gradients. */
export function runBatch(samples: usize, length: i32, rules: RuleFlags, learn: bool): f64 {
  let loss: f64 = 0;
  for (let index = 0; index < length; index++)
    loss += visit(changetype<Sample>(samples + index * SAMPLE_BYTES), rules, learn);
  return loss / length;
}
