import { createReadStream } from 'node:fs';
import { messageOf, quote, TandemError } from '../core/errors.ts';

/** The bytes of a file as they arrive, or of standard input for `-`. */
export async function* streamFile(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw new TandemError('file-unreadable', `Could not read ${quote(file)}: ${messageOf(cause)}`, { cause });
  }
}
