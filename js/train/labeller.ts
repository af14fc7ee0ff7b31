import { pathToFileURL } from 'node:url';
import { OptionError } from '../core/errors.ts';
import type { Random } from '../core/random.ts';
import { ruleFlags } from '../core/variant.ts';
import type { Position } from '../wasm/position.ts';
import type { NetworkName } from '../wasm/search-types.ts';
import { Searcher } from '../wasm/searcher.ts';
import { randomOpening } from './openings.ts';
import type { Label, SampleFile } from './sample-file.ts';
import { playSelfGame, playSelfMatch } from './self-play.ts';
import { playTaughtGame } from './taught-game.ts';
import { Teacher } from './teacher.ts';

export interface Labelling {
  variant: NetworkName;
  /** A UCI engine and its arguments. Without one, Tandem plays itself. */
  teacher?: readonly string[];
  depth: number;
  lines: number;
  scale: number;
  stride: number;
  network?: string;
  nodes: number;
  foresight: number;
}

/** A file to be filled, on this machine or by a queue. */
export interface SampleOrder {
  file: SampleFile;
  /** How many samples the file should hold. */
  count: number;
  labelling: Labelling;
  seed: number;
  onProgress(): void;
}

export interface Labeller {
  /** Plays one game from a random opening. */
  play(random: Random): Promise<Label[]>;
  close(): Promise<void>;
}

/** `wasm` is the training build of the engine. */
export async function createLabeller(wasm: URL, options: Labelling): Promise<Labeller> {
  const { variant, network } = options;
  if (options.teacher && variant === 'bughouse')
    throw new OptionError('invalid-option', 'A teacher sees one board, so bughouse learns from self-play only');
  const searcher = await Searcher.load(wasm);
  await searcher.loadNetwork(variant, network === undefined ? undefined : pathToFileURL(network));
  const teacher = options.teacher && (await Teacher.start(options.teacher, variant, options.lines));
  return {
    play(random) {
      const opening = (): Position => randomOpening(searcher.rules, ruleFlags(variant), random);
      if (teacher) return playTaughtGame(opening(), { ...options, teacher, searcher }, random);
      if (variant === 'bughouse') return playSelfMatch([opening(), opening()], { ...options, searcher }, random);
      return playSelfGame(opening(), { ...options, searcher }, random);
    },
    close: async () => teacher?.close(),
  };
}
