import { describe, expect, test } from 'vitest';
import { Random } from '../../js/core/random.ts';
import { makeFen, START_FEN } from '../../js/notation/fen.ts';
import { parseUciMove } from '../../js/notation/uci-move.ts';
import { searcherFor } from '../support/searcher.ts';

const chess = await searcherFor('chess');
const crazyhouse = await searcherFor('crazyhouse');
const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -';

/** Whether the side to move mates within `moves`, by trying everything. */
function matesWithin(position, moves) {
  return position.legalMoves().some((move) => {
    const next = position.after(move);
    if (next.countMoves() === 0) return next.inCheck;
    return moves > 1 && next.legalMoves().every((reply) => matesWithin(next.after(reply), moves - 1));
  });
}

describe('mates', () => {
  test.for([
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 1, 'a1a8'],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80', 1, 'a1a8'],
    ['kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1', 2, 'a1a6'],
    ['4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1', 2, 'd5g8'],
    ['4r1Qk/6pp/7N/8/8/8/8/6K1 b - - 0 1', -1, 'e8g8'],
  ])('%s is mate in %i', async ([fen, mate, move]) => {
    expect(await chess.search(fen, { nodes: 300_000 })).toMatchObject({ score: { mate }, move });
  });

  test('a drop mates', async () => {
    const result = await crazyhouse.search('6rk/6pp/8/8/8/8/8/4K3[Nq] w - - 0 1', { depth: 4 });
    expect(result).toMatchObject({ score: { mate: 1 }, move: 'N@f7' });
  });

  test('`mate` ends the search once it is found', async () => {
    const { score, lines } = await chess.search('4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1', { mate: 2 });
    expect(score).toEqual({ mate: 2 });
    expect(lines[0].depth).toBeLessThan(20);
  });

  test.for([
    ['chess', chess],
    ['crazyhouse', crazyhouse],
  ])('in random %s games every line is legal and every short mate is real', async ([, { search, positionOf }]) => {
    const random = new Random(7);
    let claims = 0;
    for (let game = 0; game < 12; game++) {
      const position = positionOf(START_FEN);
      for (let ply = 0; ply < 120 && position.countMoves() > 0; ply++) {
        const { score, lines } = await search(makeFen(position.toSetup()), { nodes: 1000 });
        const end = position.clone();
        for (const move of lines[0].moves) {
          expect(end.isLegal(move)).toBe(true);
          end.play(move);
        }
        if (score.mate === 1 || score.mate === 2) {
          expect(matesWithin(position, score.mate)).toBe(true);
          claims++;
        }
        position.play(random.pick(position.legalMoves()));
      }
    }
    expect(claims).toBeGreaterThan(20);
  });
});

describe('draws', () => {
  test('no legal move gives no line', async () => {
    expect((await chess.search('7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', { depth: 5 })).lines).toEqual([]);
  });

  test('the losing side finds a perpetual check', async () => {
    const { score } = await chess.search('6k1/6p1/8/7Q/8/rq6/1r4PP/7K w - - 0 1', { depth: 12 });
    expect(score).toEqual({ cp: 0 });
  });

  test('a third repetition saves a lost game, and a second does not', async () => {
    const fen = '1n2k3/8/8/8/8/8/PPP5/QR2K3 w - - 0 1';
    const shuffle = 'e1d1 b8c6 d1e1 c6b8 e1d1 b8c6 d1e1';
    expect(await chess.search(fen, { depth: 8 }, { moves: shuffle })).toMatchObject({ move: 'c6b8', score: { cp: 0 } });
    chess.searcher.clear();
    expect((await chess.search(fen, { depth: 8 }, { moves: 'e1d1 b8c6 d1e1' })).score.cp).toBeLessThan(-300);
  });

  test('a game that plays on past fifty moves still gets sound ones', async () => {
    const { position, lines } = await chess.search('4k3/8/8/8/8/2n5/8/R3K3 b - - 100 90', { depth: 10 });
    const next = position.after(lines[0].moves[0]);
    expect(next.legalMoves().filter((reply) => next.after(reply).halfmoves === 0)).toEqual([]);
  });
});

describe('one search does not mislead the next', () => {
  test('after a search of only some moves', async () => {
    const fen = 'r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 1 1';
    const moves = 'd5d8 e7d8';
    const { position } = await chess.search(fen, { depth: 1 }, { moves });
    chess.searcher.clear();
    await chess.search(fen, { depth: 14 }, { moves, rootMoves: [parseUciMove(position, 'a2a3')] });
    expect(await chess.search(fen, { depth: 12 })).toMatchObject({ move: 'd5d8', score: { mate: 2 } });
  });

  test('an interrupted MultiPV search puts its deepest line first', async () => {
    for (let nodes = 2000; nodes < 30_000; nodes += 700) {
      chess.searcher.clear();
      const { lines } = await chess.search(KIWIPETE, { nodes }, { multiPv: 4 });
      expect(lines[0].depth).toBe(Math.max(...lines.map(({ depth }) => depth)));
    }
  });
});

describe('limits', () => {
  test('depth', async () => {
    const depths = [];
    const position = chess.positionOf(KIWIPETE);
    await chess.searcher.search({ position, history: [], limits: { depth: 5 } }, ({ lines }) =>
      depths.push(lines[0].depth),
    );
    expect(depths).toEqual([1, 2, 3, 4, 5]);
  });

  test('nodes, and the same search again after `clear`', async () => {
    const run = async () => {
      chess.searcher.clear();
      const { nodes, lines } = await chess.search(KIWIPETE, { nodes: 50_000 });
      return { nodes, lines };
    };
    const first = await run();
    expect(first.nodes).toBeGreaterThanOrEqual(50_000);
    expect(first.nodes).toBeLessThan(50_200);
    expect(await run()).toEqual(first);
  });

  test.for([{ nodes: 0 }, { movetime: 0 }, { depth: 0 }, { clock: { remaining: -5, increment: 0, overhead: 10 } }])(
    '%j still gives a searched move',
    async (limits) => {
      expect((await chess.search(KIWIPETE, limits)).lines[0].depth).toBe(1);
    },
  );

  test('a board full of queens does not hang', async () => {
    const fen = 'kbqqqqqq/ppqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/PPQQQQQQ/KBQQQQQQ w - - 0 1';
    expect((await chess.search(fen, { nodes: 20_000 })).nodes).toBeLessThan(1_000_000);
  });

  test('MultiPV gives distinct moves, best first, and no more than there are', async () => {
    const { lines } = await chess.search(START_FEN, { nodes: 60_000 }, { multiPv: 30 });
    const scores = lines.map(({ score }) => score.cp);
    expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(20);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });
});

test('a run of searches, each too short to pause, still lets events be heard', async () => {
  const { search } = await searcherFor('chess');
  let wasHeard = false;
  setImmediate(() => (wasHeard = true));
  for (let round = 0; round < 5000 && !wasHeard; round++) await search('4k3/8/8/8/8/8/4P3/4K3 w - - 0 1', { depth: 1 });
  expect(wasHeard).toBe(true);
});

test('a search that is cut short never claims to be mated sooner than it is', async () => {
  const { searcher, search } = await searcherFor('chess');
  const mates = [];
  for (let nodes = 20_000; nodes < 100_000; nodes += 4000) {
    searcher.clear();
    mates.push((await search('3B4/7p/6pP/6Pk/1p2R2p/3K1b1P/1P3p2/5B2 b - - 0 1', { nodes })).score.mate);
  }
  expect(mates.at(-1)).toBeLessThanOrEqual(-5);
  expect(mates.filter((mate) => mate > -5)).toEqual([]);
});
