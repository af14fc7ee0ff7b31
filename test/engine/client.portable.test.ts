import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createEngine, EngineError, Game, MoveError, OptionError, PositionError } from '../../js/index.ts';
import * as fens from '../support/examples.ts';
import { bestMovesIn, converse, sleep } from '../support/uci.ts';

const A_MOVE = expect.stringMatching(/^[a-h][1-8][a-h][1-8]$/);

let engine;
beforeAll(async () => {
  engine = await createEngine();
});
afterAll(() => engine.dispose());

async function ownEngine(options) {
  const own = await createEngine(options);
  onTestFinished(() => own.dispose());
  return own;
}

const expectToCarryOn = async () => expect((await engine.bestMove(fens.WHITE_MATES, { depth: 3 })).move).toBe('a1a8');

describe('bestMove', () => {
  test.for([
    [fens.WHITE_MATES, { move: 'a1a8', san: 'Ra8#', score: { mate: 1 }, winChance: 1, ponder: null }],
    [fens.BLACK_MATES, { move: 'a8a1', san: 'Ra1#', score: { mate: -1 }, winChance: 0 }],
    [fens.BLACK_IS_MATED, { move: null, san: null, score: { mate: 0 }, winChance: 1, lines: [] }],
    [fens.STALEMATE, { move: null, score: { cp: 0 }, winChance: 0.5, chances: { white: 0, draw: 1, black: 0 } }],
  ])("scores %s from White's side", async ([fen, expected]) => {
    expect(await engine.bestMove({ fen }, { depth: 4 })).toMatchObject(expected);
  });

  test('a queen up is good for White, whoever is to move', async () => {
    for (const turn of 'wb') {
      const best = await engine.bestMove(`rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR ${turn} KQkq - 0 1`, {
        depth: 4,
      });
      expect(best.score.cp).toBeGreaterThan(100);
      expect(best.chances.white).toBeGreaterThan(best.chances.black);
    }
  });

  test('reads moves in SAN or UCI notation, even from a proxied array', async () => {
    const moves = new Proxy(['f3', 'e7e5', 'g4'], {});
    expect((await engine.bestMove({ moves }, { depth: 3 })).san).toBe('Qh4#');
  });

  test('takes a Game, in the variant of that game', async () => {
    const game = await Game.create({ variant: 'crazyhouse', fen: '5r1k/6pp/8/8/8/8/8/4K3[N] b - - 0 1' });
    game.play('Rg8');
    expect(await engine.bestMove(game, { depth: 3 })).toMatchObject({ move: 'N@f7', san: 'N@f7#' });
    expect((await engine.status()).settings.variant).toBe('chess');
  });

  test('writes castling as Chess960 does only there', async () => {
    const limits = { depth: 1, searchmoves: ['O-O'] };
    expect((await engine.bestMove({ fen: fens.CAN_CASTLE }, limits)).move).toBe('e1g1');
    expect((await engine.bestMove({ fen: fens.CAN_CASTLE, variant: 'chess960' }, limits)).move).toBe('e1h1');
  });

  test('calls wait their turn', async () => {
    const calls = [fens.START, fens.WHITE_MATES, fens.BLACK_MATES].map((fen) => engine.bestMove(fen, { depth: 6 }));
    expect(await Promise.all(calls)).toMatchObject([{ depth: 6 }, { move: 'a1a8' }, { move: 'a8a1' }]);
  });

  test.for([[{}], [{ wtime: 200, btime: 200, winc: 1, binc: 1 }], [{ nodes: 1 }]])(
    'ends by itself with %o',
    async ([limits]) => {
      expect((await engine.bestMove({}, limits)).move).toEqual(A_MOVE);
    },
  );

  test('pondering ends only after ponderhit', async () => {
    const pending = engine.bestMove({}, { ponder: true, movetime: 1 });
    expect(await Promise.race([pending, sleep(100)])).toBeUndefined();
    await engine.ponderhit();
    expect((await pending).move).toEqual(A_MOVE);
  });

  test.for([
    [{ fen: fens.NO_WHITE_KING }, {}, PositionError, { code: 'illegal-position' }],
    ['startpos', {}, PositionError, { code: 'invalid-fen' }],
    [null, {}, PositionError, { code: 'invalid-fen' }],
    [{ moves: ['e2e4', 'e2e4'] }, {}, MoveError, { move: 'e2e4', message: expect.stringContaining('ply 2') }],
    [{ moves: 'e2e4' }, {}, OptionError, { message: 'moves must be a list, not "e2e4"' }],
    [{ FEN: fens.START }, {}, OptionError, { message: expect.stringContaining('"FEN"') }],
    [{ variant: 'atomic' }, {}, OptionError, { message: expect.stringContaining('"atomic"') }],
    [{}, { moveTime: 5 }, OptionError, { message: expect.stringContaining('"moveTime"') }],
    [{}, { depth: Number.NaN }, OptionError, { message: 'depth must be a number of 1 or more, not NaN' }],
    [{}, { movetime: '5' }, OptionError, { code: 'invalid-option' }],
    [{}, { depth: () => 1 }, OptionError, { code: 'invalid-option' }],
    [{}, { signal: {} }, OptionError, { code: 'invalid-option' }],
    [{}, 500, OptionError, { code: 'invalid-option' }],
  ])('refuses %o with %o, and carries on', async ([position, options, type, details]) => {
    const error = await engine.bestMove(position, options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(type);
    expect(error).toMatchObject(details);
    await expectToCarryOn();
  });
});

describe('analyse', () => {
  test('yields deeper and deeper lines, which can be played', async () => {
    const all = await Array.fromAsync(engine.analyse({}, { depth: 6, multiPv: 3 }));
    expect([...new Set(all.map(({ depth }) => depth))]).toEqual([1, 2, 3, 4, 5, 6]);
    const { lines, move, score } = all.at(-1);
    expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(3);
    expect([move, score]).toEqual([lines[0].moves[0], lines[0].score]);
    for (const { moves, san } of lines) expect((await Game.create({ moves: san })).uciMoves()).toEqual(moves);
  });

  test('ends by itself when there is no legal move', async () => {
    expect(await Array.fromAsync(engine.analyse(fens.STALEMATE))).toMatchObject([{ move: null }]);
  });

  test('leaving the loop ends even a bounded search', async () => {
    for await (const { depth } of engine.analyse({}, { depth: 99 })) if (depth >= 3) break;
    await expectToCarryOn();
  });

  test.for([
    ['another search', () => engine.bestMove({}, { depth: 1 })],
    ['stop', () => engine.stop()],
    ['new settings', () => engine.configure({ hash: 16 })],
  ])('an endless analysis is ended by %s', async ([, interrupt]) => {
    const analyses = engine.analyse();
    await analyses.next();
    await interrupt();
    expect((await Array.fromAsync(analyses)).at(-1)?.depth ?? 1).toBeLessThan(99);
  });

  test('an abort is thrown in the loop', async () => {
    const controller = new AbortController();
    const analyses = engine.analyse({}, { depth: 99, signal: controller.signal });
    await analyses.next();
    controller.abort();
    await expectToCarryOn();
    await expect(analyses.next()).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('ending a search', () => {
  test('stop resolves every search asked for, and keeps the hash table', async () => {
    // With blocked pawns nearly every line transposes, so what the table holds matters most.
    const ending = '8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1';
    const nodes = async () => (await engine.bestMove(ending, { depth: 18 })).nodes;
    await engine.newGame();
    const cold = await nodes();
    await engine.newGame();
    const analyses = engine.analyse(ending, { depth: 99 });
    while ((await analyses.next()).value.depth < 26);
    const waiting = engine.bestMove({}, { depth: 99 });
    await engine.stop();
    expect((await waiting).move).toEqual(A_MOVE);
    expect(await nodes()).toBeLessThan(cold);
  });

  test('an abort rejects its own search only, whether running, waiting or not yet asked for', async () => {
    const controller = new AbortController();
    const ask = () => engine.bestMove({}, { depth: 99, signal: controller.signal }).catch((reason) => reason);
    const aborted = [ask(), ask()];
    const other = engine.bestMove({}, { depth: 5 });
    controller.abort('enough');
    expect(await Promise.all([...aborted, ask()])).toEqual(['enough', 'enough', 'enough']);
    expect((await other).depth).toBe(5);
  });

  test('dispose rejects what is under way, and whatever comes later', async () => {
    const own = await ownEngine();
    const calls = [own.bestMove({}, { depth: 99 }), Array.fromAsync(own.analyse())].map((call) =>
      call.catch((error) => error),
    );
    await own.dispose();
    for (const error of await Promise.all([...calls, own.newGame().catch((thrown) => thrown), own.closed])) {
      expect(error).toBeInstanceOf(EngineError);
      expect(error.code).toBe('disposed');
    }
    expect(() => own.send('uci')).toThrow(EngineError);
  });

  test('await using disposes of the engine, even when its block throws', async () => {
    const own = await ownEngine();
    const failing = async () => {
      await using held = own;
      await held.bestMove({ moves: ['e2e5'] });
    };
    await expect(failing()).rejects.toThrow(MoveError);
    await expect(own.newGame()).rejects.toMatchObject({ code: 'disposed' });
  });
});

describe('settings', () => {
  test.for([
    [{ hash: 1e9 }],
    [{ variant: 'atomic' }],
    [{ hashSize: 1 }],
    [{ worker: 'worker.js' }],
    [{ assets: 7 }],
    ['chess'],
  ])('createEngine refuses %o', async ([options]) => {
    await expect(createEngine(options)).rejects.toThrow(OptionError);
  });

  test('a refused change leaves every setting as it was', async () => {
    const before = await engine.status();
    await expect(engine.configure({ multiPv: 2, hash: 0 })).rejects.toThrow(OptionError);
    await expect(engine.configure({ hash: 64, network: 'missing.nnue' })).rejects.toThrow(/missing\.nnue/);
    expect(await engine.status()).toEqual(before);
    await expectToCarryOn();
  });

  test('a smaller hash gives memory back, and a position sent over UCI outlives the change', async () => {
    const own = await ownEngine({ hash: 64 });
    const uci = converse(own);
    uci.send(`position fen ${fens.WHITE_MATES}`);
    await own.configure({ hash: 1 });
    expect((await own.status()).memoryBytes / 2 ** 20).toBeLessThanOrEqual(1 + 16);
    expect((await uci.search('go depth 3')).move).toBe('a1a8');
  });

  test('a seed varies the opening, and repeats it', async () => {
    const own = await ownEngine();
    const firstMoves = async () => {
      const moves = [];
      for (let seed = 0; seed < 16; seed++) {
        await Promise.all([own.configure({ seed }), own.newGame()]);
        // White's king has three steps, and every one is a dead draw.
        moves.push((await own.bestMove('4k3/8/8/8/8/8/8/K7 w - - 0 1', { depth: 3 })).move);
        expect((await own.bestMove(fens.WHITE_MATES, { depth: 3 })).lines).toMatchObject([{ moves: ['a1a8'] }]);
      }
      return moves;
    };
    const moves = await firstMoves();
    expect(new Set(moves).size).toBeGreaterThan(1);
    expect(await firstMoves()).toEqual(moves);
  });

  test.for([1, 32])('memory is %i MB of hash plus at most 16, and 1,000 searches add nothing', async (hash) => {
    const own = await ownEngine({ hash });
    const { memoryBytes } = await own.status();
    expect(memoryBytes / 2 ** 20).toBeGreaterThan(hash);
    expect(memoryBytes / 2 ** 20).toBeLessThanOrEqual(hash + 16);
    const search = (_, index) => own.bestMove({ moves: fens.knightShuffle(index % 200) }, { nodes: 200 });
    await Promise.all(Array.from({ length: 1000 }, search));
    expect((await own.status()).memoryBytes).toBe(memoryBytes);
  });
});

test('UCI reaches the same engine, and quit disposes of it', async () => {
  const own = await ownEngine({ variant: 'crazyhouse' });
  const uci = converse(own);
  const unheard = [];
  own.onLine((line) => unheard.push(line))();
  uci.send(`setoption name Hash value 2\r\nposition fen ${fens.DROP_MATES}`, 'go depth 3', 'go depth 3');
  expect(bestMovesIn(await uci.until('bestmove', 2))).toEqual(['N@f7', 'N@f7']);
  expect((await own.status()).settings.hash).toBe(2);
  await own.bestMove({}, { depth: 2 });
  expect([uci.unread, unheard]).toEqual([[], []]);
  own.send('quit');
  expect(await own.closed).toMatchObject({ code: 'disposed' });
});
