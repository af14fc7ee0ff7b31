import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game, TandemError, writePgn } from '../../js/index.ts';
import { readShelf, treeFromFen } from '../../js/web/analyse/shelf.ts';
import { Study } from '../../js/web/analyse/study.ts';
import { en } from '../../js/web/words/en.ts';

const read = async (source) => (await readShelf(source, 'en', en)).records[0];

/** Every sequence of moves in a tree. */
const pathsOf = (line, before = '') =>
  line.length === 0
    ? []
    : [
        `${before} ${line[0].uci}`,
        ...pathsOf(line.slice(1), `${before} ${line[0].uci}`),
        ...(line[0].variations ?? []).flatMap((variation) => pathsOf(variation, before)),
      ];

test('any edits leave the lines that a plain set would hold, in a tree that PGN and a route bring back', async () => {
  const edits = fc.array(fc.constantFrom(0, 1, 2, 0, 1, 2, 'back', 'back', 'back', 'promote', 'cut'), {
    size: 'medium',
  });
  const property = fc.property(edits, async (steps) => {
    const study = new Study(await treeFromFen());
    const here = () =>
      study
        .path()
        .map(({ uci }) => ` ${uci}`)
        .join('');
    let expected = new Set();
    for (const step of steps) {
      if (typeof step === 'number') {
        const { san, uci } = (await Game.create({ moves: study.path() })).legalMoves()[step];
        expected.add(`${here()} ${uci}`);
        study.play({ san, uci });
      } else if (step === 'back') study.current = study.previous();
      else if (study.current) {
        if (step === 'cut') expected = new Set([...expected].filter((path) => !path.startsWith(here())));
        study[step]();
      }
    }
    const copy = await read(writePgn(study.tree));
    expect(pathsOf(copy.moves).sort()).toEqual([...expected].sort());
    expect(new Study(copy, study.route()).path().map(({ uci }) => uci)).toEqual(study.path().map(({ uci }) => uci));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

const KINGS = 'k7/8/8/8/8/8/P7/K7';

test.for([
  [`\ufeff${KINGS} w - -\r\n`, 'chess'],
  [`fen ${KINGS} w - - 0 1`, 'chess'],
  [new Blob([Buffer.from(`\ufeff${KINGS} w - - 0 1`, 'utf16le')]), 'chess'],
  [`${KINGS}[Nq] w - - 0 1`, 'crazyhouse'],
  [`${KINGS}/Nq w - - 0 1`, 'crazyhouse'],
  ['bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1', 'chess960'],
  ['bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1', 'chess960'],
  ['r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1', 'chess'],
  [`${KINGS}[] w - - 0 1 | ${KINGS}[] w - - 0 1`, 'bughouse'],
  [`${KINGS}/ w - - 180 180 | ${KINGS}/ w - - 180 180`, 'bughouse'],
  ['1A. e4 1B. d4', 'bughouse'],
  [`[FEN "${KINGS} w - - 0 1"] 1. a4`, 'chess'],
])('%s opens as %s', async ([source, variant]) => {
  expect((await read(source)).variant).toBe(variant);
});

test('a long file is cut, and a huge one refused', async () => {
  const shelf = await readShelf('1. e4 *\n\n'.repeat(5000), 'en', en);
  expect([shelf.records.length, shelf.isCut]).toEqual([500, true]);
  await expect(read(' '.repeat(21 * 2 ** 20))).rejects.toThrow('up to 20 MB');
});

test('any text gives a game or a typed error', async () => {
  const word = fc.constantFrom(KINGS, '8/8/', ' w - - ', '|', '[', '"', '1.', '1A.', 'e4', ' ', '\n', '\0', '*');
  const property = fc.property(fc.array(word), async (words) => {
    const outcome = await readShelf(words.join(''), 'en', en).catch((error) => error);
    expect(outcome instanceof TandemError || outcome.records.some(({ startFen }) => startFen)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
