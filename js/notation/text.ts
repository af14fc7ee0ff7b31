// Bytes into text. The PGN standard says Latin-1, most files today are UTF-8, and collections mix the two.
import { OptionError } from '../core/errors.ts';

function decodeUtf8OrLatin1(bytes: Uint8Array): string {
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  const text = utf8.decode(bytes);
  if (!text.includes('\ufffd')) return text;
  const latin1 = new TextDecoder('windows-1252').decode(bytes);
  return latin1.replace(/[\x80-\uffff]+/g, (run, start) => {
    const decoded = utf8.decode(bytes.subarray(start, start + run.length));
    return decoded.includes('\ufffd') ? run : decoded;
  });
}

/** Where a UTF-8 character that the next chunk may complete begins. */
function safeEnd(bytes: Uint8Array): number {
  const start = Math.max(0, bytes.length - 3);
  const lead = bytes.subarray(start).findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : start + lead;
}

/** Decodes a file chunk by chunk. A byte-order mark selects UTF-16, and is kept in no case. */
export class FileDecoder {
  private held: Uint8Array = new Uint8Array(0);
  private started = false;
  private utf16: TextDecoder | undefined;

  decode(chunk: Uint8Array, isLast = false): string {
    let bytes = chunk;
    if (this.held.length) {
      bytes = new Uint8Array(this.held.length + chunk.length);
      bytes.set(this.held);
      bytes.set(chunk, this.held.length);
    }
    if (!this.started && (bytes.length > 3 || isLast)) {
      this.started = true;
      const mark = (bytes[0] << 8) | bytes[1];
      if (mark === 0xfffe || mark === 0xfeff) this.utf16 = new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be');
      if (mark === 0xefbb && bytes[2] === 0xbf) bytes = bytes.subarray(3);
    }
    const end = !this.started ? 0 : isLast || this.utf16 ? bytes.length : safeEnd(bytes);
    this.held = Uint8Array.from(bytes.subarray(end));
    return this.utf16?.decode(bytes, { stream: !isLast }) ?? decodeUtf8OrLatin1(bytes.subarray(0, end));
  }
}

/** The text of a whole file: UTF-8, Latin-1 (as Windows extends it), or UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new FileDecoder().decode(bytes, true);
}

type Chunk = string | Uint8Array | ArrayBuffer;
/** Text or bytes: whole, in a `File`, or in pieces from a Node or web stream. */
export type TextSource = Chunk | Blob | ReadableStream<Chunk> | Iterable<Chunk> | AsyncIterable<Chunk>;

const CHUNK_LENGTH = 65_536;

/** Safari cannot iterate over a stream. */
async function* readStream(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

function piecesOf(source: TextSource): Iterable<unknown> | AsyncIterable<unknown> {
  if (typeof source !== 'object' || source === null || ArrayBuffer.isView(source)) return [source];
  if ('getReader' in source) return readStream(source);
  if (source instanceof Blob) return readStream(source.stream());
  return Symbol.asyncIterator in source || Symbol.iterator in source ? source : [source];
}

/** The text of `source` in one or more short pieces, however large those that it comes in. */
export async function* textChunks(source: TextSource): AsyncGenerator<string> {
  const decoder = new FileDecoder();
  for await (const piece of piecesOf(source)) {
    const whole = piece instanceof ArrayBuffer ? new Uint8Array(piece) : piece;
    if (typeof whole !== 'string' && !(whole instanceof Uint8Array)) {
      throw new OptionError('invalid-option', 'Expected text, bytes, a Blob, or a stream of text or bytes');
    }
    for (let start = 0; start < whole.length; start += CHUNK_LENGTH) {
      const end = start + CHUNK_LENGTH;
      yield typeof whole === 'string' ? whole.slice(start, end) : decoder.decode(whole.subarray(start, end));
    }
  }
  yield decoder.decode(new Uint8Array(0), true);
}

/** Undoes what a word processor does to hyphens. */
export function plainDashes(text: string): string {
  return text.replace(/[‐-―−]/g, '-');
}
