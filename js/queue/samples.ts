// Both ends of generating training data on a queue.
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { oneOf } from '../core/options.ts';
import { Random } from '../core/random.ts';
import type { PlayerOptions } from '../match/player.ts';
import { createLabeller, type Labeller, type Labelling, type SampleOrder } from '../train/labeller.ts';
import { packLabels } from '../train/sample-file.ts';
import { SAMPLE_BYTES } from '../wasm/samples.ts';
import { NETWORK_NAMES } from '../wasm/search-types.ts';
import type { Log } from './connection.ts';
import { Coordinator, JOBS_AHEAD } from './coordinator.ts';
import { refuseJob } from './errors.ts';
import { findEngine, findNetwork } from './roster.ts';
import type { Handler } from './worker.ts';

/** More than the jobs that are queued ahead, so that a resumed run, which counts seeds on from its samples, repeats none. */
const BATCH_SAMPLES = 1000;
/** By way of dist/, so that the path holds in the bundle too. */
const TRAIN_WASM = new URL('../../dist/../build/train.wasm', import.meta.url);
const NUMBERS = ['depth', 'lines', 'scale', 'stride', 'nodes', 'foresight'] as const;

interface Batch {
  labelling: Labelling;
  seed: number;
}

/** Appends the workers' batches to the file until it is full. */
export async function collectSamples(address: string, order: SampleOrder, log: Log): Promise<void> {
  const { file, count, labelling, onProgress } = order;
  const coordinator = await Coordinator.open(address, log);
  let { seed } = order;
  let ordered = 0;
  async function collect(): Promise<void> {
    while (file.count + ordered < count) {
      ordered += BATCH_SAMPLES;
      file.append(Buffer.from(await coordinator.run<string>('samples', { labelling, seed: seed++ }), 'base64'));
      ordered -= BATCH_SAMPLES;
      onProgress();
    }
  }
  try {
    await Promise.all(Array.from({ length: JOBS_AHEAD }, collect));
  } finally {
    await coordinator.close();
  }
}

function adopt(roster: readonly PlayerOptions[], labelling: Labelling): Labelling {
  const { variant, teacher, network } = labelling;
  if (!existsSync(TRAIN_WASM))
    refuseJob('Training data needs a checkout of Tandem, in which "npm run build train" has been run');
  if (!NUMBERS.every((name) => Number.isFinite(labelling[name]))) refuseJob(`${NUMBERS.join(', ')} must be numbers`);
  return {
    ...labelling,
    variant: oneOf('variant', variant, NETWORK_NAMES),
    teacher: teacher ? (findEngine(roster, teacher).command ?? refuseJob('A teacher must be a command')) : undefined,
    network: network === undefined ? undefined : findNetwork(roster, network),
  };
}

export function sampleHandler(roster: readonly PlayerOptions[]): Handler {
  const closed = new AbortController();
  let opening: Promise<Labeller> | undefined;
  return {
    async run({ labelling, seed }: Batch): Promise<string> {
      opening ??= createLabeller(TRAIN_WASM, adopt(roster, labelling));
      const labeller = await opening;
      const random = new Random(seed);
      let samples = Buffer.alloc(0);
      while (samples.length < BATCH_SAMPLES * SAMPLE_BYTES) {
        closed.signal.throwIfAborted();
        samples = Buffer.concat([samples, packLabels(await labeller.play(random))]);
        await setImmediate();
      }
      return samples.toString('base64');
    },
    async close(): Promise<void> {
      closed.abort();
      await (await opening)?.close();
    },
  };
}
