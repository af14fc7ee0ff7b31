import { quote, TandemError } from '../core/errors.ts';
import { decodeText } from '../notation/text.ts';
import { streamFile } from './stream.ts';

const MAX_TEXT_MB = 64;

/** The whole of a text file, or of standard input for `-`. */
export async function readText(file: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of streamFile(file)) {
    size += chunk.length;
    if (size > MAX_TEXT_MB * 2 ** 20) {
      throw new TandemError('file-unreadable', `${quote(file)} is larger than the limit of ${MAX_TEXT_MB} MB`);
    }
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}
