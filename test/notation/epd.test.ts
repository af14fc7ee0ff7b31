import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEpd } from '../../js/notation/epd.ts';
import { EpdError } from '../../js/notation/errors.ts';
import { corpus, readCorpus } from '../support/corpus.ts';

const FIELDS = '4k3/8/8/8/8/8/8/4K2R w K -';

test.for([
  [FIELDS, '0 1', {}],
  [`${FIELDS} 3 7;`, '3 7', {}],
  [`${FIELDS};`, '0 1', {}],
  [`${FIELDS} bm O-O Rh8+; id "a; b";`, '0 1', { bm: ['O-O', 'Rh8+'], id: ['a; b'] }],
  [`${FIELDS}\t5 9 am Kd1;id “x y”`, '5 9', { am: ['Kd1'], id: ['x y'] }],
  [`${FIELDS} hmvc 4; fmvn 20;`, '4 20', { hmvc: ['4'], fmvn: ['20'] }],
  [`${FIELDS} 0 1 ;D1 15 ;D2 66`, '0 1', { D1: ['15'], D2: ['66'] }],
])('reads %s', ([text, counters, operations]) => {
  expect(parseEpd(`\ufeff# suite\r\n\r\n  ${text} \r\n`)).toEqual([
    { line: 3, fen: `${FIELDS} ${counters}`, operations: new Map(Object.entries(operations)) },
  ]);
});

test.for([
  ['4k3/8 w - -', 'Line 2: Invalid FEN: the board has 2 ranks'],
  ['hello', 'Line 2: Invalid FEN: expected 4 to 6 fields'],
  [`${FIELDS} id "open`, 'Line 2: A quotation mark is never closed'],
  [`${FIELDS} -1 5`, '"-1" is neither a counter nor an operation'],
  [`${FIELDS} 0 1 ${FIELDS} 0 1`, 'is neither a counter nor an operation'],
  [`${FIELDS} hmvc x;`, 'the halfmove clock is "x"'],
])('refuses %s', ([text, message]) => {
  expect(() => parseEpd(`${FIELDS}\n${text}`)).toThrow(message);
});

test('any operations give a record or an EpdError', async () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'bm 1";-\n') }), (tail) => {
    try {
      return parseEpd(`${FIELDS} ${tail}`)[0].fen.startsWith(FIELDS);
    } catch (error) {
      return error instanceof EpdError;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.skipIf(!corpus).for([
  ['epd/STS1-STS15_LAN_v3.epd', 1500],
  ['epd/mates2000.epd', 2000],
  ['epd/wac.epd', 300],
  ['books/crazyhouse.epd', 1260],
  ['books/FRC_openings.epd', 960],
])('reads all of %s', ([file, size]) => {
  expect(parseEpd(readCorpus(file))).toHaveLength(size);
});
