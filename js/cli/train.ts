import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { Random } from '../core/random.ts';
import { ruleFlags } from '../core/variant.ts';
import { checkReplaceable, replaceFile, resumeCheckpoint, saveCheckpoint } from '../train/checkpoint.ts';
import { Dataset } from '../train/dataset.ts';
import { initialise } from '../train/initialise.ts';
import { type Schedule, trainStep, validationLoss } from '../train/training.ts';
import { BATCH_SIZE, Model } from '../wasm/model.ts';
import { isSupportedShape, makeNetworkFile, type NetworkShape, readNetwork } from '../wasm/network.ts';
import type { NetworkName } from '../wasm/search-types.ts';
import { positiveInteger, positiveNumber } from './arguments.ts';
import { networkOption, run, startProgress } from './training-script.ts';

interface Options extends NetworkShape, Omit<Schedule, 'steps'> {
  variant: NetworkName;
  out: string;
  from?: string;
  samples: number;
  saveEvery: number;
}

async function train(paths: string[], options: Options, command: Command): Promise<void> {
  const { width, kingBuckets, outputBuckets, out, from } = options;
  if (!isSupportedShape(options)) command.error('error: that shape is not supported; see --help', { exitCode: 2 });
  checkReplaceable(out);
  const data = new Dataset(paths, options.variant);
  const schedule = { ...options, steps: Math.ceil(options.samples / BATCH_SIZE) };
  const model = await Model.create({ width, kingBuckets, outputBuckets }, ruleFlags(options.variant));
  const checkpoint = `${out}.checkpoint`;
  const settings = JSON.stringify([paths, options]);
  let step = resumeCheckpoint(checkpoint, settings, model);
  if (step === 0)
    initialise(model, from === undefined ? undefined : await readNetwork(pathToFileURL(from)), new Random(1));

  const bar = startProgress(schedule.steps, step);
  while (step < schedule.steps) {
    const end = Math.min(step + options.saveEvery, schedule.steps);
    const length = end - step;
    let loss = 0;
    for (; step < end; step++) {
      loss += trainStep(model, data, schedule, step) / length;
      bar.increment();
      await setImmediate();
    }
    saveCheckpoint(checkpoint, settings, step, model);
    bar.update({ status: `loss ${loss.toFixed(6)}, validation ${validationLoss(model, data).toFixed(6)}` });
  }
  bar.stop();
  replaceFile(out, makeNetworkFile(model.toNetwork()));
  rmSync(checkpoint);
  console.log(`${out}: ${data.size} positions, validation loss ${validationLoss(model, data).toFixed(6)}`);
}

await run(
  new Command('npm run train --')
    .description('Train a network. An interrupted run goes on from its checkpoint when the command is repeated.')
    .argument('<files...>', 'samples from npm run datagen')
    .requiredOption('--out <file>', 'the network to write')
    .addOption(networkOption())
    .option('--from <file>', 'a network to start from, which may be narrower or have fewer buckets')
    .option('--samples <count>', 'how many samples to learn from, repeats included', positiveNumber, 100e6)
    .option('--width <neurons>', 'a multiple of 64, up to 512', positiveNumber, 128)
    .option('--king-buckets <count>', '1, 2 or 4', positiveNumber, 1)
    .option('--output-buckets <count>', '1, 2, 4 or 8', positiveNumber, 1)
    .option('--rate <rate>', 'the highest learning rate', positiveNumber, 0.002)
    .option('--weight-decay <decay>', 'the pull of weights towards zero', positiveNumber, 0.02)
    .option('--bucket-decay <decay>', 'the pull of king buckets towards each other', positiveNumber, 0.5)
    .option('--save-every <batches>', 'how often to validate and write the checkpoint', positiveInteger, 1000)
    .action(train),
);
