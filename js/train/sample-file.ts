import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';
import { messageOf, TandemError } from '../core/errors.ts';
import type { Position } from '../wasm/position.ts';
import { packSample, SAMPLE_BYTES } from '../wasm/samples.ts';

export class TrainingError extends TandemError<'invalid-data' | 'teacher-failed'> {
  override readonly name = 'TrainingError';
}

/** A position and its score from the mover's side, in the engine's own units. */
export interface Label {
  position: Position;
  score: number;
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
    readSync(this.descriptor, header, 0, SAMPLE_BYTES, 0);
    if (!header.equals(expected)) {
      this.close();
      throw new TrainingError('invalid-data', `${path} is not a file of ${variant} samples in format 1`);
    }
    this.count = Math.floor(fstatSync(this.descriptor).size / SAMPLE_BYTES) - 1;
    if (mode === 'append') ftruncateSync(this.descriptor, (this.count + 1) * SAMPLE_BYTES);
  }

  append(labels: readonly Label[]): void {
    const bytes = new Uint8Array(labels.length * SAMPLE_BYTES);
    let packed = 0;
    for (const { position, score } of labels) if (packSample(position, score, bytes, packed * SAMPLE_BYTES)) packed++;
    appendFileSync(this.descriptor, bytes.subarray(0, packed * SAMPLE_BYTES));
    this.count += packed;
  }

  /** Fills `target` with the samples from number `first` on. */
  read(first: number, target: Uint8Array): void {
    readSync(this.descriptor, target, 0, target.length, (first + 1) * SAMPLE_BYTES);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
