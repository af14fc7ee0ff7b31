import { fileOf, KING, roleOf } from '../core/board.ts';
import { AssetError, TandemError } from '../core/errors.ts';
import type { Variant } from '../core/variant.ts';
import { chess960Fen } from '../game/chess960.ts';
import { Game } from '../game/game.ts';
import { parseEpd } from '../notation/epd.ts';
import { parseFen } from '../notation/fen.ts';
import { readPgn } from '../notation/pgn-read.ts';
import { decodeText } from '../notation/text.ts';
import { checkInteger } from './check.ts';
import { MatchError } from './errors.ts';

/** Moves in SAN or UCI, from a FEN or else the usual start position. */
export interface Opening {
  fen?: string;
  moves?: readonly string[];
}

export interface OpeningOptions {
  variant?: Variant;
  /** Keeps only the first plies of each PGN game. */
  plies?: number;
}

const CHESS960_STARTS = 960;
const E_FILE = 4;
/** A line that begins with a tag or a numbered move. No line of EPD does. */
const PGN_LINE = /^[^\S\r\n]*(\[\s*\w+\s|1\s*\.\s*[a-hN])/m;

export function defaultOpenings(variant: Variant): Opening[] {
  if (variant !== 'chess960') return [{}];
  return Array.from({ length: CHESS960_STARTS }, (_, number) => ({ fen: chess960Fen(number) }));
}

function needsChess960(fen: string): boolean {
  const { board, castlingRooks } = parseFen(fen);
  return castlingRooks.some((rook) => fileOf(rook) % 7 !== 0 || roleOf(board[rook - fileOf(rook) + E_FILE]) !== KING);
}

/** Refused before the match, and not in its ten thousandth game. */
async function checkOpening(opening: Opening, variant: Variant, place: string): Promise<void> {
  let fault: string | undefined;
  try {
    if (typeof opening !== 'object' || !opening) throw new TandemError('invalid-opening', 'Expected { fen, moves }');
    const game = await Game.create({ variant, fen: opening.fen, moves: opening.moves });
    if (game.outcome()) fault = `The game is already over (${game.outcome()?.reason})`;
    else if (variant !== 'chess960' && needsChess960(game.startFen)) fault = 'Its castling needs the variant chess960';
  } catch (error) {
    if (!(error instanceof TandemError) || error instanceof AssetError) throw error;
    fault = error.message;
  }
  if (fault) throw new MatchError('invalid-openings', `${place}: ${fault}`);
}

export async function checkOpenings(openings: readonly Opening[], variant: Variant): Promise<void> {
  for (const [index, opening] of openings.entries()) await checkOpening(opening, variant, `Opening ${index + 1}`);
}

/** Reads a book in EPD or PGN, whichever it is, and throws for the first opening that cannot be played from. */
export async function readOpenings(book: string | Uint8Array, options: OpeningOptions = {}): Promise<Opening[]> {
  const { variant = 'chess', plies } = options;
  if (plies !== undefined) checkInteger('plies', plies, 0, Number.MAX_SAFE_INTEGER);
  const text = typeof book === 'string' ? book : decodeText(book);
  const openings: Opening[] = [];
  const add = async (opening: Opening, place: string): Promise<void> => {
    await checkOpening(opening, variant, place);
    openings.push(opening);
  };
  if (PGN_LINE.test(text)) {
    for await (const game of readPgn(text, { variant })) {
      if (game.error) throw game.error;
      await add(
        { fen: game.startFen, moves: game.moves.slice(0, plies).map(({ san }) => san) },
        `Game ${openings.length + 1}`,
      );
    }
  } else {
    for (const { fen, line } of parseEpd(text)) await add({ fen }, `Line ${line}`);
  }
  if (openings.length === 0) throw new MatchError('invalid-openings', 'There are no openings in it');
  return openings;
}
