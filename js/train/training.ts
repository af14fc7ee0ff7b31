import { BATCH_SIZE, type Model } from '../wasm/model.ts';
import { SAMPLE_BYTES } from '../wasm/samples.ts';
import type { Dataset } from './dataset.ts';

export interface Schedule {
  steps: number;
  /** The highest learning rate. */
  rate: number;
  weightDecay: number;
  bucketDecay: number;
}

const WARM_UP_STEPS = 200;
const FINAL_RATE_SHARE = 0.01;

/** Rises while the optimiser learns the size of the gradients, then falls along a cosine. */
function learningRate({ steps, rate }: Schedule, step: number): number {
  const warmth = Math.min(1, (step + 1) / WARM_UP_STEPS);
  const remaining = (1 + Math.cos((Math.PI * step) / steps)) / 2;
  // Adam's variance starts at zero, which would inflate the first steps.
  const varianceCorrection = Math.sqrt(1 - 0.999 ** (step + 1));
  return rate * warmth * varianceCorrection * Math.max(remaining, FINAL_RATE_SHARE);
}

/** Returns the batch's loss. A step depends only on its number and the model, so a run can resume anywhere. */
export function trainStep(model: Model, data: Dataset, schedule: Schedule, step: number): number {
  data.fill(model.batch, step * BATCH_SIZE);
  return model.learn(learningRate(schedule, step), schedule.weightDecay, schedule.bucketDecay);
}

export function validationLoss(model: Model, { validation }: Dataset): number {
  let total = 0;
  for (let start = 0; start < validation.length; start += model.batch.length) {
    const words = validation.subarray(start, start + model.batch.length);
    model.batch.set(words);
    total += model.loss((4 * words.length) / SAMPLE_BYTES) * words.length;
  }
  return total / validation.length;
}
