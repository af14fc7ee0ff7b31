// The network as docs/networks.md describes it, with no SIMD and nothing incremental.
import { colorOf, KING, makePiece, roleOf } from '../../js/core/board.ts';
import { weightCount } from '../../js/wasm/network.ts';
import { referenceCues } from './reference-cues.ts';

export function randomNetwork(shape, random) {
  return { ...shape, weights: Int16Array.from({ length: weightCount(shape) }, () => random.below(101) - 45) };
}

function activeFeatures({ board, hands }, viewer, kingBuckets) {
  const king = board.indexOf(makePiece(viewer, KING));
  const fileOf = (square) => (king % 8 < 4 ? square % 8 : 7 - (square % 8));
  const rankOf = (square) => (viewer === 0 ? square >> 3 : 7 - (square >> 3));
  const kindOf = (piece) => 2 * (roleOf(piece) - 1) + (colorOf(piece) === viewer ? 0 : 1);
  const bucket = [fileOf(king) < 2 ? 0 : 2, 1][rankOf(king)] ?? 3;
  const features = [];
  const turned = [];
  board.forEach((piece, square) => {
    if (piece) turned[8 * rankOf(square) + fileOf(square)] = kindOf(piece);
  });
  turned.forEach((kind, square) => {
    features.push(64 * kind + square);
  });
  hands?.forEach((held, piece) => {
    for (let level = 0; level < Math.min(held, 8); level++) features.push(768 + 8 * kindOf(piece) + level);
  });
  const held = hands && [1, 2, 3, 4, 5].map((role) => hands[makePiece(1 - viewer, role)]);
  return [
    ...features.map((feature) => 848 * (bucket % kingBuckets) + feature),
    ...referenceCues(turned, held).map((cue) => 848 * kingBuckets + cue),
  ];
}

export function referenceScore({ width, kingBuckets, outputBuckets, weights }, setup) {
  const biasRow = 848 * kingBuckets + 382;
  const pieces = setup.board.filter(Boolean).length;
  const bucket = Math.floor(((Math.min(pieces, 32) - 1) * outputBuckets) / 32);
  let output = weights[(biasRow + 1 + 2 * outputBuckets) * width + bucket] / 1024;
  [setup.turn, 1 - setup.turn].forEach((viewer, half) => {
    const rows = [biasRow, ...activeFeatures(setup, viewer, kingBuckets)];
    for (let neuron = 0; neuron < width; neuron++) {
      const sum = rows.reduce((total, row) => total + weights[row * width + neuron] / 255, 0);
      output += (Math.max(0, Math.min(sum, 1)) ** 2 * weights[(biasRow + 1 + 2 * bucket + half) * width + neuron]) / 64;
    }
  });
  return 400 * output;
}
