import type { Random } from '../core/random.ts';
import type { Model } from '../wasm/model.ts';
import { CUES, FEATURES_PER_BUCKET, type Network, type NetworkShape } from '../wasm/network.ts';
import { TrainingError } from './errors.ts';

// What stands for 1 in each layer of a network file. These match assembly/eval/network.ts.
const HIDDEN_ONE = 255;
const OUTPUT_ONE = 64;
const BIAS_ONE = 1024;
const INITIAL_SPREAD = 0.08;
const INITIAL_BIAS = 0.15;

/** Where each row starts, in a model's parameters and in a network's weights alike. */
interface Rows {
  feature(bucket: number, feature: number): number;
  cue(cue: number): number;
  bias: number;
  output(bucket: number, half: number): number;
  outputBiases: number;
}

function rowsOf({ width, kingBuckets, outputBuckets }: NetworkShape): Rows {
  const biasRow = kingBuckets * FEATURES_PER_BUCKET + CUES;
  return {
    feature: (bucket: number, feature: number): number => (bucket * FEATURES_PER_BUCKET + feature) * width,
    cue: (cue: number): number => (biasRow - CUES + cue) * width,
    bias: biasRow * width,
    output: (bucket: number, half: number): number => (biasRow + 1 + 2 * bucket + half) * width,
    outputBiases: (biasRow + 1 + 2 * outputBuckets) * width,
  };
}

function sharedRow({ parameters, shape }: Model, feature: number): number {
  return parameters.length - (FEATURES_PER_BUCKET - feature) * shape.width;
}

/** Every output bucket starts alike, so that they agree on what each neuron means. */
function randomiseNeuron(model: Model, neuron: number, outputSpread: number, random: Random): void {
  const { parameters, shape } = model;
  const rows = rowsOf(shape);
  const uniform = (spread: number): number => (2 * random.next() - 1) * spread;
  for (let feature = 0; feature < FEATURES_PER_BUCKET; feature++)
    parameters[sharedRow(model, feature) + neuron] = uniform(INITIAL_SPREAD);
  parameters[rows.bias + neuron] = INITIAL_BIAS;
  const weight = uniform(outputSpread);
  for (let bucket = 0; bucket < shape.outputBuckets; bucket++) {
    parameters[rows.output(bucket, 0) + neuron] = weight;
    parameters[rows.output(bucket, 1) + neuron] = -weight;
  }
}

function copyNeuron(model: Model, source: Network, neuron: number): void {
  const { parameters, shape } = model;
  const [to, from] = [rowsOf(shape), rowsOf(source)];
  const kingBuckets = Array.from({ length: shape.kingBuckets }, (_, bucket) => bucket % source.kingBuckets);
  for (let feature = 0; feature < FEATURES_PER_BUCKET; feature++) {
    const weights = kingBuckets.map((bucket) => source.weights[from.feature(bucket, feature) + neuron] / HIDDEN_ONE);
    const mean = weights.reduce((sum, weight) => sum + weight) / weights.length;
    parameters[sharedRow(model, feature) + neuron] = mean;
    weights.forEach((weight, bucket) => {
      parameters[to.feature(bucket, feature) + neuron] = weight - mean;
    });
  }
  for (let cue = 0; cue < CUES; cue++)
    parameters[to.cue(cue) + neuron] = source.weights[from.cue(cue) + neuron] / HIDDEN_ONE;
  parameters[to.bias + neuron] = source.weights[from.bias + neuron] / HIDDEN_ONE;
  for (let bucket = 0; bucket < shape.outputBuckets; bucket++) {
    const sourceBucket = Math.floor(((bucket + 0.5) * source.outputBuckets) / shape.outputBuckets);
    for (const half of [0, 1])
      parameters[to.output(bucket, half) + neuron] =
        source.weights[from.output(sourceBucket, half) + neuron] / OUTPUT_ONE;
    parameters[to.outputBiases + bucket] = source.weights[from.outputBiases + sourceBucket] / BIAS_ONE;
  }
}

/** Starts from `source`, which may be narrower or have fewer buckets, or else at random. */
export function initialise(model: Model, source: Network | undefined, random: Random): void {
  if (source && source.width > model.shape.width) {
    throw new TrainingError(
      'invalid-data',
      `A network ${model.shape.width} wide cannot start from one ${source.width} wide`,
    );
  }
  for (let neuron = 0; neuron < model.shape.width; neuron++) {
    if (source && neuron < source.width) copyNeuron(model, source, neuron);
    // Neurons added to a trained network start all but silent.
    else randomiseNeuron(model, neuron, source ? 1 / OUTPUT_ONE : 0.3, random);
  }
  model.round();
}
