// The forward pass is the engine's own. The loss is the squared error of the expected result.
import { count, first, withoutFirst } from '../core/bitboard';
import { Color, KING, makePiece, opposite } from '../core/piece';
import { Square } from '../core/square';
import { Table, tableAt } from '../core/table';
import {
  boardFeature,
  FIRST_PIECE,
  HAND_LEVELS,
  handFeature,
  LAST_HAND_PIECE,
  outputBucket,
  viewFrom,
} from '../eval/features';
import {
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
import {
  gradients,
  hiddenBiasStart,
  loadVector,
  outputBiasStart,
  outputStart,
  rounded,
  storeVector,
  width,
} from './model';
import { SAMPLE_BYTES, Sample } from './sample';

const MOST_ACTIVE: i32 = 128;
// The trainer has one thread, so its scratch can be static. Each has a half for the mover and one for the opponent.
const ACTIVE_ROWS: usize = memory.data(2 * MOST_ACTIVE * 4, 16);
const HIDDEN: usize = memory.data(2 * MAX_WIDTH * 2, 16);

function activeRows(half: i32): Table<usize> {
  return tableAt<usize>(ACTIVE_ROWS).from(half * MOST_ACTIVE);
}

function hidden(half: i32): Table<i16> {
  return tableAt<i16>(HIDDEN).from(half * MAX_WIDTH);
}

function kingSquare(sample: Sample, color: Color): Square {
  let rest = sample.occupied;
  for (let index = 0; sample.piece(index) !== makePiece(color, KING); index++) rest = withoutFirst(rest);
  return first(rest);
}

/** Lists the active rows of both halves, and returns how many each has. */
function listActiveRows(sample: Sample): i32 {
  const us: Color = sample.turn;
  const ourView = viewFrom(us, kingSquare(sample, us), kingBuckets);
  const theirView = viewFrom(opposite(us), kingSquare(sample, opposite(us)), kingBuckets);
  let active = 0;
  for (let rest = sample.occupied; rest; rest = withoutFirst(rest)) {
    const piece = sample.piece(active);
    activeRows(0)[active] = featureRow(boardFeature(ourView, piece, first(rest)));
    activeRows(1)[active++] = featureRow(boardFeature(theirView, piece, first(rest)));
  }
  for (let piece = FIRST_PIECE; piece <= LAST_HAND_PIECE; piece++) {
    for (let level = min(sample.inHand(piece), HAND_LEVELS); level > 0; level--) {
      activeRows(0)[active] = featureRow(handFeature(ourView, piece, level));
      activeRows(1)[active++] = featureRow(handFeature(theirView, piece, level));
    }
  }
  return active;
}

function expectedResult(score: i32): f32 {
  return 1 / (1 + Mathf.exp(-f32(score) / f32(SCORE_SCALE)));
}

function widen(values: Table<i16>, index: i32, one: i32): v128 {
  const integers = v128.load16x4_s(changetype<usize>(values.from(index)));
  return f32x4.mul(f32x4.convert_i32x4_s(integers), f32x4.splat(1 / f32(one)));
}

function accumulate(table: Table<f32>, index: i32, vector: v128): void {
  storeVector(table, index, f32x4.add(loadVector(table, index), vector));
}

/** Adds the gradient of four output weights, and returns that of the four hidden values beneath them. */
function throughOutput(half: i32, neuron: i32, weight: i32, slope: v128): v128 {
  const value = widen(hidden(half), neuron, HIDDEN_ONE);
  const one = f32x4.splat(1);
  const clipped = f32x4.pmin(f32x4.pmax(value, f32x4.splat(0)), one);
  const scaled = f32x4.mul(clipped, slope);
  accumulate(gradients(), weight, f32x4.mul(scaled, clipped));
  return v128.and(f32x4.mul(f32x4.add(scaled, scaled), widen(rounded(), weight, OUTPUT_ONE)), f32x4.lt(value, one));
}

function backpropagateHalf(half: i32, active: i32, bucket: i32, slope: v128): void {
  const weights = outputStart + (2 * bucket + half) * width;
  const rows = activeRows(half);
  const firstRow = featureRow(0);
  // The biases learn like one more feature that is always on.
  rows[active] = changetype<usize>(rounded().from(hiddenBiasStart));
  for (let neuron = 0; neuron < width; neuron += 16) {
    const a = throughOutput(half, neuron, weights + neuron, slope);
    const b = throughOutput(half, neuron + 4, weights + neuron + 4, slope);
    const c = throughOutput(half, neuron + 8, weights + neuron + 8, slope);
    const d = throughOutput(half, neuron + 12, weights + neuron + 12, slope);
    // A float is twice as wide as the rounded weight that `rows` points to.
    const origin = changetype<usize>(gradients().from(neuron)) - 2 * firstRow;
    for (let index = 0; index <= active; index++) {
      const row = origin + 2 * rows[index];
      v128.store(row, f32x4.add(v128.load(row), a));
      v128.store(row, f32x4.add(v128.load(row, 16), b), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), c), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), d), 48);
    }
  }
}

function visit(sample: Sample, learn: bool): f32 {
  const active = listActiveRows(sample);
  const bucket = outputBucket(count(sample.occupied), outputBuckets);
  const ours = changetype<usize>(hidden(0));
  const theirs = changetype<usize>(hidden(1));
  sumRows(ours, activeRows(0), active);
  sumRows(theirs, activeRows(1), active);
  const predicted = expectedResult(outputLayer(ours, theirs, bucket));
  const error = predicted - expectedResult(sample.score);
  if (learn) {
    const slope: f32 = 2 * error * predicted * (1 - predicted);
    gradients()[outputBiasStart + bucket] += slope;
    for (let half = 0; half < 2; half++) backpropagateHalf(half, active, bucket, f32x4.splat(slope));
  }
  return error * error;
}

/** The mean loss over `length` samples. With `learn`, also adds up their gradients. */
export function runBatch(samples: usize, length: i32, learn: bool): f64 {
  let loss: f64 = 0;
  for (let index = 0; index < length; index++) loss += visit(changetype<Sample>(samples + index * SAMPLE_BYTES), learn);
  return loss / length;
}
