import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPgn } from '../../js/notation/pgn-read.ts';
import { writePgn } from '../../js/notation/pgn-write.ts';
import { withCode } from '../support/games.ts';
import { comparable, inPieces, readAll, readOne, sansOf } from '../support/pgn.ts';

const GOOD = '[Event "Next"]\n\n1. d4 d5 *\n';
const SAMPLE = `[Event "Café"]
[White "Réti"]
[Result "1/2-1/2"]

{Before
the moves} 1. e4 {[%eval -0.3,20] [%clk 0:03:00]} e5 (1... c5 ; Sicilian
2. Nf3) 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O +- 1/2-1/2

[Event "Second"]
[FEN "k7/8/8/8/8/8/8/4K2R w K - 0 1"]

1. Rh8+ 1-0
`;

describe('movetext', () => {
  test.for([
    ['1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0 *', 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O'],
    ['1. e4 e5 2. Nf3 +/= Nc6 = *', 'e4 e5 Nf3 Nc6'],
    ['1.e4 1...e5 2 Nf3 2. ... Nc6 3.Bb5 3…a6*', 'e4 e5 Nf3 Nc6 Bb5 a6'],
    ['e2e4 e7-e5 ♘f3\u00a0Nb8c6', 'e4 e5 Nf3 Nc6'],
    ['1. e4 a6 2. e5 d5 3. exd6 e.p. *', 'e4 a6 e5 d5 exd6'],
    ['% escaped\n1. e4\n% 1-0\ne5 *\x1a', 'e4 e5'],
    ['[variant "CRAZYHOUSE"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 *', 'e4 d5 exd5 Qxd5 P@e4'],
    ['[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 3. @e4 *', 'e4 d5 exd5 Qxd5 P@e4'],
    [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)}e4 *`, `${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)}e4`],
    ['[Event "No moves"]', ''],
  ])('%j', async ([text, sans]) => {
    expect(sansOf(await readOne(text))).toBe(sans);
  });

  test('becomes a tree', async () => {
    const game = await readOne('1. e4 e5 ({Or} $142 1... c5 2. Nf3 (2. c3 d5) d6) 2. Nf3?! $14 {note} Nc6+- *');
    expect(game.moves).toEqual([
      { san: 'e4', uci: 'e2e4' },
      {
        san: 'e5',
        uci: 'e7e5',
        variations: [
          [
            { san: 'c5', uci: 'c7c5', commentsBefore: ['Or'], nags: [142] },
            {
              san: 'Nf3',
              uci: 'g1f3',
              variations: [
                [
                  { san: 'c3', uci: 'c2c3' },
                  { san: 'd5', uci: 'd7d5' },
                ],
              ],
            },
            { san: 'd6', uci: 'd7d6' },
          ],
        ],
      },
      { san: 'Nf3', uci: 'g1f3', nags: [6, 14], comments: ['note'] },
      { san: 'Nc6', uci: 'b8c6', nags: [18] },
    ]);
    expect(game.fen).toBe('r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3');
  });

  test('has clocks and evaluations, and keeps other commands as text', async () => {
    const { moves } = await readOne('1. e4 { [%eval -0.29,20] [%clk 1:02:03.5] } e5 {a [%eval #-3] b [%csl Ge4]} *');
    expect(moves).toEqual([
      { san: 'e4', uci: 'e2e4', clock: 3_723_500, eval: { cp: -29, depth: 20 } },
      { san: 'e5', uci: 'e7e5', eval: { mate: -3 }, comments: ['a b [%csl Ge4]'] },
    ]);
  });

  test('can pass the turn in a variation', async () => {
    const { moves } = await readOne('1. e4 e5 (1... -- 2. e5 Z0 3. e6 (3. d4)) *');
    expect(sansOf({ moves: moves[1].variations[0] })).toBe('-- e5 -- e6');
  });

  test('is read in the language and variant asked for', async () => {
    const game = await readOne('1. e4 d5 2. e:d5 Ф:d5 3. П@e4 Крd7 *', { language: 'ru', variant: 'crazyhouse' });
    expect(sansOf(game)).toBe('e4 d5 exd5 Qxd5 P@e4 Kd7');
  });
});

describe('games', () => {
  test.for(['{note} [Event "A"] 1. e4 *', '[Event "A"]\n\n{note}\n\n1. e4 *'])(
    'keep the comment of %j',
    async (text) => {
      expect(await readOne(text)).toMatchObject({ tags: { Event: 'A' }, comments: ['note'] });
    },
  );

  test('keep a comment that follows their result', async () => {
    const [first, second] = await readAll(`1. e4 1-0 {resigns}\n${GOOD}`);
    expect([first.moves[0].comments, second.comments]).toEqual([['resigns'], undefined]);
  });

  test.for([
    ['1. e4 1-0 1. d4 ½–½ 1. c4', ['1-0', '1/2-1/2', '*']],
    ['[Result "0-1"] 1. e4 [Result "1-0"] 1. d4 *', ['0-1', '1-0']],
    ['1. e4 e5\n\n1. d4 d5', ['*', '*']],
    ['1. e4\n\n1... e5\n\n2. d4 (2. c4 1-0) 0-1', ['0-1']],
    ['[Event "A"]\n\n[Event "B"]\n\n[Result "1-0"]', ['*', '1-0']],
    [' \n{only a comment}\n', []],
    ['', []],
  ])('are told apart in %j', async ([text, results]) => {
    expect((await readAll(text)).map((game) => game.error ?? game.result)).toEqual(results);
  });

  test.for(['My games', '1. e4 e5 2. Ke3'])('without tags are read after %j', async (text) => {
    expect((await readAll(`${text}\n\n1. d4 d5`)).map((game) => game.error?.line ?? sansOf(game))).toEqual([
      1,
      'd4 d5',
    ]);
  });

  test('have their tags read as they are typed', async () => {
    const game = await readOne('[A "a \\"b\\" \\\\"][B "The "Big" Open"]\n[ C “c” ]\n[D "C:\\"]\n[constructor "x"] *');
    expect(game.tags).toEqual({ A: 'a "b" \\', B: 'The "Big" Open', C: 'c', D: 'C:\\', constructor: 'x' });
  });

  test('are yielded before the stream ends', async () => {
    async function* live() {
      yield `${GOOD}\n`;
      await new Promise(() => {});
    }
    expect(sansOf((await readPgn(live()).next()).value)).toBe('d4 d5');
  });
});

describe('a bad game gives its place and cause, and the next is read', () => {
  test.for([
    [
      '1. e4 e5\n2. Ke3 Nc6 1-0',
      'illegal-move',
      'Line 2, column 4: Illegal move "Ke3": a king cannot move from e1 to e3',
    ],
    ['1. e4 (1. e5) *', 'illegal-move', 'Line 1, column 11: Illegal move "e5"'],
    ['1. e4 -- *', 'illegal-move', 'passed only in a variation'],
    ['1. Cf3 *', 'invalid-move', 'it is a legal move in Romanian notation'],
    ['1. e4 $256 *', 'invalid-move', 'Line 1, column 7'],
    ['1. d4 a6 2. Nf3 a5 3. Nd2 *', 'ambiguous-move', 'it could be Nbd2 or Nfd2'],
    ['1. e4 {open\n', 'invalid-pgn', 'Line 1, column 7: The comment is never closed'],
    ['1. e4 (1. d4 1-0', 'invalid-pgn', 'Line 1, column 7: The variation is never closed'],
    ['1. e4 ) *', 'invalid-pgn', 'Line 1, column 7: ")" closes no variation'],
    ['(1. e4) *', 'invalid-pgn', 'A variation must follow the move that it replaces'],
    ['[Event "A"]\n[Site x]\n[Date "?"]\n\n1. e4 *', 'invalid-pgn', 'Line 2, column 1: "[Site x]" is not a tag'],
    ['[Event "A"][Site x][Date "?"]\n\n1. e4 *', 'invalid-pgn', 'Line 1, column 12: "[Site x]" is not a tag'],
    ['1. e4 [%clk 0:01:00] e5 *', 'invalid-pgn', 'is not a tag'],
    ['[Result "1-0"] 1. e4 0-1', 'invalid-pgn', 'The moves end in 0-1, but the Result tag says 1-0'],
    ['[Event "A"]\n[Variant "Atomic"] 1. e4 *', 'unsupported-variant', 'Line 2, column 1: The variant "Atomic"'],
    ['\n[FEN "8/8 w - -"] 1. e4 *', 'invalid-fen', 'Line 2, column 1: Invalid FEN'],
    ['[FEN "8/8/8/8/8/8/8/8 w - -"] *', 'illegal-position', 'White must have exactly one king'],
    [
      `1. e4 {${'x'.repeat(100_001)}} *`,
      'pgn-limit',
      'Line 1, column 7: The comment is longer than the limit of 100000',
    ],
    [`[Event "${'x'.repeat(100_000)}"]\n[Site "?"]\n1. e4 *`, 'pgn-limit', 'The tag is longer than the limit'],
    [`1. e4 ${'(e4 '.repeat(501)}`, 'pgn-limit', 'nested deeper than the limit of 500'],
    [`1. e4 ${`{${'x'.repeat(99_000)}}`.repeat(103)} *`, 'pgn-limit', 'The game is longer than the limit'],
  ])('case %#', async ([text, code, message]) => {
    const [bad, good, ...rest] = await readAll(`${text}\n${GOOD}1. c4 {closed} *`);
    expect(bad.error).toEqual(withCode(code));
    expect(bad.error.message).toContain(message);
    expect([good.tags, sansOf(good), rest.length]).toEqual([{ Event: 'Next' }, 'd4 d5', 1]);
  });

  test.for([
    ['1. e4 {', 'endless '],
    ['1. e4 ;', 'endless '],
    ['[Event "', 'endless '],
    ['1. e4 ', 'x'],
    ['1. e4 ', '(e4 '],
  ])('%j and %j for ever is refused without waiting for the end', async ([start, more]) => {
    function* endless() {
      for (yield start; ;) yield more.repeat(10);
    }
    expect((await readPgn(endless()).next()).value.error).toEqual(withCode('pgn-limit'));
  });
});

describe('the same games', () => {
  const bytes = Buffer.from(SAMPLE);

  test.for([
    ['with CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['with CR', SAMPLE.replaceAll('\n', '\r')],
    ['with a byte-order mark', Buffer.from(`\ufeff${SAMPLE}`)],
    ['joined with their byte-order marks', SAMPLE.replaceAll('[Event', '\ufeff[Event')],
    ['in Latin-1', Buffer.from(SAMPLE, 'latin1')],
    ['in UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['with typographic dashes', SAMPLE.replaceAll('-', '–')],
    ['with stray blank lines', SAMPLE.replaceAll('\n', ' \n\n')],
    ['without blank lines', SAMPLE.replaceAll('\n\n', '\n')],
    ['a character at a time', inPieces(SAMPLE.replaceAll('\n', '\r\n'), 1)],
    ['from a Node stream', Readable.from(inPieces(bytes, 3))],
    ['from a web stream', new Response(bytes).body],
    ['from a Blob', new Blob([bytes])],
    ['from an ArrayBuffer', Uint8Array.from(bytes).buffer],
  ])('%s', async ([, source]) => {
    const expected = await readAll(SAMPLE);
    expect(expected.map((game) => game.moves.length)).toEqual([8, 1]);
    expect(await readAll(source)).toEqual(expected);
  });
});

test('what is not text is refused', async () => {
  for (const source of [undefined, null, 5, {}, [5]]) await expect(readAll(source)).rejects.toThrow('Expected text');
});

test('any mangled file reads the same however it is cut up, and what is read survives being written', async () => {
  const insertion = fc.constantFrom(...'{}()[]";%$\\\n\r *.-1', '\n\n', '[Event "x"]', '1-0', '(a3)', '');
  const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(3), insertion), { maxLength: 4 });
  const property = fc.property(edits, fc.integer({ min: 1, max: 40 }), async (changes, length) => {
    const text = changes.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), SAMPLE);
    const games = await readAll(text);
    expect(comparable(await readAll(inPieces(text, length)))).toEqual(comparable(games));
    for (const game of games.filter(({ error }) => !error)) {
      expect({ ...(await readOne(writePgn(game))), tags: {} }).toEqual({ ...game, tags: {} });
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
