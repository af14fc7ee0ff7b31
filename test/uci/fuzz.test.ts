import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { parseUci } from 'chessops/util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as examples from '../support/examples.ts';
import { positionOf, uciMovesOf } from '../support/positions.ts';
import { bestMovesIn, errorsIn, startSession } from '../support/uci.ts';

const FENS = [
  ...Object.values(examples).filter((example) => typeof example === 'string'),
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  'rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6 99 3',
  'r1bqk2r/ppp2ppp/2n5/2b1p3/2B5/5N2/PPPP1PPP/R1BQK2R[NPnp] w KQkq - 0 8',
];

/** Most edits swap one piece for another, which keeps the FEN readable and reaches positions that no game does. */
const edit = fc.tuple(
  fc.nat(),
  fc.oneof({ arbitrary: fc.constantFrom(...'pnbrqPNBRQ'), weight: 12 }, fc.constantFrom(...'kK18/~[] -é')),
);
const mutatedFen = fc.tuple(fc.constantFrom(...FENS), fc.array(edit, { maxLength: 6 })).map(([fen, edits]) => {
  const symbols = [...fen];
  const spots = [...fen.split(' ')[0].matchAll(/[pnbrq1]/gi)].map(({ index }) => index);
  for (const [spot, symbol] of edits) symbols[spots[spot % spots.length]] = symbol;
  return symbols.join('');
});

/** A message from V8 would mean that the engine was caught unawares. */
const UNPLANNED = /unreachable|out of bounds|undefined|is not a function|call stack|divide by zero/;

test.for(['chess', 'crazyhouse'])('any FEN gets a legal move or a reason, in %s', async (variant) => {
  const uci = startSession();
  uci.send(`setoption name UCI_Variant value ${variant}`);
  let searched = 0;
  const property = fc.property(mutatedFen, async (fen) => {
    const { move, errors } = await uci.search(`position fen ${fen}`, 'go nodes 1000');
    if (errors.length > 0) {
      expect([move, errors[0]]).toEqual(['(none)', expect.stringMatching(/Invalid FEN|Illegal position/)]);
      return;
    }
    searched++;
    const legal = uciMovesOf(positionOf(fen, variant));
    expect(legal.length > 0 ? legal : ['(none)']).toContain(move);
    const oracle = parseFen(fen).chain((setup) => Chess.fromSetup(setup));
    if (variant === 'chess' && oracle.isOk && legal.length > 0) expect(oracle.value.isLegal(parseUci(move))).toBe(true);
  });
  await fc.assert(property, { seed: 2, numRuns: 600 });
  expect(searched).toBeGreaterThan(150);
});

const WORDS = `depth nodes movetime mate wtime btime winc binc movestogo infinite ponder searchmoves startpos fen moves
  name value Hash MultiPV Seed UCI_Variant UCI_ShowWDL crazyhouse chess true e2e4 e7e5 N@f3 a7a8q 0 1 3 -1 1e9 NaN
  99999999999999999999 __proto__`.split(/\s+/);
const word = fc.oneof(
  { arbitrary: fc.constantFrom(...WORDS), weight: 9 },
  fc.stringMatching(/^[!-@]{1,4}$/),
  mutatedFen,
);
const command = fc.constantFrom(
  'go',
  'position',
  'setoption name',
  'stop',
  'ponderhit',
  'ucinewgame',
  'uci',
  'debug',
  '',
);
const line = fc.tuple(command, fc.array(word, { maxLength: 5 })).map(([first, rest]) => [first, ...rest].join(' '));

test('any lines get one bestmove for each go, and leave the engine working', async () => {
  const uci = startSession();
  const property = fc.property(fc.array(line, { maxLength: 12 }), async (lines) => {
    const output = await uci.ask(...lines, 'stop');
    expect(bestMovesIn(output)).toHaveLength(lines.filter((text) => text.startsWith('go')).length);
    expect(errorsIn(output).filter((error) => UNPLANNED.test(error))).toEqual([]);
    const { move } = await uci.search(
      'setoption name UCI_Variant value chess',
      `position fen ${examples.WHITE_MATES}`,
      'go depth 2',
    );
    expect(move).toBe('a1a8');
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});
