import { afterAll, describe, expect, test } from 'vitest';
import { BughouseGame, createEngine } from '../../js/index.ts';
import { bestMovesIn, errorsIn, startSession } from '../support/uci.ts';

const MOVE = '(?:[a-h][1-8]){2}';

describe('UCI', () => {
  const uci = startSession();
  uci.send('setoption name UCI_Variant value bughouse');
  const reply = async (...commands) => (await uci.search(...commands)).move;

  test('answers for the seats that are on turn', async () => {
    expect(await reply('position startpos', 'go depth 3')).toMatch(RegExp(`^\\(${MOVE},pass\\)$`));
    expect(await reply('position startpos moves 2d2d4', 'go nodes 5000')).toMatch(RegExp(`^\\(${MOVE},${MOVE}\\)$`));
    expect(await reply('position startpos moves 1e2e4', 'go movetime 20')).toBe('(pass,pass)');
    expect(await reply('setoption name Team value black', 'go depth 3')).toMatch(RegExp(`^\\(${MOVE},${MOVE}\\)$`));
    expect(await reply('setoption name Seats value b', 'go depth 3')).toMatch(RegExp(`^\\(pass,${MOVE}\\)$`));
    uci.send('setoption name Team value white', 'setoption name Seats value both');
  });

  test('passes captured pieces, and scores for the team', async () => {
    const fen = '6rk/6pp/8/8/8/8/8/4K3[] w - - 0 1 | 1k6/8/8/3p4/4N3/8/8/1K6[] b - - 0 1';
    const { lines, move } = await uci.search(`position fen ${fen} moves 2d5e4`, 'go depth 4');
    expect(move).toBe('(N@f7,pass)');
    expect(lines[0]).toMatch(/score mate 1 /);
  });

  test('plays nothing beside a mate', async () => {
    const fen = '6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1 | 1k6/ppp5/8/8/8/8/PPP5/1K6[] b - - 0 1';
    expect(await reply(`position fen ${fen}`, 'go depth 3')).toBe('(N@f7,pass)');
  });

  test('ends a search for a mate that is not there', async () => {
    expect(await reply('position fen k7/8/8/8/8/8/8/7K[] w - - 0 1', 'go mate 1')).toMatch(/^h1/);
  });

  test('hears talk after the options that came before it', async () => {
    const piped = startSession();
    piped.send(
      'setoption name UCI_Variant value bughouse',
      'setoption name Seats value a',
      'go depth 2',
      'ptell sit',
      'go depth 2',
    );
    expect(bestMovesIn(await piped.until('bestmove', 2))[1]).toBe('(pass,pass)');
  });

  test('plays one board when given one FEN, where a check that could be blocked is not mate', async () => {
    const { lines } = await uci.search(
      'position fen 6k1/5ppp/8/8/8/8/8/R3K3[] w - - 0 1',
      'go depth 3 searchmoves a1a8',
    );
    expect(lines.slice(-2)).toEqual([expect.stringMatching(/score cp/), 'bestmove a1a8']);
    uci.send('position fen 4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1', 'go perft 1');
    expect((await uci.until('Nodes')).at(-1)).toBe('Nodes searched: 67');
  });

  test('answers every go, however soon it is stopped', async () => {
    const go = 'go awtime 180000 abtime 178000 bwtime 175000 bbtime 180000 inc 0';
    for (let round = 0; round < 20; round++)
      uci.send('position startpos moves 2e2e4', round % 2 ? go : 'go infinite', 'stop');
    const moves = bestMovesIn(await uci.until('bestmove', 20));
    expect(moves.filter((move) => !RegExp(MOVE).test(move))).toEqual([]);
  });

  test.for([
    ['position startpos moves e2e4', 'go depth 1', /start with its board/],
    ['position startpos moves 1N@f3', 'go depth 1', /ply 1/],
    ['position startpos', 'go awtime 1000', /all four/],
    ['position startpos', 'go wtime 1000 btime 1000', /one board/],
    ['position startpos', 'go depth 1 mustmove c', /mustmove/],
  ])('%s, %s is refused', async ([position, go, reason]) => {
    const { lines, move } = await uci.search(position, go);
    expect(errorsIn(lines)[0]).toMatch(reason);
    expect(move).toBe('(none)');
  });
});

describe('the typed API', async () => {
  const engine = await createEngine({ variant: 'bughouse' });
  afterAll(() => engine.dispose());

  test.for(['swedish', 'server'])('two teams play a whole untimed match under %s rules', async (rules) => {
    const match = await BughouseGame.create({ rules, dropRestriction: rules === 'server' ? 'no-mate' : 'none' });
    for (let turn = 0; turn < 2000 && !match.outcome(); turn++) {
      const team = turn % 2 ? 'black' : 'white';
      await engine.configure({ team });
      const action = await engine.teamMove(match, { nodes: 2000 });
      for (const board of ['a', 'b']) {
        const isOnTurn = (match.turn(board) === team) === (board === 'a');
        if (match.outcome() || !isOnTurn) continue;
        if (action[board]) match.play(board, action[board].move);
        else if (!match.mustMove(board)) match.pass(board);
      }
      if (!match.outcome() && match.demandableBoard()) match.demandMove();
    }
    expect(match.outcome()).not.toBeNull();
    expect(match.history().length).toBeGreaterThan(30);
  });

  test("reads a match's clocks, hears talk, and scores for White on board A", async () => {
    await engine.configure({ team: 'black', seats: 'a' });
    const fen = '7k/8/6PP/8/8/8/8/K7[QQ] b - - 0 1 | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1';
    const match = await BughouseGame.create({ fen, timeControl: { a: '30+0', b: '10+0' }, now: () => 0 });
    await engine.tell({ kind: 'need', piece: 'queen' });
    const action = await engine.teamMove(match, { nodes: 20_000 });
    expect(action).toMatchObject({ a: null, b: null, wake: 1000, score: { mate: 1 }, winChance: 1 });
    await expect(engine.tell('Qh4')).rejects.toThrow(/partner's message/);
    await expect(engine.bestMove(match)).rejects.toThrow(/team move/);
  });

  test('analyses until the loop is left', async () => {
    const nodes = [];
    for await (const report of engine.analyseTeam()) if (nodes.push(report.nodes) === 2) break;
    expect(nodes[1]).toBeGreaterThan(nodes[0]);
  });
});
