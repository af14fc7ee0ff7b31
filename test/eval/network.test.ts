import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../js/core/random.ts';
import { parseFen, START_FEN } from '../../js/notation/fen.ts';
import { makeNetworkFile, parseNetworkFile } from '../../js/wasm/network.ts';
import { searcherFor } from '../support/searcher.ts';
import { randomNetwork, referenceScore } from './reference.ts';

const STARTS = [
  ['chess', START_FEN],
  ['chess', 'r3k2r/1P4P1/8/2pP4/4pP2/8/1p4p1/R3K2R w KQkq c6 0 1'],
  ['chess', 'rk5r/pppppppp/8/8/8/8/PPPPPPPP/R4KR1 w GAha - 0 1'],
  ['chess', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'],
  ['crazyhouse', 'r3k2r/1P4P1/8/2pP4/4pP2/8/1p4p1/R3K2R[NBnq] w KQkq c6 0 1'],
  ['crazyhouse', 'rnbqkbnr/8/8/8/8/8/8/RNBQKBNR[PPPPPPPPPppppppppp] w KQkq - 0 1'],
];

describe('the incremental SIMD network agrees with a plain reference', () => {
  test.for([
    { width: 128, kingBuckets: 1, outputBuckets: 1 },
    { width: 192, kingBuckets: 2, outputBuckets: 4 },
    { width: 64, kingBuckets: 4, outputBuckets: 8 },
  ])('%j', async (shape) => {
    const random = new Random(shape.width);
    const network = randomNetwork(shape, random);
    for (const [variant, fen] of STARTS) {
      const { searcher, positionOf } = await searcherFor(variant);
      searcher.setNetwork(variant, network);
      let position = positionOf(fen);
      for (let round = 0; round < 200; round++) {
        if (round % 5 === 0) position = positionOf(fen);
        const root = position.clone();
        const moves = [];
        for (let plies = random.below(11); plies > 0 && position.countMoves() > 0; plies--) {
          moves.push(random.pick(position.legalMoves()));
          position.play(moves.at(-1));
        }
        // Two integer divisions each drop a fraction.
        const error = searcher.networkScore(root, moves) - referenceScore(network, position.toSetup());
        expect(Math.abs(error)).toBeLessThan(2.1);
      }
    }
  });
});

describe('network files', () => {
  const network = randomNetwork({ width: 64, kingBuckets: 2, outputBuckets: 2 }, new Random(1));
  network.weights.set([127, 128, -127, -128, -129, 1010, -32768, 32767]);
  const file = makeNetworkFile(network);

  test('keep every weight', () => {
    expect(parseNetworkFile(file, 'x')).toEqual(network);
  });

  test('are refused when damaged anywhere or cut short', () => {
    const random = new Random(2);
    for (let round = 0; round < 100; round++) {
      const place = round < 12 ? round : random.below(file.length);
      expect(() => parseNetworkFile(file.with(place, file[place] ^ (1 << random.below(8))), 'x')).toThrow(
        /Could not use x/,
      );
      expect(() => parseNetworkFile(file.subarray(0, place), 'x')).toThrow(/Could not use x/);
    }
  });

  test('name what is wrong', () => {
    expect(() => parseNetworkFile(Buffer.from('<!doctype html><title>404'), 'x')).toThrow(/not a Tandem network/);
    expect(() => parseNetworkFile(file.with(4, 9), 'x')).toThrow(/format 9/);
    expect(() => parseNetworkFile(makeNetworkFile({ ...network, width: 33 }), 'x')).toThrow(/shape.*not supported/);
    expect(() => parseNetworkFile(makeNetworkFile({ ...network, width: 128 }), 'x')).toThrow(/length/);
  });

  test.for(['chess', 'crazyhouse', 'bughouse'])('the bundled %s network knows that a queen matters', (name) => {
    const bundled = parseNetworkFile(readFileSync(`assembly/eval/networks/${name}.nnue`), name);
    const scoreWithout = (queen) => referenceScore(bundled, parseFen(START_FEN.replace(queen, '1')));
    expect(scoreWithout('q')).toBeGreaterThan(300);
    expect(scoreWithout('Q')).toBeLessThan(-300);
  });
});
