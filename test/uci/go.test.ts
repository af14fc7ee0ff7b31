import { beforeEach, describe, expect, test } from 'vitest';
import { toSearchLimits } from '../../js/engine/limits.ts';
import { parseGo } from '../../js/uci/parse.ts';
import { BLACK_MATES, START, WHITE_MATES } from '../support/examples.ts';
import { positionOf, uciMovesOf } from '../support/positions.ts';
import { bestMovesIn, errorsIn, sleep, startSession } from '../support/uci.ts';

const FIRST_MOVES = uciMovesOf(positionOf(START));

let uci;
beforeEach(() => {
  uci = startSession();
});

async function expectNoBestMoveYet() {
  await sleep(150);
  expect(bestMovesIn(await uci.ask())).toEqual([]);
}

describe('one bestmove for each go', () => {
  const pair = (index) => [`position fen ${index % 2 ? BLACK_MATES : WHITE_MATES}`, 'go depth 2'];
  const answers = (length) => Array.from({ length }, (_, index) => (index % 2 ? 'a8a1' : 'a1a8'));

  test('for hundreds sent at once', async () => {
    for (let index = 0; index < 500; index++) uci.send(...pair(index));
    expect(bestMovesIn(await uci.until('bestmove', 500))).toEqual(answers(500));
    expect(await uci.ask()).toEqual([]);
  });

  test('for each sent from inside the handler of the last', async () => {
    let sent = 1;
    uci.engine.onLine((line) => line.startsWith('bestmove') && sent < 50 && uci.send(...pair(sent++)));
    uci.send(...pair(0));
    expect(bestMovesIn(await uci.until('bestmove', 50))).toEqual(answers(50));
    expect(await uci.ask()).toEqual([]);
  });

  test('for two endless searches and one stop', async () => {
    uci.send('go infinite', `position fen ${WHITE_MATES}`, 'go infinite searchmoves a1a2', 'stop');
    const [first, second] = bestMovesIn(await uci.until('bestmove', 2));
    expect(FIRST_MOVES).toContain(first);
    expect(second).toBe('a1a2');
  });

  test('when stop ends every earlier go, and no later one', async () => {
    uci.send('go depth 99', 'go movetime 999999', 'go nodes 99999999999', 'stop', 'go depth 4');
    for (const move of bestMovesIn(await uci.until('bestmove', 3))) expect(FIRST_MOVES).toContain(move);
    expect((await uci.search()).lines.at(-2)).toMatch(/^info depth 4 /);
  });

  test.for([
    ['go depth x', 'depth must be a number, not "x"'],
    ['go movetime', 'movetime must be a number'],
    ['go dept 5', 'no limit "dept"'],
    ['go depth 3 searchmoves e2e5', 'e2e5'],
  ])('even for "%s"', async ([command, reason]) => {
    expect((await uci.search(command)).lines).toEqual([expect.stringContaining(reason), 'bestmove (none)']);
  });
});

describe('holding back', () => {
  test('an infinite search of a mate in one waits for its own stop', async () => {
    await uci.ask('stop');
    uci.send(`position fen ${WHITE_MATES}`, 'go infinite', 'ponderhit');
    await uci.until('info depth 2');
    await expectNoBestMoveYet();
    expect((await uci.search('stop')).move).toBe('a1a8');
  });

  test.for(['ponderhit', 'stop'])('pondering waits for %s', async (command) => {
    uci.send('go ponder wtime 100 btime 100');
    await expectNoBestMoveYet();
    expect(FIRST_MOVES).toContain((await uci.search(command)).move);
  });

  test('a ponderhit that comes before the search starts is not lost', async () => {
    expect(FIRST_MOVES).toContain((await uci.search('go ponder movetime 10', 'ponderhit')).move);
  });

  test('isready and uci are answered during a search, and options wait for its end', async () => {
    uci.send('go infinite');
    const during = await uci.ask('setoption name MultiPV value 2', 'uci');
    expect(during).toContain('uciok');
    const { lines } = await uci.search('stop');
    expect([...during, ...lines].filter((line) => line.includes('multipv 2'))).toEqual([]);
    expect((await uci.search('go depth 1')).lines.at(-2)).toContain('multipv 2');
  });

  test('stop ends a perft that would never finish', async () => {
    await uci.ask('go perft 40');
    expect(await uci.ask('stop')).toEqual(['info string perft stopped']);
  });
});

describe('limits', () => {
  test.for([
    'depth 0',
    'nodes 0',
    'nodes 1',
    'movetime 0',
    'movetime 20.5',
    'wtime 50',
    'btime 50',
    'wtime -20 btime -20',
    'wtime 0 btime 0 winc 0 binc 0 movestogo 0',
    'wtime 99 btime 9999999 movestogo 1',
    'depth 99999999999999999999 nodes 500',
    'nodes 99999999999999999999 depth 2',
    'searchmoves depth 2',
  ])('"go %s" gives a move by itself', async (limits) => {
    const { move, errors } = await uci.search(`go ${limits}`);
    expect(errors).toEqual([]);
    expect(FIRST_MOVES).toContain(move);
  });

  test('each side thinks on its own clock', () => {
    const { limits } = parseGo('wtime 1000 btime 2000 winc 10 binc 20 movestogo 5'.split(' '));
    expect(toSearchLimits(limits, 0, 7).clock).toEqual({ remaining: 1000, increment: 10, movesToGo: 5, overhead: 7 });
    expect(toSearchLimits(limits, 1, 7).clock).toEqual({ remaining: 2000, increment: 20, movesToGo: 5, overhead: 7 });
  });

  test('mate ends the search, with the score from the side to move', async () => {
    const { lines } = await uci.search(`position fen ${BLACK_MATES}`, 'go mate 1');
    expect(lines.at(-2)).toMatch(/ score mate 1 .* pv a8a1$/);
  });

  test('searchmoves narrows the choice', async () => {
    const { lines } = await uci.search('setoption name MultiPV value 5', 'go searchmoves a2a3 h2h3 a2a3 depth 1');
    expect(new Set(lines.slice(0, -1).map((line) => line.match(/ pv (\S+)/)[1]))).toEqual(new Set(['a2a3', 'h2h3']));
  });

  test('an unknown word beside real limits is reported and skipped', async () => {
    const { lines, move } = await uci.search('go quickly depth 2');
    expect(errorsIn(lines)).toEqual([expect.stringContaining('"quickly"')]);
    expect(FIRST_MOVES).toContain(move);
  });

  test('the last info line holds the best move and the move to ponder on', async () => {
    const { lines } = await uci.search('go depth 6');
    const info =
      /^info depth 6 seldepth \d+ multipv 1 score cp -?\d+ nodes \d+ nps \d+ hashfull \d+ time \d+ pv (\S+) (\S+)/;
    const [, move, reply] = lines.at(-2).match(info);
    expect(lines.at(-1)).toBe(`bestmove ${move} ponder ${reply}`);
  });
});

test('a search that is cut off while a move is beating its window gives a lower bound', async () => {
  const lastLines = [];
  for (let nodes = 1000; nodes < 30_000; nodes += 250) {
    const { lines } = await uci.search('ucinewgame', 'position startpos moves e2e4 d7d5', `go nodes ${nodes}`);
    expect(lines.slice(0, -2).filter((line) => line.includes('bound'))).toEqual([]);
    lastLines.push(lines.at(-2));
  }
  expect(lastLines).toContainEqual(expect.stringMatching(/score cp -?\d+ lowerbound nodes/));
});
