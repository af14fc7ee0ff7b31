import { describe, expect, test } from 'vitest';
import { BughouseGame, Game, readBpgn, readPgn, review, reviewGames, reviewGraph } from '../../js/index.ts';

const QUICK = { nodes: 3000 };
const SCHOLAR = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
const FOOL = '1. f3 e5 2. g4 Qh4# 0-1';

describe('review', () => {
  test('finds the move that allowed mate, and a legal line in its place', async () => {
    const { moves, accuracy, averageLoss, counts } = await review(SCHOLAR, QUICK);
    expect(moves[5]).toMatchObject({ number: 3, color: 'black', san: 'Nf6', score: { mate: 1 }, judgement: 'blunder' });
    expect(moves[6]).toMatchObject({ score: { mate: 0 }, loss: 0, accuracy: 100, judgement: null, better: null });
    expect(moves[6].winChance).toBeGreaterThan(0.97);
    expect(accuracy.white).toBeGreaterThan(accuracy.black);
    expect(averageLoss.white).toBeLessThan(averageLoss.black);
    expect(counts.black.blunder).toBe(1);
    const { better } = moves[5];
    const line = await Game.create({ moves: [...moves.slice(0, 5).map(({ uci }) => uci), ...better.moves] });
    expect(
      line
        .history()
        .slice(5)
        .map(({ san }) => san),
    ).toEqual(better.san);
  });

  test('a mate by Black is a loss for White', async () => {
    const { moves } = await review(FOOL, QUICK);
    expect(moves.slice(2)).toMatchObject([{ score: { mate: -1 }, judgement: 'blunder' }, { judgement: null }]);
    expect(moves[3].winChance).toBeLessThan(0.03);
  });

  test('from a position with Black to move, each move is charged to its side', async () => {
    const fen = 'r4rk1/1pp3p1/p2p1qPn/3Pp3/2P1B1b1/5N2/PP2QPPR/1K1R4 b - - 4 26';
    const { moves, counts } = await review({ fen, moves: ['Bf5', 'Nd2', 'Ng4', 'Qxg4'] }, { nodes: 20_000 });
    expect(moves.map(({ number, color }) => `${number} ${color}`)).toEqual([
      '26 black',
      '27 white',
      '27 black',
      '28 white',
    ]);
    expect([moves[2].judgement, counts.white.blunder]).toEqual(['blunder', 0]);
  });

  test('the start is evaluated, and stalemate throws a win away', async () => {
    const result = await review({ fen: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1', moves: ['Qg6'] }, QUICK);
    expect(result.start.score).toEqual({ mate: 1 });
    expect(result.moves[0]).toMatchObject({ score: { cp: 0 }, judgement: 'blunder', better: { san: ['Qg7#'] } });
    expect(result.accuracy.black).toBeNull();
  });

  test('a game drawn by repetition ends level, however great the lead', async () => {
    const moves = 'Qb1 Kf8 Qa1 Ke8 Qb1 Kf8 Qa1 Ke8'.split(' ');
    const result = await review({ fen: '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1', moves }, QUICK);
    expect([result.moves[7].score, result.moves[6].judgement]).toEqual([{ cp: 0 }, 'blunder']);
  });

  test.for([
    ['crazyhouse', '6k1/5ppp/8/8/8/8/5PPP/6K1[R] w - - 0 1', 'h3', /^R@[a-e]8#$/],
    ['chess960', '2rkr3/2p1p3/8/8/8/8/8/RK5R w HA - 0 1', 'Rh2', /^(O-O-O|Rd1)#$/],
  ])('sees a missed mate in %s', async ([variant, fen, move, mate]) => {
    const { moves } = await review({ variant, fen, moves: [move] }, QUICK);
    expect(moves[0].better).toMatchObject({ san: [expect.stringMatching(mate)], score: { mate: 1 } });
  });

  test('text, bytes, a tree and a Game give the same review, which survives JSON', async () => {
    const expected = await review(FOOL, QUICK);
    const [tree] = await Array.fromAsync(readPgn(FOOL));
    const game = await Game.create({ moves: ['f3', 'e5', 'g4', 'Qh4#'] });
    for (const input of [new TextEncoder().encode(FOOL), tree, game])
      expect(await review(input, QUICK)).toEqual(expected);
    expect(JSON.parse(JSON.stringify(expected))).toEqual(expected);
    expect(tree).toEqual((await Array.fromAsync(readPgn(FOOL)))[0]);
  });

  test("keeps the user's notes, and adds nothing the second time", async () => {
    const notes = '{Intro} 1. f3 {[%clk 0:01:00] mine} e5 2. g4!? $14 {bold} (2. a3 {safe} (2. a4)) Qh4# 0-1';
    const { pgn } = await review(`[Annotator "Me"]\n\n${notes}`, QUICK);
    const [{ tags, comments, moves }] = await Array.fromAsync(readPgn(pgn));
    expect([tags.Annotator, comments]).toEqual(['Me', ['Intro']]);
    expect(moves[0]).toMatchObject({ clock: 60_000, comments: expect.arrayContaining(['mine']) });
    expect(moves[2]).toMatchObject({
      nags: [5, 14],
      eval: { mate: -1 },
      comments: ['bold', expect.stringMatching(/^Blunder\. \S+ was best\.$/)],
      variations: [[{ san: 'a3', comments: ['safe'], variations: [[{ san: 'a4' }]] }], expect.any(Array)],
    });
    expect((await review(pgn, QUICK)).pgn).toBe(pgn);
  });

  test('reports each position, and can be cancelled', async () => {
    const stop = new AbortController();
    const seen = [];
    const onProgress = (progress) => seen.push(progress) === 2 && stop.abort(new Error('enough'));
    await expect(review(SCHOLAR, { ...QUICK, onProgress, signal: stop.signal })).rejects.toThrow('enough');
    expect(seen).toEqual([1, 2].map((done) => ({ done, total: 8 })));
  });

  test.for([
    ['no game', '', {}, 'no-games'],
    ['two games', `${FOOL}\n\n${FOOL}`, {}, 'several-games'],
    ['an illegal move', '1. e4 Ke7 *', {}, 'illegal-move'],
    ['an endless game', { moves: Array(1251).fill(['Nf3', 'Nf6', 'Ng1', 'Ng8']).flat() }, {}, 'game-too-long'],
    ['a number', 7, {}, 'invalid-option'],
    ['a misspelt option', FOOL, { node: 5 }, 'invalid-option'],
    ['no nodes', FOOL, { nodes: 0 }, 'invalid-option'],
  ])('refuses %s', async ([, input, options, code]) => {
    await expect(review(input, options)).rejects.toMatchObject({ code });
  });
});

describe('bughouse', () => {
  test.for([
    ['a', 'toBeGreaterThan'],
    ['b', 'toBeLessThan'],
  ])("White's mate on board %s counts for the right team", async ([board, compare]) => {
    const match = await BughouseGame.create();
    for (const move of ['e4', 'e5', 'Qh5', 'Ke7', 'Qxe5#']) match.play(board, move);
    const { moves, pgn } = await review(match, QUICK);
    for (const { winChance } of moves.slice(3)) expect(winChance)[compare](0.5);
    expect(moves[3]).toMatchObject({ number: 2, color: 'black', san: 'Ke7', judgement: null });
    const [written] = await Array.fromAsync(readBpgn(pgn));
    expect(written.moves[3].eval).toEqual(moves[3].score);
  });
});

describe('reviewGames', () => {
  test('keeps the order of the file, goes on past a bad game, and agrees with review', async () => {
    const games = [SCHOLAR, '1. e4 Ke7 *', '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 *', FOOL, '1A. e4 1B. d4 *'];
    const results = await Array.fromAsync(reviewGames(games.join('\n\n'), { ...QUICK, concurrency: 2 }));
    expect(results[1].error.code).toBe('illegal-move');
    for (const index of [0, 2, 3, 4]) expect(results[index]).toEqual(await review(games[index], QUICK));
  });

  test('yields a game while its source is silent, and can be cancelled then', async () => {
    async function* source() {
      yield `${FOOL}\n\n[Event "Next"]\n`;
      await new Promise(() => {});
    }
    const stop = new AbortController();
    const results = reviewGames(source(), { ...QUICK, signal: stop.signal });
    expect((await results.next()).value.result).toBe('0-1');
    const next = results.next();
    stop.abort(new Error('enough'));
    await expect(next).rejects.toThrow('enough');
  });
});

test('the graph marks each error, and names stay text', async () => {
  const result = await review(`[White "<script>&\\""]\n\n${SCHOLAR}`, QUICK);
  const svg = reviewGraph(result);
  expect(svg).not.toContain('<script');
  expect(svg).toContain('&#60;script&#62;&#38;&#34;');
  expect(svg.match(/<circle[^>]*><title>/g)).toHaveLength(result.moves.filter(({ judgement }) => judgement).length);
  expect(svg).toContain('3... Nf6?? #1');
  expect(reviewGraph(await review('[Event "Empty"]\n\n*', QUICK))).not.toContain('NaN');
});
