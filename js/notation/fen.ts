import {
  BLACK,
  backRankOf,
  type ColorCode,
  fileOf,
  KING,
  makePiece,
  makeSquare,
  NO_PIECE,
  NO_SQUARE,
  PAWN,
  PIECE_CODES,
  type PieceCode,
  QUEEN,
  ROOK,
  rankOf,
  roleOf,
  type SquareCode,
  WHITE,
} from '../core/board.ts';
import { PositionError, quote } from '../core/errors.ts';
import type { Setup } from '../core/setup.ts';
import { FILE_NAMES, parsePieceLetter, parseSquare, pieceLetter, squareName } from './letters.ts';
import { plainDashes } from './text.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const MAX_FEN_LENGTH = 1000;
const MAX_COUNTER = 1_000_000;

function refuse(reason: string): never {
  throw new PositionError('invalid-fen', `Invalid FEN: ${reason}`);
}

function parseRanks(ranks: string[]): Pick<Setup, 'board' | 'promoted'> {
  if (ranks.length !== 8) refuse(`the board has ${ranks.length} ranks, not 8`);
  const board = new Array<PieceCode>(64).fill(NO_PIECE);
  const promoted: SquareCode[] = [];
  ranks.forEach((text, row) => {
    const rank = 7 - row;
    let file = 0;
    let lastPiece: SquareCode | undefined;
    for (const symbol of text) {
      if (symbol >= '1' && symbol <= '8') {
        file += Number(symbol);
        lastPiece = undefined;
      } else if (symbol === '~') {
        promoted.push(lastPiece ?? refuse(`"~" on rank ${rank + 1} does not follow a piece`));
      } else {
        lastPiece = makeSquare(file++, rank);
        board[lastPiece] = parsePieceLetter(symbol) ?? refuse(`${quote(symbol)} on rank ${rank + 1} is not a piece`);
      }
    }
    if (file !== 8) refuse(`rank ${rank + 1} has ${file} squares, not 8`);
  });
  return { board, promoted };
}

function parseHands(text: string): number[] {
  const hands = new Array<number>(PIECE_CODES).fill(0);
  for (const letter of text === '-' ? '' : text) {
    const piece = parsePieceLetter(letter);
    if (piece === undefined || roleOf(piece) === KING) refuse(`${quote(letter)} cannot be in a hand`);
    hands[piece]++;
  }
  return hands;
}

/** Hands come in brackets or as a ninth rank. */
function parsePlacement(field: string): Pick<Setup, 'board' | 'promoted' | 'hands'> {
  const [, placement = field, bracketed] = /^([^[]*)\[(.*)\]$/.exec(field) ?? [];
  const ranks = placement.split('/');
  const hands = bracketed ?? (ranks.length === 9 && !/\d/.test(ranks[8]) ? ranks.pop() : undefined);
  return { ...parseRanks(ranks), hands: hands === undefined ? undefined : parseHands(hands) };
}

function parseTurn(field: string): ColorCode {
  if (field !== 'w' && field !== 'b') refuse(`the side to move is ${quote(field)}, not "w" or "b"`);
  return field === 'w' ? WHITE : BLACK;
}

/** The rook that `K` or `Q` stands for: the first one met on the way from that corner to the king. */
function outermostRook(board: PieceCode[], color: ColorCode, kingside: boolean): SquareCode | undefined {
  for (let step = 0; step < 8; step++) {
    const square = makeSquare(kingside ? 7 - step : step, backRankOf(color));
    if (board[square] === makePiece(color, ROOK)) return square;
    if (board[square] === makePiece(color, KING)) break;
  }
  return undefined;
}

function parseCastling(field: string, board: PieceCode[]): SquareCode[] {
  if (field === '-') return [];
  if (!/^[KQA-Hkqa-h]+$/.test(field)) refuse(`${quote(field)} is not a set of castling rights`);
  return [...field].flatMap((symbol) => {
    const letter = symbol.toLowerCase();
    const color = symbol === letter ? BLACK : WHITE;
    if (letter === 'k' || letter === 'q') return outermostRook(board, color, letter === 'k') ?? [];
    return makeSquare(FILE_NAMES.indexOf(letter), backRankOf(color));
  });
}

function parseEnPassant(field: string): SquareCode {
  if (field === '-') return NO_SQUARE;
  return (field.length === 2 ? parseSquare(field) : undefined) ?? refuse(`${quote(field)} is not an en passant square`);
}

function parseCounter(field: string, name: string): number {
  if (!/^\d+$/.test(field) || Number(field) > MAX_COUNTER) {
    refuse(`the ${name} is ${quote(field)}, not a whole number up to ${MAX_COUNTER}`);
  }
  return Number(field);
}

/** Reads four to six fields. Whether the position is legal is for `Position.fromSetup` to say. */
export function parseFen(fen: string): Setup {
  if (typeof fen !== 'string') refuse(`expected a string, not ${typeof fen}`);
  if (fen.length > MAX_FEN_LENGTH) refuse(`it is longer than ${MAX_FEN_LENGTH} characters`);
  const fields = plainDashes(fen).match(/\S+/g) ?? [];
  if (fields.length < 4 || fields.length > 6) refuse(`expected 4 to 6 fields, but ${quote(fen)} has ${fields.length}`);
  const [placement, turn, castling, enPassant, halfmoves = '0', fullmoves = '1'] = fields as string[];
  const pieces = parsePlacement(placement);
  return {
    ...pieces,
    turn: parseTurn(turn),
    castlingRooks: parseCastling(castling, pieces.board),
    enPassant: parseEnPassant(enPassant),
    halfmoves: parseCounter(halfmoves, 'halfmove clock'),
    fullmoves: Math.max(1, parseCounter(fullmoves, 'move number')),
  };
}

function makeRank({ board, promoted }: Setup, rank: number): string {
  let text = '';
  let empty = 0;
  for (let square = makeSquare(0, rank); rankOf(square) === rank; square++) {
    if (board[square] === NO_PIECE) {
      empty++;
    } else {
      if (empty) text += empty;
      text += pieceLetter(board[square]);
      if (promoted.length && promoted.includes(square)) text += '~';
      empty = 0;
    }
  }
  return empty ? text + empty : text;
}

function makeHands(hands: number[]): string {
  let text = '';
  for (const color of [WHITE, BLACK] as const) {
    for (let role = QUEEN; role >= PAWN; role--) {
      text += pieceLetter(makePiece(color, role)).repeat(hands[makePiece(color, role)]);
    }
  }
  return `[${text}]`;
}

/** `KQkq`, with a file letter only for a rook that is not the outermost. */
function makeCastling({ board, castlingRooks }: Setup): string {
  let text = '';
  for (const color of [WHITE, BLACK] as const) {
    for (const rook of castlingRooks.filter((square) => rankOf(square) === backRankOf(color)).sort((a, b) => b - a)) {
      let letter = FILE_NAMES[fileOf(rook)];
      if (rook === outermostRook(board, color, true)) letter = 'k';
      if (rook === outermostRook(board, color, false)) letter = 'q';
      text += color === WHITE ? letter.toUpperCase() : letter;
    }
  }
  return text || '-';
}

export function makeFen(setup: Setup): string {
  const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => makeRank(setup, rank));
  return [
    ranks.join('/') + (setup.hands ? makeHands(setup.hands) : ''),
    setup.turn === WHITE ? 'w' : 'b',
    makeCastling(setup),
    setup.enPassant === NO_SQUARE ? '-' : squareName(setup.enPassant),
    setup.halfmoves,
    setup.fullmoves,
  ].join(' ');
}
