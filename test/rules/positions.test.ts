import { describe, expect, test } from 'vitest';
import { makeFen, START_FEN } from '../../js/notation/fen.ts';
import { parseUciMove } from '../../js/notation/uci-move.ts';
import { withCode } from '../support/games.ts';
import { positionOf, uciMovesOf } from '../support/positions.ts';

const fenOf = (...given) => makeFen(positionOf(...given).toSetup());

test.for([
  [START_FEN, 'chess', 5, 4_865_609],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 'chess', 4, 4_085_603],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 'chess', 5, 674_624],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 'chess', 4, 422_333],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 'chess', 4, 2_103_487],
  ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 'chess960', 4, 326_672],
  [START_FEN, 'crazyhouse', 5, 4_888_832],
  ['r1bqk2r/ppp2ppp/2n5/2b1p3/2B5/5N2/PPPP1PPP/R1BQK2R[NPnp] w KQkq - 0 8', 'crazyhouse', 4, 65_455_251],
])('perft of %s in %s at depth %i', ([fen, variant, depth, leaves]) => {
  expect(positionOf(fen, variant).perft(depth)).toBe(BigInt(leaves));
  expect(positionOf(fen, variant).perft(depth, 1 << 16)).toBe(BigInt(leaves));
});

describe('FEN', () => {
  test.for([
    ['startpos', 'invalid-fen', 'expected 4 to 6 fields'],
    ['4k3/8/8/8/8/8/4K3 w - -', 'invalid-fen', 'the board has 7 ranks'],
    ['4k3/8/8/8/8/8/8/4K4 w - -', 'invalid-fen', 'rank 1 has 9 squares'],
    ['4k3/8/8/8/8/8/8/4K2X w - -', 'invalid-fen', '"X" on rank 1 is not a piece'],
    ['4k3/8/8/8/8/8/8/4K3 x - -', 'invalid-fen', 'the side to move is "x"'],
    ['4k3/8/8/8/8/8/8/4K3 w Z -', 'invalid-fen', 'not a set of castling rights'],
    ['4k3/8/8/8/8/8/8/4K3 w - e9', 'invalid-fen', 'not an en passant square'],
    ['4k3/8/8/8/8/8/8/4K3 w - - -1 1', 'invalid-fen', 'the halfmove clock is "-1"'],
    ['4k3/8/8/8/8/8/8/4K3[K] w - -', 'invalid-fen', '"K" cannot be in a hand'],
    ['8'.repeat(1001), 'invalid-fen', 'longer than 1000 characters'],
    ['4k3/8/8/8/8/8/8/8 w - - 0 1', 'illegal-position', 'White must have exactly one king'],
    ['3kk3/8/8/8/8/8/8/4K3 w - - 0 1', 'illegal-position', 'Black must have exactly one king'],
    ['4k3/8/8/8/8/8/4R3/4K3 w - - 0 1', 'illegal-position', 'the side not to move is in check'],
    ['P3k3/8/8/8/8/8/8/4K3 w - - 0 1', 'illegal-position', 'a pawn stands on the first or last rank'],
    ['4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1', 'illegal-position', 'this variant has no drops'],
  ])('%# is refused', ([fen, code, reason]) => {
    expect(() => positionOf(fen)).toThrow(withCode(code));
    expect(() => positionOf(fen)).toThrow(reason);
  });

  test.for([
    [' 4k3/8/8/8/8/8/8/4K3  w K – ', 'chess', '4k3/8/8/8/8/8/8/4K3 w - - 0 1'],
    ['4k3/8/8/8/4P3/8/8/4K3 b - e3 0 0', 'chess', '4k3/8/8/8/4P3/8/8/4K3 b - - 0 1'],
    ['8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1', 'chess', '8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1'],
    ['r3k2r/8/8/8/8/8/8/RR2K2R w HBha - 0 1', 'chess960', 'r3k2r/8/8/8/8/8/8/RR2K2R w KBkq - 0 1'],
    ['4k3/8/8/8/8/8/8/Q~3K3/pP w - - 0 1', 'crazyhouse', '4k3/8/8/8/8/8/8/Q~3K3[Pp] w - - 0 1'],
    ['4k3/8/8/8/8/8/8/4K3/ w - - 0 1', 'crazyhouse', '4k3/8/8/8/8/8/8/4K3[] w - - 0 1'],
    ['4k3/8/8/8/8/8/8/4K3[-] w - - 0 1', 'crazyhouse', '4k3/8/8/8/8/8/8/4K3[] w - - 0 1'],
  ])('%s is written in the usual form', ([fen, variant, expected]) => {
    expect(fenOf(fen, variant)).toBe(expected);
  });
});

describe('chess', () => {
  test('a castling right without a rook is dropped', () => {
    expect(uciMovesOf(positionOf('4k3/8/8/8/8/8/8/4K3 w K - 0 1'))).toEqual(['e1d1', 'e1d2', 'e1e2', 'e1f1', 'e1f2']);
  });

  test('a double check that no game reaches is still answered only by the king', () => {
    expect(uciMovesOf(positionOf('2N5/8/1B1R4/q7/1K6/8/3b4/5k2 w - - 0 1'))).toEqual(['b4b3', 'b4c4']);
  });

  test('four fields keep the en passant square', () => {
    expect(uciMovesOf(positionOf('rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6'))).toContain('d5e6');
  });

  test('castling has two spellings in UCI', () => {
    const position = positionOf('k7/8/8/8/8/8/8/4K2R w K - 0 1');
    expect(uciMovesOf(position)).toContain('e1g1');
    expect(uciMovesOf(position, true)).toContain('e1h1');
    expect(parseUciMove(position, 'e1g1')).toBe(parseUciMove(position, 'e1h1'));
  });

  test('a king can capture a rook that may still castle', () => {
    expect(fenOf('4k1Kr/8/8/8/8/8/8/8 w k - 0 1', 'chess', 'g8h8')).toBe('4k2K/8/8/8/8/8/8/8 b - - 0 1');
  });

  test.for(['', 'e7', 'e7e8', 'e7e8k', 'e7e8p', 'e7e8qq', 'e7e9q', 'a1a2q', 'Q@e4', '0000'])(
    '%j is no UCI move',
    (text) => {
      expect(parseUciMove(positionOf('7k/4P3/8/8/8/8/8/K7 w - - 0 1'), text)).toBeUndefined();
    },
  );
});

describe('crazyhouse', () => {
  test.for([
    ['4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1', '', 67],
    ['4k3/8/8/8/8/8/8/4K3[QRBNP] w - - 0 1', '', 301],
    ['6k1/5ppp/8/8/8/8/8/R3K3[n] w - - 0 1', 'a1a8', 5],
    ['6k1/5ppp/8/8/8/8/8/R3K3[p] w - - 0 1', 'a1a8', 0],
  ])('%s %s has %i moves', ([fen, moves, count]) => {
    expect(positionOf(fen, 'crazyhouse', moves).legalMoves()).toHaveLength(count);
  });

  test('a promoted piece is captured as a pawn', () => {
    expect(fenOf(START_FEN, 'crazyhouse', 'e2e4 f7f5 e4f5 e7e6 f5e6 g8f6 e6d7 e8e7 d7c8q d8c8')).toContain('[BPPPp]');
  });

  test('a pawn dropped on its second rank may advance two squares, and a dropped rook does not castle', () => {
    const moves = uciMovesOf(positionOf('1k6/8/8/8/8/8/8/4K3[RP] w K - 0 1', 'crazyhouse', 'P@a2 b8b7 R@h1 b7b8'));
    expect(moves).toContain('a2a4');
    expect(moves).not.toContain('e1g1');
  });
});
