import { fileOf, KING, roleOf } from '../core/board.ts';
import { AssetError, TandemError } from '../core/errors.ts';
import type { AnyVariant, Variant } from '../core/variant.ts';
import { refuseValue } from '../engine/values.ts';
import { BughouseGame } from '../game/bughouse-game.ts';
import type { BughouseOptions } from '../game/bughouse-options.ts';
import { chess960Fen } from '../game/chess960.ts';
import { Game } from '../game/game.ts';
import { parseEpd } from '../notation/epd.ts';
import { EpdError } from '../notation/errors.ts';
import { parseFen, START_FEN } from '../notation/fen.ts';
import { readPgn } from '../notation/pgn-read.ts';
import { decodeText } from '../notation/text.ts';
import { isTwoBoardFen } from '../notation/two-boards.ts';
import { checkInteger } from './check.ts';
import { MatchError } from './errors.ts';

/** Moves in SAN or UCI, from a FEN or else the usual start position. */
export interface Opening {
  fen?: string;
  /** In place of `fen`: a line of EPD, which is read when a game needs it. */
  epd?: string;
  moves?: readonly string[];
  /** For errors: "Line 12". */
  place?: string;
}

export interface OpeningOptions {
  variant?: AnyVariant;
  /** Keeps only the first plies of each PGN game. */
  plies?: number;
}

const CHESS960_STARTS = 960;
const E_FILE = 4;
/** A line that begins with a tag or a numbered move. No line of EPD does. */
const PGN_LINE = /^[^\S\r\n]*(\[\s*\w+\s|1\s*\.\s*[a-hN])/m;
/** Eight ranks and three more fields. A line that has them is left unread, since most of a large book is never played. */
const POSITION_SHAPE = /^(?:[\w~]+\/){7}\S+\s+[wb]\s+\S+\s+\S/;
const SECOND_BOARD = /\|\s*(?:[\w~]+\/){7}/;

export function defaultOpenings(variant: AnyVariant): Opening[] {
  if (variant !== 'chess960') return [{}];
  return Array.from({ length: CHESS960_STARTS }, (_, number) => ({ fen: chess960Fen(number) }));
}

function needsChess960(fen: string): boolean {
  const { board, castlingRooks } = parseFen(fen);
  // In bughouse, a king that has never moved is listed among them.
  const rooks = castlingRooks.filter((square) => roleOf(board[square]) !== KING);
  return rooks.some((rook) => fileOf(rook) % 7 !== 0 || roleOf(board[rook - fileOf(rook) + E_FILE]) !== KING);
}

function refusal(place: string | undefined, cause: Error): MatchError {
  const { message } = cause instanceof EpdError ? (cause.cause as Error) : cause;
  return new MatchError('invalid-openings', `${place} of the openings: ${message}`, { cause });
}

/** Throws a MatchError that says where the opening came from, unless it can be played from. */
async function setUp<Started extends Game | BughouseGame>(
  { fen, epd, place }: Opening,
  create: (fen: string | undefined) => Promise<Started>,
): Promise<Started> {
  try {
    const game = await create(epd === undefined ? fen : SECOND_BOARD.test(epd) ? epd : parseEpd(epd)[0]?.fen);
    const outcome = game.outcome();
    if (outcome) throw new TandemError('invalid-opening', `The game is already over (${outcome.reason})`);
    if (game.variant !== 'chess960' && game.startFen.split('|').some(needsChess960))
      throw new TandemError('invalid-opening', 'Its castling needs the variant chess960');
    return game;
  } catch (error) {
    throw error instanceof TandemError && !(error instanceof AssetError) ? refusal(place, error) : error;
  }
}

export function startGame(opening: Opening, variant: Variant): Promise<Game> {
  return setUp(opening, (fen) => Game.create({ variant, fen, moves: opening.moves }));
}

/** A position or move that names no board is put on both, which favours neither team. */
export function startBughouse(opening: Opening, options: BughouseOptions): Promise<BughouseGame> {
  const moves = opening.moves?.flatMap((move) => (/^[12]/.test(move) ? move : [`1${move}`, `2${move}`]));
  return setUp(opening, (fen = START_FEN) =>
    BughouseGame.create({ ...options, fen: isTwoBoardFen(fen) ? fen : `${fen} | ${fen}`, moves }),
  );
}

function epdOpenings(text: string): Opening[] {
  const openings: Opening[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const opening = { epd: line.trim(), place: `Line ${index + 1}` };
    try {
      if (POSITION_SHAPE.test(opening.epd) || parseEpd(line).length > 0) openings.push(opening);
    } catch (error) {
      throw error instanceof EpdError ? refusal(opening.place, error) : error;
    }
  });
  return openings;
}

async function pgnOpenings(text: string, { variant = 'chess', plies }: OpeningOptions): Promise<Opening[]> {
  const openings: Opening[] = [];
  for await (const game of readPgn(text, { variant: variant === 'bughouse' ? 'chess' : variant })) {
    const place = `Game ${openings.length + 1}`;
    if (game.error) throw refusal(place, game.error);
    openings.push({ fen: game.startFen, moves: game.moves.slice(0, plies).map(({ san }) => san), place });
  }
  return openings;
}

/** Reads a book in EPD or PGN, whichever it is. Whether its openings can be played from is for the match to say. */
export async function readOpenings(book: string | Uint8Array, options: OpeningOptions = {}): Promise<Opening[]> {
  if (typeof book !== 'string' && !(book instanceof Uint8Array)) refuseValue('The book', 'text or bytes', book);
  if (options.plies !== undefined) checkInteger('plies', options.plies, 0, Number.MAX_SAFE_INTEGER);
  const text = typeof book === 'string' ? book : decodeText(book);
  const openings = PGN_LINE.test(text) ? await pgnOpenings(text, options) : epdOpenings(text);
  if (openings.length === 0) throw new MatchError('invalid-openings', 'The book has no openings in it');
  return openings;
}
