import { expect, test } from 'vitest';
import { DROP, kindOf } from '../../js/core/move.ts';
import { Random } from '../../js/core/random.ts';
import { bughouseFlags } from '../../js/core/variant.ts';
import { BughouseGame } from '../../js/game/bughouse-game.ts';
import { makeTwoBoardFen, playOnBoard, setUpBoards } from '../../js/notation/two-boards.ts';
import { rules } from '../support/positions.ts';

function* randomBoards(flags, count) {
  const random = new Random(5);
  let boards = setUpBoards(rules, flags);
  for (let index = 0; index < count; index++) {
    const open = [0, 1].filter((board) => boards[board].countMoves());
    if (open.length && boards[0].fullmoves < 70) {
      const board = random.pick(open);
      playOnBoard(boards, board, random.pick(boards[board].legalMoves()));
    } else {
      boards = setUpBoards(rules, flags);
    }
    yield boards;
  }
}

test.for(['swedish', 'server'])('under %s rules, boards set up from their FEN have the same keys and moves', (name) => {
  const flags = bughouseFlags({ rules: name });
  const summary = (boards) => boards.map((position) => `${position.key} ${position.legalMoves()}`).join();
  for (const boards of randomBoards(flags, 1200)) {
    expect(summary(setUpBoards(rules, flags, makeTwoBoardFen(boards)))).toBe(summary(boards));
  }
});

test('isLegal agrees with the generator on all sixteen-bit codes', () => {
  const codes = Array.from({ length: 1 << 16 }, (_, code) => code);
  for (const [position] of randomBoards(bughouseFlags({ dropRestriction: 'no-mate' }), 100)) {
    expect(codes.filter((code) => position.isLegal(code))).toEqual(position.legalMoves().sort((a, b) => a - b));
  }
});

test.for([
  ['no-mate', (position) => position.isCheckmate()],
  ['no-check', (position) => position.inCheck],
])('%s forbids exactly the drops that would do it', ([dropRestriction, offends]) => {
  let forbidden = 0;
  for (const boards of randomBoards(bughouseFlags(), 2500)) {
    const all = boards[0].legalMoves();
    const allowed = all.filter((move) => kindOf(move) !== DROP || !offends(boards[0].after(move)));
    const [restricted] = setUpBoards(rules, bughouseFlags({ dropRestriction }), makeTwoBoardFen(boards));
    expect(restricted.legalMoves().join()).toBe(allowed.join());
    forbidden += all.length - allowed.length;
  }
  expect(forbidden).toBeGreaterThan(20);
});

test('the 64 pieces are conserved across boards and hands, and undo retraces every move', async () => {
  const random = new Random(9);
  const census = (fen) =>
    [
      ...fen
        .replace(/[NBRQ]~/g, 'P')
        .replace(/[nbrq]~/g, 'p')
        .replace(/ [wb] [^|]*|[^a-z]/gi, ''),
    ]
      .sort()
      .join('');
  for (let played = 0; played < 1500;) {
    const game = await BughouseGame.create();
    const fens = [];
    while (!game.outcome() && fens.length < 400) {
      fens.push(game.fen());
      const board = random.pick(['a', 'b'].filter((name) => !game.isWaiting(name)));
      game.play(board, random.pick(game.legalMoves(board)));
      expect(census(game.fen())).toBe(census(game.startFen));
    }
    played += fens.length;
    expect(census(game.startFen)).toHaveLength(64);
    expect((await BughouseGame.create({ moves: game.uciMoves() })).fen()).toBe(game.fen());
    while (game.undo()) expect(game.fen()).toBe(fens.pop());
  }
});
