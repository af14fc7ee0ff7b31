// Both ends of generating training data on a queue.
import { appendFileSync, existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { oneOf } from '../core/options.ts';
import { Random } from '../core/random.ts';
import type { PlayerOptions } from '../match/player.ts';
import { createLabeller, type Labeller, type Labelling } from '../train/labeller.ts';
import { packSample, SAMPLE_BYTES } from '../wasm/samples.ts';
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

export interface SampleOrder extends Batch {
  path: string;
  wanted: number;
  onProgress(added: number): void;
}

/** Appends batches to a file of samples until it has gained as many as are wanted, and returns that number. */
export async function collectSamples(address: string, order: SampleOrder, log: Log): Promise<number> {
  const { labelling, path, wanted } = order;
  const coordinator = await Coordinator.open(address, log);
  let { seed } = order;
  let added = 0;
  let ordered = 0;
  async function collect(): Promise<void> {
    while (added + ordered < wanted) {
      ordered += BATCH_SAMPLES;
      const bytes = Buffer.from(await coordinator.run<string>('samples', { labelling, seed: seed++ }), 'base64');
      appendFileSync(path, bytes);
      ordered -= BATCH_SAMPLES;
      added += bytes.length / SAMPLE_BYTES;
      order.onProgress(added);
    }
  }
  try {
    await Promise.all(Array.from({ length: JOBS_AHEAD }, collect));
    return added;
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
      const samples: Uint8Array[] = [];
      while (samples.length < BATCH_SAMPLES) {
        closed.signal.throwIfAborted();
        for (const { position, score } of await labeller.play(random)) {
          const sample = new Uint8Array(SAMPLE_BYTES);
          if (packSample(position, score, sample, 0)) samples.push(sample);
        }
        await setImmediate();
      }
      return Buffer.concat(samples).toString('base64');
    },
    async close(): Promise<void> {
      closed.abort();
      (await opening)?.close();
    },
  };
}
