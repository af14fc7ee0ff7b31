import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';
import { messageOf } from '../core/errors.ts';
import type { Position } from '../wasm/position.ts';
import { packSample, SAMPLE_BYTES } from '../wasm/samples.ts';
import { TrainingError } from './errors.ts';

/** A position and its score from the mover's side, in the engine's own units. */
export interface Label {
  position: Position;
  score: number;
}

/** Leaves out the positions that a sample cannot hold. */
export function packLabels(labels: readonly Label[]): Uint8Array {
  const bytes = new Uint8Array(labels.length * SAMPLE_BYTES);
  let end = 0;
  for (const { position, score } of labels) if (packSample(position, score, bytes, end)) end += SAMPLE_BYTES;
  return bytes.subarray(0, end);
}

/** A line of text as long as a sample, then the samples, each game's together. */
export class SampleFile {
  count: number;
  private readonly descriptor: number;

  /** Appending creates the file if need be, and drops a last sample that was cut short. */
  constructor(path: string, variant: string, mode: 'read' | 'append') {
    try {
      this.descriptor = openSync(path, mode === 'read' ? 'r' : 'a+');
    } catch (cause) {
      throw new TrainingError('invalid-data', messageOf(cause), { cause });
    }
    const expected = Buffer.from(`tandem samples 1 ${variant}`.padEnd(SAMPLE_BYTES));
    if (mode === 'append' && fstatSync(this.descriptor).size === 0) appendFileSync(this.descriptor, expected);

    const header = Buffer.alloc(SAMPLE_BYTES);
    if (fstatSync(this.descriptor).isFile()) readSync(this.descriptor, header, 0, SAMPLE_BYTES, 0);
    if (!header.equals(expected)) {
      this.close();
      throw new TrainingError('invalid-data', `${path} is not a file of ${variant} samples in format 1`);
    }
    this.count = Math.floor(fstatSync(this.descriptor).size / SAMPLE_BYTES) - 1;
    if (mode === 'append') ftruncateSync(this.descriptor, (this.count + 1) * SAMPLE_BYTES);
  }

  append(samples: Uint8Array): void {
    appendFileSync(this.descriptor, samples);
    this.count += samples.length / SAMPLE_BYTES;
  }

  /** Fills `target` with the samples from number `first` on. */
  read(first: number, target: Uint8Array): void {
    readSync(this.descriptor, target, 0, target.length, (first + 1) * SAMPLE_BYTES);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
