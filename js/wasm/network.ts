// The network file: a header, the weights, and a checksum of all before it. docs/networks.md has the layout.
import { AssetError } from '../core/errors.ts';
import { readAsset } from './load.ts';

export interface NetworkShape {
  width: number;
  kingBuckets: number;
  outputBuckets: number;
}

export interface Network extends NetworkShape {
  /** The feature rows, the hidden biases, two rows for each output bucket, and the output biases. */
  weights: Int16Array;
}

// These match assembly/eval.
export const FEATURES_PER_BUCKET = 848;
export const LARGEST_SHAPE: NetworkShape = { width: 512, kingBuckets: 4, outputBuckets: 8 };
const WIDTH_STEP = 32;

const MAGIC = 0x54_4e_45_54; // "TNET"
const FORMAT_VERSION = 1;
const HEADER_BYTES = 10;
const CHECKSUM_BYTES = 4;
/** Nearly every weight fits one byte. This one says that two bytes follow. */
const WIDE = -128;

export function weightCount({ width, kingBuckets, outputBuckets }: NetworkShape): number {
  return (kingBuckets * FEATURES_PER_BUCKET + 1 + 2 * outputBuckets) * width + outputBuckets;
}

export function isSupportedShape({ width, kingBuckets, outputBuckets }: NetworkShape): boolean {
  const isWidth = width > 0 && width <= LARGEST_SHAPE.width && width % WIDTH_STEP === 0;
  return isWidth && [1, 2, 4].includes(kingBuckets) && [1, 2, 4, 8].includes(outputBuckets);
}

/** 32-bit FNV-1a. */
function checksum(bytes: Int8Array, length: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < length; index++) hash = Math.imul(hash ^ (bytes[index] & 0xff), 0x01000193);
  return hash;
}

export function makeNetworkFile(network: Network): Uint8Array {
  const bytes = new Int8Array(HEADER_BYTES + 3 * network.weights.length + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC);
  view.setUint16(4, FORMAT_VERSION, true);
  view.setUint16(6, network.width, true);
  view.setUint8(8, network.kingBuckets);
  view.setUint8(9, network.outputBuckets);
  let length = HEADER_BYTES;
  for (const weight of network.weights) {
    const isWide = Math.abs(weight) >= -WIDE;
    bytes[length++] = isWide ? WIDE : weight;
    if (isWide) view.setInt16(length, weight, true);
    if (isWide) length += 2;
  }
  view.setInt32(length, checksum(bytes, length), true);
  return new Uint8Array(bytes.buffer, 0, length + CHECKSUM_BYTES);
}

/** Returns where the weights end. */
function unpackWeights(bytes: Int8Array, weights: Int16Array): number {
  let offset = HEADER_BYTES;
  for (let index = 0; index < weights.length; index++) {
    const byte = bytes[offset++];
    weights[index] = byte === WIDE ? (bytes[offset++] & 0xff) | (bytes[offset++] << 8) : byte;
  }
  return offset;
}

/** `source` names the file in errors. */
export function parseNetworkFile(file: Uint8Array, source: string): Network {
  const refuse = (reason: string): never => {
    throw new AssetError('asset-invalid', `Could not use ${source} as a network: ${reason}`);
  };
  const bytes = new Int8Array(file.buffer, file.byteOffset, file.length);
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const end = file.length - CHECKSUM_BYTES;
  if (end < HEADER_BYTES || view.getUint32(0) !== MAGIC) refuse('it is not a Tandem network file');
  const version = view.getUint16(4, true);
  if (version !== FORMAT_VERSION) refuse(`it is in format ${version}, and this release reads format ${FORMAT_VERSION}`);
  if (view.getInt32(end, true) !== checksum(bytes, end)) refuse('its checksum is wrong, so it is damaged or cut short');

  const shape = { width: view.getUint16(6, true), kingBuckets: view.getUint8(8), outputBuckets: view.getUint8(9) };
  if (!isSupportedShape(shape)) refuse(`its shape, ${JSON.stringify(shape)}, is not supported`);
  const weights = new Int16Array(weightCount(shape));
  if (unpackWeights(bytes, weights) !== end) refuse('its length does not match its shape');
  return { ...shape, weights };
}

export async function readNetwork(url: URL): Promise<Network> {
  return parseNetworkFile(await readAsset(url), url.href);
}
