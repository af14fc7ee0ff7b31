import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MoveError } from '../../js/notation/errors.ts';
import { START_FEN } from '../../js/notation/fen.ts';
import { makeSan, parseMove } from '../../js/notation/san.ts';
import { makeUciMove } from '../../js/notation/uci-move.ts';
import { positionOf } from '../support/positions.ts';

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const PROMOTES = '7k/4P3/8/8/8/8/8/K7 w - - 0 1';
const KNIGHT_TAKES = '8/3k4/8/4p3/8/5N2/8/K7 w - - 0 1';
const EN_PASSANT = 'rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6';
const HANDS = '4k3/8/8/8/8/8/8/4K3[RBNP] w - - 0 1';
const QUEENS = '8/7k/8/8/Q7/8/8/Q2Q3K w - - 0 1';

const at = (fen) => positionOf(fen, fen.includes('[') ? 'crazyhouse' : 'chess');
const read = (fen, text, language) => makeUciMove(parseMove(at(fen), text, language), false);

describe('writing', () => {
  test.for([
    [KNIGHT_TAKES, 'f3e5', 'Nxe5+ Cxe5+ К:e5+ ♘xe5+'],
    [PROMOTES, 'e7e8q', 'e8=Q+ e8=D+ e8Ф+ e8=♕+'],
    [CASTLES, 'e1g1', 'O-O 0-0 0-0 O-O'],
    [CASTLES, 'e1c1', 'O-O-O 0-0-0 0-0-0 O-O-O'],
    [CASTLES, 'e1d1', 'Kd1 Rd1 Крd1 ♔d1'],
    [EN_PASSANT, 'd5e6', 'dxe6 dxe6 d:e6 dxe6'],
    [HANDS, 'P@e4', 'P@e4 P@e4 П@e4 ♙@e4'],
    [HANDS, 'B@e4', 'B@e4 N@e4 С@e4 ♗@e4'],
    [QUEENS, 'a1d4', 'Qa1d4 Da1d4 Фa1d4 ♕a1d4'],
    [QUEENS, 'a4d4', 'Q4d4 D4d4 Ф4d4 ♕4d4'],
    [QUEENS, 'd1d4', 'Qdd4 Ddd4 Фdd4 ♕dd4'],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'a1a8', 'Ra8# Ta8# Лa8# ♖a8#'],
  ])('%s %s', ([fen, uci, expected]) => {
    const languages = ['en', 'ro', 'ru', 'figurine'];
    const texts = languages.map((language) => makeSan(at(fen), parseMove(at(fen), uci), language));
    expect(texts.join(' ')).toBe(expected);
    expect(texts.map((text, index) => read(fen, text, languages[index]))).toEqual(texts.map(() => uci));
  });

  test('a pinned rival needs no disambiguation', () => {
    const position = at('rnbqk2r/p1pp1ppp/1p2pn2/8/1bPP4/2N1P3/PP3PPP/R1BQKBNR w KQkq - 0 5');
    const move = parseMove(position, 'Nge2');
    expect([makeUciMove(move, false), makeSan(position, move)]).toEqual(['g1e2', 'Ne2']);
  });
});

describe('reading', () => {
  test.for([
    [START_FEN, 'g1f3', 'en', ['Ng1f3', 'Ng1-f3', 'g1–f3', 'Ngf3', 'N1f3', 'Nxf3', 'Nf3+', 'Nf3#!?', ' nf3 ', '♞f3']],
    [START_FEN, 'e2e4', 'ru', ['e2-e4', 'e2e4', 'е4', 'е2—е4', '♙e4']],
    [CASTLES, 'e1e2', 'ru', ['Кре2', 'Kpe2', 'Кpe2']],
    [KNIGHT_TAKES, 'f3e5', 'ro', ['Ce5', 'C:e5', 'C×e5', '♘e5']],
    [PROMOTES, 'e7e8n', 'en', ['e8N', 'e8=n', 'e8(N)', 'e8/N', 'e7-e8=N', 'e7e8N']],
    [PROMOTES, 'e7e8n', 'ro', ['e7e8n', 'e8=C']],
    [PROMOTES, 'e7e8b', 'ro', ['e7e8b', 'e8=N']],
    [CASTLES, 'e1g1', 'en', ['0-0', 'O–O', 'o-o', 'OO', 'О-О', 'e1h1', 'Ke1-g1', 'O-O+']],
    [EN_PASSANT, 'd5e6', 'en', ['de6', 'dxe6 e.p.', 'dxe6ep', 'd5xe6', 'xe6']],
    [HANDS, 'P@e4', 'en', ['@e4', 'p@e4']],
    [HANDS, 'R@e4', 'ro', ['T@e4', 'R@e4']],
    ['r4rk1/4nqpp/1p1p4/2pPpp2/bPP1P3/R1B1NQ2/P4PPP/1R4K1 w - - 0 28', 'b4c5', 'en', ['bxc5']],
    ['4k1Kr/8/8/8/8/8/8/8 w k - 0 1', 'g8h8', 'en', ['Kxh8', 'g8h8']],
  ])('%s %s in %s', ([fen, uci, language, texts]) => {
    for (const text of texts) expect(read(fen, text, language), text).toBe(uci);
  });

  test.for([
    [START_FEN, 'e3e4', 'there is no piece on e3'],
    [START_FEN, 'e7e5', "it is White's turn, and the pawn on e7 is Black's"],
    [START_FEN, 'e5', 'a pawn cannot move from e2 to e5'],
    [START_FEN, 'Nd4', "no knight of White's can move to d4"],
    [START_FEN, 'exd3', 'a pawn moves diagonally only to capture, and it can capture nothing on d3'],
    [START_FEN, 'Bc4', 'the bishop on f1 cannot jump over the pieces on its way to c4'],
    [START_FEN, 'Ne2', "White's own piece stands on e2"],
    [START_FEN, 'Ncf3', 'White has no knight on the c-file'],
    [START_FEN, 'N@f3', 'this variant has no drops'],
    [START_FEN, 'O-O', 'a piece stands in the way of castling'],
    [START_FEN, 'e4=Q', 'only a pawn that reaches the last rank is promoted'],
    ['4k3/8/8/8/8/4p3/4P3/4K3 w - - 0 1', 'e4', 'the pawn on e2 is blocked'],
    [HANDS, 'Q@e4', 'White has no queen in hand'],
    [HANDS, 'N@e8', 'a piece can be dropped only on an empty square, and e8 is taken'],
    [HANDS, '@a8', 'a pawn cannot be dropped on the first or last rank'],
    [HANDS, 'O-O', 'White has lost the right to castle on that side'],
    [HANDS, 'e4', 'White has no pawn on the e-file'],
    [CASTLES, 'Kg1', 'a king cannot move from e1 to g1'],
    ['k3r3/8/8/8/8/8/8/4K2R w K - 0 1', 'O-O', 'the king cannot castle out of check'],
    ['k4r2/8/8/8/8/8/8/4K2R w K - 0 1', 'O-O', 'the king would pass through check'],
    ['k5r1/8/8/8/8/8/8/4K2R w K - 0 1', 'e1g1', 'the king would be in check'],
    ['k4r2/8/8/8/8/8/8/4K2R w K - 0 1', 'Kf2', 'the king would be in check'],
    ['k3r3/8/8/8/8/8/8/4K2R w K - 0 1', 'Rh2', 'the king is in check, and this move does not answer it'],
    ['k3r3/8/8/8/8/8/4N3/N3K3 w - - 0 1', 'Nf4', 'the knight on e2 is pinned: the king would be in check'],
    [PROMOTES, 'e8', 'a pawn that reaches the last rank must be promoted: name a queen, rook, bishop or knight'],
    [PROMOTES, 'e8=K', 'a pawn is promoted to a queen, rook, bishop or knight'],
  ])('%s %s is refused: %s', ([fen, text, reason]) => {
    expect(() => read(fen, text)).toThrow(expect.objectContaining({ code: 'illegal-move', reason }));
  });

  test('the broken rule has a stable name', () => {
    for (const [text, fault] of [
      ['Ncf3', 'no-piece'],
      ['Bc4', 'no-jump'],
      ['O-O', 'castling-blocked'],
    ]) {
      expect(() => read(START_FEN, text)).toThrow(expect.objectContaining({ fault }));
    }
  });

  test('an ambiguous move is refused with the choices', () => {
    expect(() => read(QUEENS, 'Qad4')).toThrow('Ambiguous move "Qad4": it could be Qa1d4 or Q4d4');
  });

  test('the language is never guessed, and the error names the one that fits', () => {
    expect(() => read(START_FEN, 'Cf3')).toThrow('not English notation (it is a legal move in Romanian notation)');
    expect(() => read(START_FEN, 'Nf3', 'ro')).toThrow('(it is a legal move in English notation)');
    expect(() => read(START_FEN, 'Кf3')).toThrow('(it is a legal move in Russian notation)');
    expect([read(CASTLES, 'Rd1'), read(CASTLES, 'Rd1', 'ro')]).toEqual(['a1d1', 'e1d1']);
  });

  test('any text gives a legal move or a MoveError', async () => {
    const position = at('r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R[QPn] w KQkq d6 0 1');
    const text = fc.string({ unit: fc.constantFrom(...'abdeh1368KQRNPCxO0-=@+Кр♘ '), maxLength: 6 });
    const property = fc.property(text, fc.constantFrom('en', 'ro', 'ru'), (move, language) => {
      try {
        return position.isLegal(parseMove(position, move, language));
      } catch (error) {
        return error instanceof MoveError && !error.message.includes('undefined');
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 10_000 });
  });
});
