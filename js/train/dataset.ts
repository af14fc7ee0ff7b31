import { Random } from '../core/random.ts';
import { SAMPLE_BYTES } from '../wasm/samples.ts';
import { TrainingError } from './errors.ts';
import { SampleFile } from './sample-file.ts';

const WORDS = SAMPLE_BYTES / 4;
/** About 4 GB, all of which is held in memory. */
const MOST_SAMPLES = 130_000_000;
const VALIDATION_SHARE = 0.02;
const MOST_VALIDATION = 200_000;
const READ_SAMPLES = 2 ** 24;

const greatestCommonDivisor = (a: number, b: number): number => (b === 0 ? a : greatestCommonDivisor(b, a % b));

/** Samples in memory. The start of each file is held out: whole games but for the one that the cut falls in. */
export class Dataset {
  readonly size: number;
  readonly validation: Int32Array;
  private readonly training: Int32Array;

  constructor(paths: string[], variant: string) {
    const files = paths.map((path) => new SampleFile(path, variant, 'read'));
    const total = files.reduce((sum, file) => sum + file.count, 0);
    if (total > MOST_SAMPLES)
      throw new TrainingError('invalid-data', `${total} samples are more than the ${MOST_SAMPLES} that fit in memory`);
    const share = Math.min(VALIDATION_SHARE, MOST_VALIDATION / total);
    const heldOut = (file: SampleFile): number => Math.floor(file.count * share);
    this.validation = concatenate(files.map((file) => [file, 0, heldOut(file)]));
    this.training = concatenate(files.map((file) => [file, heldOut(file), file.count]));
    for (const file of files) file.close();
    this.size = this.training.length / WORDS;
    if (this.validation.length === 0)
      throw new TrainingError('invalid-data', `${total} samples are too few to train on`);
  }

  /**
   * Fills `batch` with the samples due once `seen` have been. Each pass walks the data in strides that share no factor
   * with its size, which visits every sample once and scatters each game's.
   */
  fill(batch: Int32Array, seen: number): void {
    const { training, size } = this;
    const random = new Random(Math.floor(seen / size));
    let stride = Math.floor(size * (0.1 + 0.8 * random.next()));
    while (greatestCommonDivisor(size, stride) !== 1) stride++;
    let index = Number((BigInt(seen) * BigInt(stride)) % BigInt(size));
    for (let offset = 0; offset < batch.length; offset += WORDS) {
      for (let word = 0; word < WORDS; word++) batch[offset + word] = training[index * WORDS + word];
      index += index + stride < size ? stride : stride - size;
    }
  }
}

function concatenate(ranges: [file: SampleFile, first: number, end: number][]): Int32Array {
  const words = new Int32Array(ranges.reduce((sum, [, first, end]) => sum + end - first, 0) * WORDS);
  let filled = 0;
  for (const [file, first, end] of ranges) {
    for (let next = first; next < end; next += READ_SAMPLES) {
      const bytes = Math.min(READ_SAMPLES, end - next) * SAMPLE_BYTES;
      file.read(next, new Uint8Array(words.buffer, filled, bytes));
      filled += bytes;
    }
  }
  return words;
}
