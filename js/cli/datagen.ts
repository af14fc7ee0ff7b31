import { setImmediate } from 'node:timers/promises';
import { Command } from 'commander';
import { Random } from '../core/random.ts';
import { collectSamples } from '../queue/samples.ts';
import { createLabeller, type Labelling, type SampleOrder } from '../train/labeller.ts';
import { packLabels, SampleFile } from '../train/sample-file.ts';
import { TRAIN_WASM } from '../wasm/samples.ts';
import { integerBetween, positiveNumber, share } from './arguments.ts';
import { networkOption, run, startProgress } from './training-script.ts';

const MOST_PLIES = 100;
const MOST_LINES = 256;

interface Options extends Labelling {
  count: number;
  seed: number;
  queue?: string;
}

async function labelHere({ file, count, labelling, seed, onProgress }: SampleOrder): Promise<void> {
  const labeller = await createLabeller(TRAIN_WASM, labelling);
  const random = new Random(seed);
  try {
    while (file.count < count) {
      file.append(packLabels(await labeller.play(random)));
      onProgress();
      await setImmediate();
    }
  } finally {
    await labeller.close();
  }
}

async function generate(path: string, { count, seed: fileSeed, queue, ...labelling }: Options): Promise<void> {
  const file = new SampleFile(path, labelling.variant, 'append');
  // A resumed run must not replay the games that it already has.
  const seed = fileSeed * 2 ** 32 + file.count;
  const bar = startProgress(count, file.count);
  const order = { file, count, labelling, seed, onProgress: () => bar.update(file.count) };
  try {
    await (queue === undefined ? labelHere(order) : collectSamples(queue, order, console.error));
  } finally {
    bar.stop();
    file.close();
  }
  console.log(`${path}: ${file.count} positions`);
}

await run(
  new Command('npm run datagen --')
    .description('Label positions, with a teacher or by self-play. Repeating the command goes on where it stopped.')
    .argument('<file>', 'the samples to create or add to')
    .addOption(networkOption())
    .option('--count <positions>', 'how many the file should hold', positiveNumber, 10e6)
    .option('--seed <number>', 'give each file its own', positiveNumber, 1)
    .option('--teacher <command...>', 'a UCI engine and its arguments; without one, Tandem plays itself')
    .option('--depth <plies>', 'how deep the teacher searches', integerBetween(1, MOST_PLIES), 2)
    .option('--lines <count>', 'how many lines the teacher gives', integerBetween(1, MOST_LINES), 5)
    .option(
      '--stride <plies>',
      "how far Tandem plays on between the teacher's searches",
      integerBetween(0, MOST_PLIES),
      8,
    )
    .option('--scale <factor>', "our units in one of the teacher's centipawns", positiveNumber, 2)
    .option('--network <file>', 'the network that Tandem plays with, if not the bundled one')
    .option('--nodes <count>', 'self-play starts no new depth after this many nodes', positiveNumber, 1000)
    .option('--foresight <share>', "the weight in a self-play label of the next position's label", share, 0.8)
    .option('--queue <address>', 'have "tandem worker" do it, which then knows --teacher and --network by name')
    .action(generate),
);
