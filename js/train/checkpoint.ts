import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { messageOf } from '../core/errors.ts';
import type { Model } from '../wasm/model.ts';
import { TrainingError } from './errors.ts';

const FORMAT = 'tandem checkpoint 1';

/** Leaves the old file whole if the process dies half way. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  writeFileSync(`${path}.new`, bytes);
  renameSync(`${path}.new`, path);
}

/** Throws now if `replaceFile` would later, when there is work to lose. */
export function checkReplaceable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
    writeFileSync(`${path}.new`, '');
    rmSync(`${path}.new`);
  } catch (cause) {
    throw new TrainingError('file-unwritable', `Could not write ${path}: ${messageOf(cause)}`, { cause });
  }
}

/** A line of JSON, then the model's state. `settings` describes the run, so that only the same one resumes it. */
export function saveCheckpoint(path: string, settings: string, step: number, model: Model): void {
  replaceFile(path, Buffer.concat([Buffer.from(`${JSON.stringify([FORMAT, settings])}${step}\n`), model.state]));
}

/** Returns the step to go on from: 0 if there is no checkpoint. */
export function resumeCheckpoint(path: string, settings: string, model: Model): number {
  if (!existsSync(path)) return 0;
  const bytes = readFileSync(path);
  const header = bytes.subarray(0, -model.state.length).toString();
  const expected = JSON.stringify([FORMAT, settings]);
  const step = header.slice(expected.length);
  if (!header.startsWith(expected) || !/^\d+\n$/.test(step)) {
    throw new TrainingError(
      'invalid-data',
      `${path} is damaged or from a run with other settings: repeat them, or delete it`,
    );
  }
  model.state.set(bytes.subarray(-model.state.length));
  model.round();
  return Number(step);
}
