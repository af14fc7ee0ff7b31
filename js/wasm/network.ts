// The network file: a header, the weights, and a checksum of all before it. docs/networks.md has the layout.
import { AssetError } from '../core/errors.ts';
import { readAsset } from './load.ts';

export interface NetworkShape {
  width: number;
  kingBuckets: number;
  outputBuckets: number;
}

export interface Network extends NetworkShape {
  /** The feature rows, the cue rows, the hidden biases, two rows for each output bucket, and the output biases. */
  weights: Int16Array;
}

// These match assembly/eval.
export const FEATURES_PER_BUCKET = 848;
export const CUES = 382;
export const LARGEST_SHAPE: NetworkShape = { width: 512, kingBuckets: 4, outputBuckets: 8 };
const WIDTH_STEP = 64;

const MAGIC = 0x54_4e_45_54; // "TNET"
const FORMAT_VERSION = 1;
const HEADER_BYTES = 10;
const CHECKSUM_BYTES = 4;
/** Nearly every weight fits one byte. This one stands for the next of the 16-bit ones, which come last. */
const WIDE = -128;

export function weightCount({ width, kingBuckets, outputBuckets }: NetworkShape): number {
  return (kingBuckets * FEATURES_PER_BUCKET + CUES + 1 + 2 * outputBuckets) * width + outputBuckets;
}

export function isSupportedShape({ width, kingBuckets, outputBuckets }: NetworkShape): boolean {
  const isWidth = width > 0 && width <= LARGEST_SHAPE.width && width % WIDTH_STEP === 0;
  return isWidth && [1, 2, 4].includes(kingBuckets) && [1, 2, 4, 8].includes(outputBuckets);
}

/** FNV-1a, but four bytes at a step and with a rotation, because start-up waits for it. */
function checksum(view: DataView, length: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let offset = 0; offset < length; offset += 4)
    hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ view.getInt32(offset, true), 0x01000193);
  return hash;
}

const isWide = (weight: number): boolean => Math.abs(weight) >= -WIDE;
const padded = (length: number): number => 4 * Math.ceil(length / 4);

export function makeNetworkFile({ weights, ...shape }: Network): Uint8Array {
  const wide = weights.filter(isWide);
  const wideStart = HEADER_BYTES + weights.length;
  const end = padded(wideStart + wide.byteLength);
  const view = new DataView(new ArrayBuffer(end + CHECKSUM_BYTES));
  view.setUint32(0, MAGIC);
  view.setUint16(4, FORMAT_VERSION, true);
  view.setUint16(6, shape.width, true);
  view.setUint8(8, shape.kingBuckets);
  view.setUint8(9, shape.outputBuckets);
  new Int8Array(view.buffer, HEADER_BYTES).set(weights.map((weight) => (isWide(weight) ? WIDE : weight)));
  for (const [index, weight] of wide.entries()) view.setInt16(wideStart + 2 * index, weight, true);
  view.setInt32(end, checksum(view, end), true);
  return new Uint8Array(view.buffer);
}

/** Undefined unless the weights fill the file up to `end`. */
function unpackWeights(view: DataView, count: number, end: number): Int16Array | undefined {
  let offset = HEADER_BYTES + count;
  if (offset > end) return undefined;
  const narrow = new Int8Array(view.buffer, view.byteOffset + HEADER_BYTES, count);
  const weights = new Int16Array(narrow);
  for (let index = narrow.indexOf(WIDE); index >= 0 && offset <= end; index = narrow.indexOf(WIDE, index + 1)) {
    weights[index] = view.getInt16(offset, true);
    offset += 2;
  }
  return padded(offset) === end ? weights : undefined;
}

/** `source` names the file in errors. */
export function parseNetworkFile(file: Uint8Array, source: string): Network {
  const refuse = (reason: string): never => {
    throw new AssetError('asset-invalid', `Could not use ${source} as a network: ${reason}`);
  };
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const end = file.length - CHECKSUM_BYTES;
  if (end < HEADER_BYTES || view.getUint32(0) !== MAGIC) refuse('it is not a Tandem network file');
  const version = view.getUint16(4, true);
  if (version !== FORMAT_VERSION) refuse(`it is in format ${version}, and this release reads format ${FORMAT_VERSION}`);
  if (view.getInt32(end, true) !== checksum(view, end)) refuse('its checksum is wrong, so it is damaged or cut short');

  const shape = { width: view.getUint16(6, true), kingBuckets: view.getUint8(8), outputBuckets: view.getUint8(9) };
  if (!isSupportedShape(shape)) refuse(`its shape, ${JSON.stringify(shape)}, is not supported`);
  const weights = unpackWeights(view, weightCount(shape), end) ?? refuse('its length does not match its shape');
  return { ...shape, weights };
}

export async function readNetwork(url: URL): Promise<Network> {
  return parseNetworkFile(await readAsset(url), url.href);
}
