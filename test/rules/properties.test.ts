import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PositionError } from '../../js/core/errors.ts';
import { Random } from '../../js/core/random.ts';
import { chess960Fen } from '../../js/game/chess960.ts';
import { makeFen, START_FEN } from '../../js/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../js/notation/uci-move.ts';
import { positionOf } from '../support/positions.ts';

const VARIANTS = ['chess', 'chess960', 'crazyhouse'];
const EVERY_CODE = Array.from({ length: 1 << 16 }, (_, code) => code);
const sorted = (moves) => moves.toSorted((a, b) => a - b);

function* randomPositions(variant, count) {
  const random = new Random(3);
  let position;
  for (let index = 0; index < count; index++) {
    if (!position?.countMoves() || position.fullmoves > 60) {
      position = positionOf(variant === 'chess960' ? chess960Fen(random.below(960)) : START_FEN, variant);
    }
    position = position.after(random.pick(position.legalMoves()));
    yield position;
  }
}

test.for(VARIANTS)('in %s, a position set up from its FEN is the same as the one played to', (variant) => {
  for (const position of randomPositions(variant, 3000)) {
    const fen = makeFen(position.toSetup());
    const fresh = positionOf(fen, variant);
    expect(`${makeFen(fresh.toSetup())} ${fresh.key} ${fresh.legalMoves()}`).toBe(
      `${fen} ${position.key} ${position.legalMoves()}`,
    );
  }
});

test.for(VARIANTS)('in %s, isLegal agrees with the generator on all sixteen-bit codes', (variant) => {
  for (const position of randomPositions(variant, 250)) {
    expect(EVERY_CODE.filter((code) => position.isLegal(code))).toEqual(sorted(position.legalMoves()));
  }
});

test.for(VARIANTS)('in %s, every move is read back from UCI, and described the same alone as in a list', (variant) => {
  for (const position of randomPositions(variant, 1000)) {
    const moves = position.legalMoves();
    for (const chess960 of [false, true]) {
      expect(moves.map((move) => parseUciMove(position, makeUciMove(move, chess960))).join()).toBe(moves.join());
    }
    expect(position.describeLegalMoves().join()).toBe(moves.map((move) => position.describe(move)).join());
  }
});

/** Setting a position up afresh checks that the mover has not left its king in check. */
function expectSoundMoves(fen, variant) {
  let position;
  try {
    position = positionOf(fen, variant);
  } catch (error) {
    if (error instanceof PositionError) return false;
    throw error;
  }
  const moves = position.legalMoves();
  expect([position.countMoves(), new Set(moves).size]).toEqual([moves.length, moves.length]);
  for (const move of moves) {
    const next = position.after(move);
    if (!position.isLegal(move) || positionOf(makeFen(next.toSetup()), variant).key !== next.key) {
      expect.fail(`${makeUciMove(move, true)} in ${fen}`);
    }
  }
  return true;
}

test('any arrangement of pieces and rights is refused, or has only sound moves', async () => {
  const square = fc.oneof(fc.nat(63), fc.constantFrom(0, 4, 7, 24, 25, 26, 32, 33, 34, 56, 60, 63));
  const pieces = fc.array(fc.tuple(square, fc.constantFrom(...'PPRRNBQpprrnbq', 'Q~', 'r~')), { maxLength: 16 });
  const rights = fc.constantFrom('KQkq -', 'BGbg b6', 'Kq b3', '- a6', 'CFcf c3');
  let accepted = 0;
  const property = fc.property(
    pieces,
    square,
    square,
    rights,
    fc.boolean(),
    fc.boolean(),
    (placed, white, black, tail, turn, drops) => {
      const board = new Array(64).fill('1');
      for (const [at, piece] of [...placed, [black, 'k'], [white, 'K']]) {
        if (!/p/i.test(piece) || (at >= 8 && at < 56)) board[at] = piece;
      }
      const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => board.slice(8 * rank, 8 * rank + 8).join(''));
      const fen = `${ranks.join('/')}${drops ? '[Pn]' : ''} ${turn ? 'w' : 'b'} ${tail}`;
      if (expectSoundMoves(fen, drops ? 'crazyhouse' : 'chess')) accepted++;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(accepted).toBeGreaterThan(300);
});

test('any mangled FEN is refused, or has only sound moves', async () => {
  const original = 'r3k2r/1P4p1/8/3pP3/8/2N~5/8/R3K2R[Qp] w KQkq d6 0 1';
  const edit = fc.tuple(fc.nat(original.length), fc.nat(2), fc.constantFrom(...'KkPpRq189/[]~ -wbh0é', ''));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const fen = edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), original);
    expectSoundMoves(fen, 'crazyhouse');
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
