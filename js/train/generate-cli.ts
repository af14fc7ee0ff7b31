import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { Random } from '../core/random.ts';
import { RULE_FLAGS } from '../core/variant.ts';
import type { Position } from '../wasm/position.ts';
import { TRAIN_WASM } from '../wasm/samples.ts';
import type { NetworkName } from '../wasm/search-types.ts';
import { Searcher } from '../wasm/searcher.ts';
import { positiveNumber, run, startProgress, variantOption } from './command.ts';
import { randomOpening } from './openings.ts';
import { type Label, SampleFile } from './sample-file.ts';
import { playSelfGame } from './self-play.ts';
import { playTaughtGame } from './taught-game.ts';
import { Teacher } from './teacher.ts';

interface Options {
  variant: NetworkName;
  count: number;
  seed: number;
  teacher?: string[];
  depth: number;
  lines: number;
  scale: number;
  stride: number;
  network?: string;
  nodes: number;
  foresight: number;
}

interface Labeller {
  play(opening: Position, random: Random): Promise<Label[]>;
  close?(): void;
}

function createLabeller(searcher: Searcher, options: Options): Labeller {
  if (!options.teacher) return { play: (opening, random) => playSelfGame(opening, { ...options, searcher }, random) };
  // Contempt would tilt every score towards the side that is searching.
  const teacher = new Teacher(options.teacher, {
    MultiPV: options.lines,
    Hash: 1,
    Contempt: 0,
    UCI_Variant: options.variant,
  });
  return {
    play: (opening, random) => playTaughtGame(opening, { ...options, teacher, searcher }, random),
    close: () => teacher.close(),
  };
}

async function generate(path: string, options: Options): Promise<void> {
  const searcher = await Searcher.load(TRAIN_WASM);
  await searcher.loadNetwork(
    options.variant,
    options.network === undefined ? undefined : pathToFileURL(options.network),
  );
  const file = new SampleFile(path, options.variant, 'append');
  // A resumed run must not replay the games that it already has.
  const random = new Random(options.seed * 2 ** 32 + file.count);
  const labeller = createLabeller(searcher, options);
  const bar = startProgress(options.count, file.count);
  try {
    while (file.count < options.count) {
      file.append(await labeller.play(randomOpening(searcher.rules, RULE_FLAGS[options.variant], random), random));
      bar.update(file.count);
      await setImmediate();
    }
  } finally {
    bar.stop();
    labeller.close?.();
    file.close();
  }
  console.log(`${path}: ${file.count} positions`);
}

await run(
  new Command('npm run datagen --')
    .description('Label positions, with a teacher or by self-play. Repeating the command goes on where it stopped.')
    .argument('<file>', 'the samples to create or add to')
    .addOption(variantOption())
    .option('--count <positions>', 'how many the file should hold', positiveNumber, 10e6)
    .option('--seed <number>', 'give each file its own', positiveNumber, 1)
    .option('--teacher <command...>', 'a UCI engine and its arguments; without one, Tandem plays itself')
    .option('--depth <plies>', 'how deep the teacher searches', positiveNumber, 2)
    .option('--lines <count>', 'how many lines the teacher gives', positiveNumber, 5)
    .option('--stride <plies>', "how far Tandem plays on between the teacher's searches", positiveNumber, 8)
    .option('--scale <factor>', "our units in one of the teacher's centipawns", positiveNumber, 2)
    .option('--network <file>', 'the network that Tandem plays with, if not the bundled one')
    .option('--nodes <count>', 'self-play starts no new depth after this many nodes', positiveNumber, 1000)
    .option('--foresight <share>', "the weight in a self-play label of the next position's label", positiveNumber, 0.8)
    .action(generate),
);
