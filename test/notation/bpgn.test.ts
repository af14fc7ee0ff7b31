import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BughouseGame } from '../../js/game/bughouse-game.ts';
import { readAnyPgn } from '../../js/notation/any-pgn.ts';
import { readBpgn } from '../../js/notation/bpgn-read.ts';
import { writeBpgn } from '../../js/notation/bpgn-write.ts';
import { writePgn } from '../../js/notation/pgn-write.ts';
import { corpus, readCorpus } from '../support/corpus.ts';
import { comparable, inPieces, readAll, readOne } from '../support/pgn.ts';

const readMatch = (text, options) => readOne(text, options, readBpgn);
const readMatches = (text) => readAll(text, {}, readBpgn);
const replay = (match) => BughouseGame.create({ ...match, fen: match.startFen });

const SAMPLE = `[Event "Club"]
[WhiteA "Ana"][WhiteAElo "2000"]
[Result "0-1"]
{C: Round one}
1A. e4{118.5} 1a. d5 {117} 1B.d4!{119.25} 2A. exd5{110} {C:[%eval 1.5] 12} 1b. P@e4 {Ana resigns} 0-1
`;

test('moves are interleaved, with clocks and comments', async () => {
  const match = await readMatch(SAMPLE);
  expect(match).toMatchObject({
    tags: { WhiteAElo: '2000' },
    comments: ['Round one'],
    result: '0-1',
    rules: 'swedish',
  });
  expect(match.moves).toEqual([
    { board: 'a', san: 'e4', uci: 'e2e4', clock: 118_500 },
    { board: 'a', san: 'd5', uci: 'd7d5', clock: 117_000 },
    { board: 'b', san: 'd4', uci: 'd2d4', clock: 119_250, nags: [1] },
    { board: 'a', san: 'exd5', uci: 'e4d5', clock: 110_000, eval: { cp: 150 }, comments: ['12'] },
    { board: 'b', san: 'P@e4', uci: 'P@e4', comments: ['Ana resigns'] },
  ]);
  expect((await replay(match)).fen()).toBe(match.fen);
});

test('a BughouseGame is written with its rules and clocks', async () => {
  let time = 0;
  const game = await BughouseGame.create({
    rules: 'server',
    dropRestriction: 'no-mate',
    timeControl: '2+0',
    now: () => time,
  });
  for (const [board, move] of [
    ['a', 'e4'],
    ['b', 'd4'],
    ['a', 'e5'],
  ]) {
    time += 1500;
    game.play(board, move);
  }
  game.resign('b', 'black');
  const text = writeBpgn(game);
  expect(text).toContain('[TimeControl "120+0"]\n[Rules "server"]\n[DropRestriction "no-mate"]\n');
  expect(text).toContain('\n\n1A. e4{118.5} 1B. d4{117} 1a. e5{117} 0-1\n\n');
  expect(await readMatch(text)).toMatchObject(game.toBpgn());
  expect(() => writePgn(game.toBpgn())).toThrow('written by writeBpgn');
});

test('the rule set comes from its tag, or else from the options', async () => {
  const moves = '[FEN "1k6/8/8/8/8/8/8/4K3[R] w E - 0 9 | k7/8/8/8/8/8/8/K7[] w - - 0 1"] 9A. R@h1 9a. Kb7 10A. O-O *';
  expect((await readMatch(`[Rules "Swedish"] ${moves}`, { rules: 'server' })).moves).toHaveLength(3);
  await expect(readMatch(moves, { rules: 'server' })).rejects.toThrow('Illegal move "10A. O-O"');
});

test.for(['Setup', 'FEN'])('a BFEN in the %s tag is the start, and survives being written', async (tag) => {
  const bfen = '6rk/6pp/8/8/8/8/8/4K3/N w - - 45 60 | k7/8/8/8/8/8/8/K7/ b - - 12 170';
  const match = await readMatch(`[${tag} "${bfen}"] 17b. Kb8 31A. N@f7# 1-0`);
  expect(match.startFen).toBe('6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1 | k7/8/8/8/8/8/8/K7[] b - - 0 1');
  expect(await readMatch(writeBpgn(match))).toMatchObject({ ...match, tags: { SetUp: bfen } });
  expect(writeBpgn(await BughouseGame.create({ bfen }))).toContain(bfen);
});

test.for([
  ['FEN', '6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 9 | k7/8/8/8/8/8/8/K7[] b - - 0 1'],
  ['FEN', '6rk/6pp/8/8/8/8/8/4K3/N w - - | k7/8/8/8/8/8/8/K7/ b - -'],
  ['SetUp', '6rk/6pp/8/8/8/8/8/4K3/N w - - 45 60 | k7/8/8/8/8/8/8/K7/ b - - 12 170'],
])('a record of tags and moves alone keeps its rules, and its %s %s', async ([tag, start]) => {
  const tags = { [tag]: start, Rules: 'Server', DropRestriction: 'no-mate' };
  const match = await readMatch(writeBpgn({ tags, moves: [{ board: 'a', san: 'N@g6+' }] }));
  expect(match).toMatchObject({ rules: 'server', dropRestriction: 'no-mate', moves: [{ uci: 'N@g6' }] });
});

test('a last move that is repeated is played once, and reported', async () => {
  const match = await readMatch('1A. e4{9} 1B. d4{8} 1A. e4{7} {flag} 1-0');
  expect(match.moves.map(({ clock, comments }) => [clock, comments])).toEqual([
    [9000, undefined],
    [8000, ['flag']],
  ]);
  expect(match.warnings).toEqual(['The move 1A. e4 is recorded twice, and was played once']);
});

test.for([
  ['1A. e4 1b. e5 *', 'Line 1, column 12: Move 1B is missing before "1b. e5"'],
  ['1A. e4 1a. e5 3A. d4 *', 'Move 2A is missing'],
  ['1A. e4 1A. d4 *', '"1A. d4" is out of order: move 1a is due'],
  ['1A. e4 1A. e4 1a. e5 *', 'The move 1A. e4 is recorded twice, and the match goes on'],
  ['1A. P@e4 *', 'Illegal move "1A. P@e4": White has no pawn in hand'],
  ['1A. 1B. e4 *', 'Move 1A is missing after its number'],
  ['1A. e4 1a. *', 'Move 1a is missing after its number'],
  ['1. e4 *', '"e4" does not follow a number and board'],
  ['1A. e4 (1A. d4) *', 'Variations are not supported'],
  ['[Rules "club"] 1A. e4 *', 'Line 1, column 1: The rule set is "club"'],
  ['[FEN "8/8 w - -"] 1A. e4 *', 'Line 1, column 1: Invalid FEN'],
])('%s is refused, and the next match is read', async ([text, message]) => {
  const [bad, good] = await readMatches(`${text}\n${SAMPLE}`);
  expect([bad.error.message, good.moves.length]).toEqual([expect.stringContaining(message), 5]);
});

test.for([
  ['1B. e4 1b. e5 2B. Qh5 2b. Nc6 3B. Bc4 3b. Nf6 4B. Qxf7# 1-0', '0-1'],
  ['1B. e4 1b. e5 2B. Qh5 2b. Nc6 3B. Bc4 3b. Nf6 4B. Qxf7# 0-1', '0-1'],
  ['[WhiteB "Ana"] 1A. e4 {Ana forfeits on time} 0-1', '1-0'],
  ['[WhiteB "Ana"] 1A. e4 0-1', '0-1'],
])('in %s the result for the teams is %s', async ([text, teamResult]) => {
  const match = await readMatch(text);
  expect(match).toMatchObject({ result: text.slice(-3), teamResult });
  expect('warnings' in match).toBe(match.result !== teamResult);
});

test('readPgn says what a BPGN file is', async () => {
  for (const text of [SAMPLE, '1A. e4 *']) await expect(readOne(text)).rejects.toThrow('a bughouse match in BPGN');
});

test('readAnyPgn refuses an unknown variant, as readPgn does', () => {
  expect(() => readAnyPgn('1. e4 *', { variant: 'atomic' })).toThrow('The variant is "atomic", not one of');
});

test('any mangled match reads the same however it is cut up, and what is read survives being written', async () => {
  const insertion = fc.constantFrom(...'{}()[]";\n .12AaBb', 'C:', '{5}', '');
  const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(3), insertion), { maxLength: 3 });
  const property = fc.property(edits, fc.integer({ min: 1, max: 40 }), async (changes, length) => {
    const text = changes.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), SAMPLE);
    const matches = await readMatches(text);
    expect(comparable(await readMatches(inPieces(text, length)))).toEqual(comparable(matches));
    for (const match of matches.filter(({ error }) => !error)) {
      expect({ ...(await readMatch(writeBpgn(match))), tags: {} }).toEqual({ ...match, tags: {} });
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});

describe.skipIf(!corpus)('real files', () => {
  test.for([
    ['bugaboo-test', '1-0', '0-1'],
    ['bughousedb-1283326', '*', '*'],
    ['bughousedb-1934301', '1-0', '0-1'],
    ['bughousedb-1934461', '0-1', '1-0'],
    ['lwerdna-bugdb_2307758', '0-1', '0-1'],
    ['lwerdna-enpassant_14A', '0-1', '0-1'],
    ['lwerdna-immediate_resign', '1-0', '1-0'],
    ['lwerdna-repeated_move_on_time_forfeit', '0-1', '1-0'],
  ])('%s replays to %s, which is %s for the teams', async ([name, result, teamResult]) => {
    const text = readCorpus('bpgn', `${name}.bpgn`);
    const { warnings = [], ...match } = await readMatch(text, { rules: 'server' });
    const recorded = [...text.matchAll(/\d[AaBb]\. ([^\s{]+)/g)].map(([, san]) => san);
    const repeats = warnings.filter((warning) => warning.includes('twice')).length;
    expect(repeats).toBe(name.includes('repeated') ? 1 : 0);
    expect(match.moves.map(({ san }) => san)).toEqual(recorded.slice(0, recorded.length - repeats));
    expect(match).toMatchObject({ result, teamResult });
    const mate = text.includes('checkmated') ? { result: teamResult, reason: 'checkmate' } : null;
    expect((await replay(match)).outcome()).toEqual(mate);
    expect(await readMatch(writeBpgn(match))).toMatchObject(match);
  });

  test.for([
    ['lwerdna-534', 'Move 1B is missing before "1b. e5"'],
    ['lwerdna-nonexistent_pawn_drop_19A', 'Illegal move "19A. P@e7+": White has no pawn in hand'],
  ])('%s is refused: %s', async ([name, message]) => {
    await expect(readMatch(readCorpus('bpgn', `${name}.bpgn`))).rejects.toThrow(message);
  });
});
