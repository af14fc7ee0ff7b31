import { beforeEach, describe, expect, test } from 'vitest';
import { MAX_PLIES } from '../../js/engine/root.ts';
import { MAX_LINE_LENGTH } from '../../js/uci/session.ts';
import * as fens from '../support/examples.ts';
import { positionOf, uciMovesOf } from '../support/positions.ts';
import { errorsIn, startSession } from '../support/uci.ts';

let uci;
beforeEach(() => {
  uci = startSession();
});

async function movesAfter(...commands) {
  uci.send(...commands, 'go perft 1');
  const lines = await uci.until('Nodes searched');
  expect(errorsIn(lines)).toEqual([]);
  const moves = lines
    .filter((line) => line.endsWith(': 1') && !line.startsWith('Nodes'))
    .map((line) => line.split(':')[0]);
  expect(lines.at(-1)).toBe(`Nodes searched: ${moves.length}`);
  return moves;
}

describe('a refused position', () => {
  test.for([
    [`fen ${fens.NO_WHITE_KING}`, 'White must have exactly one king'],
    ['fen startpos', 'expected 4 to 6 fields'],
    ['fen 4k3/8/8/8/8/8/4R3/4K3 w - - 0 1', 'the side not to move is in check'],
    [`fen ${fens.DROP_MATES}`, 'no drops'],
    ['startpos moves e2e4 e7e5 e1e3', 'ply 3'],
    ['startpos moves 0000', '0000'],
    ['startpos e2e4', 'Expected "moves"'],
    ['', 'Expected "startpos" or "fen"'],
    [`startpos moves ${fens.knightShuffle(MAX_PLIES + 1).join(' ')}`, `the limit is ${MAX_PLIES}`],
    [`startpos${' '.repeat(MAX_LINE_LENGTH)} moves e2e4`, 'longer than'],
  ])('%#: gives the reason, and is never replaced by the one before', async ([position, reason]) => {
    const lines = await uci.ask(`position fen ${fens.WHITE_MATES}`, `position ${position}`);
    expect(errorsIn(lines)).toEqual([expect.stringContaining(reason)]);
    expect((await uci.search('go depth 1')).move).toBe('(none)');
    expect((await uci.search('ucinewgame', 'setoption name Hash value 2', 'go infinite')).move).toBe('(none)');
    expect((await uci.search(`position fen ${fens.WHITE_MATES}`, 'go depth 3')).move).toBe('a1a8');
  });
});

describe('chess', () => {
  test('a castling right without its rook is dropped', async () => {
    expect(await movesAfter('position fen 4k3/8/8/8/8/8/8/4K3 w K - 0 1')).toHaveLength(5);
  });

  test('a double check that no game reaches is answered by the king', async () => {
    const moves = await movesAfter('position fen 2N5/8/1B1R4/q7/1K6/8/3b4/5k2 w - - 0 1');
    expect(moves).toHaveLength(2);
    expect(moves).not.toContain('b4a5');
    expect(moves).toContain((await uci.search('go depth 5')).move);
  });

  test('a FEN of four fields keeps its en passant square', async () => {
    const position = 'position fen rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6';
    expect(await movesAfter(position)).toContain('d5e6');
    expect(await movesAfter(`${position} moves d5e6`)).toContain('c8e6');
  });

  test.for([
    ['false', 'e1g1'],
    ['true', 'e1h1'],
  ])('with UCI_Chess960 %s, castling is written %s and read both ways', async ([value, written]) => {
    uci.send(`position fen ${fens.CAN_CASTLE}`, `setoption name UCI_Chess960 value ${value}`);
    for (const text of ['e1g1', 'e1h1'])
      expect((await uci.search(`go depth 2 searchmoves ${text}`)).move).toBe(written);
    for (const text of ['e1g1', 'e1h1']) {
      expect(await movesAfter(`position fen ${fens.CAN_CASTLE} moves ${text} a8a7`)).toContain('f1f8');
    }
  });

  test.for([
    [fens.BLACK_IS_MATED, 'mate 0'],
    [fens.STALEMATE, 'cp 0'],
  ])('%s has no best move', async ([fen, score]) => {
    const { lines } = await uci.search(`position fen ${fen}`, 'go depth 5');
    expect(lines).toEqual([`info depth 0 score ${score}`, 'bestmove (none)']);
  });

  test('a game of 12,000 plies is accepted', async () => {
    const { move, errors } = await uci.search(
      `position startpos moves ${fens.knightShuffle(12_000).join(' ')}`,
      'go depth 4',
    );
    expect(errors).toEqual([]);
    expect(uciMovesOf(positionOf(fens.START))).toContain(move);
  });

  test('the moves played count towards repetition', async () => {
    const twice = 'g1h1 a8b8 h1g1 b8a8 g1h1 a8b8 h1g1';
    const { lines, move } = await uci.search(
      `position fen k7/8/8/8/8/8/3Q1PPP/4R1K1 w - - 0 1 moves ${twice}`,
      'go depth 4',
    );
    expect(move).toBe('b8a8');
    expect(Math.abs(lines.at(-2).match(/score cp (\S+)/)[1])).toBeLessThan(10);
  });

  test('perft counts Kiwipete', async () => {
    uci.send('position fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 'go perft 4');
    expect((await uci.until('Nodes searched')).at(-1)).toBe('Nodes searched: 4085603');
    uci.send('position startpos', 'go perft 6');
    expect((await uci.until('Nodes searched')).at(-1)).toBe('Nodes searched: 119060324');
  });
});

describe('crazyhouse', () => {
  beforeEach(() => uci.send('setoption name UCI_Variant value crazyhouse'));

  test.for([
    ['4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1', 67],
    ['4k3/8/8/8/8/8/8/4K3[QRBNP] w - - 0 1', 301],
    ['6k1/5ppp/8/8/8/8/8/R3K3[n] w - - 0 1 moves a1a8', 5],
    ['6k1/5ppp/8/8/8/8/8/R3K3[p] w - - 0 1 moves a1a8', 0],
  ])('%s has %i moves', async ([position, count]) => {
    const moves = await movesAfter(`position fen ${position}`);
    expect(moves).toHaveLength(count);
    expect(count > 0 ? moves : ['(none)']).toContain((await uci.search('go nodes 2000')).move);
  });

  test('a captured promoted piece goes to the hand as a pawn', async () => {
    const moves = await movesAfter('position startpos moves e2e4 f7f5 e4f5 e7e6 f5e6 g8f6 e6d7 e8e7 d7c8q d8c8 a2a3');
    expect(moves).toContain('P@e4');
    expect(moves).not.toContain('Q@e4');
  });

  test('mates by a drop, and refuses the same position once the variant is chess', async () => {
    expect((await uci.search(`position fen ${fens.DROP_MATES}`, 'go depth 3')).move).toBe('N@f7');
    const { move, errors } = await uci.search('setoption name UCI_Variant value chess', 'go depth 3');
    expect([move, errors]).toEqual(['(none)', [expect.stringContaining('no drops')]]);
  });
});
