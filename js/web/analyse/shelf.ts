// Whatever is pasted or dropped, as a list of games.
import type { AnyRecord, BpgnMatch, Language, PgnGame, Variant } from '../../index.ts';
import { BughouseGame, Game, readAnyPgn, TandemError } from '../../index.ts';
import type { Words } from '../words/index.ts';

export type GameTree = PgnGame | BpgnMatch;

/** At least one of the records is a game. */
export interface Shelf {
  records: AnyRecord[];
  /** Whether the file had more. */
  isCut: boolean;
}

export const MOST_GAMES = 500;
const MOST_MEGABYTES = 20;
const HEAD_BYTES = 1000;
const FEN = /^(?:fen\s+)?["']?((?:[\w~]+\/){2}[^"']*)["']?$/is;
/** The same words in UTF-16 read as UTF-8 with these between them. */
const ENCODING_MARKS = /[\0\ufffd]/g;

/** Where the king and rook of each castling right stand in ordinary chess. */
const USUAL_SQUARES: Record<string, string[]> = { K: ['e1', 'h1'], Q: ['e1', 'a1'], k: ['e8', 'h8'], q: ['e8', 'a8'] };

async function variantOf(fen?: string): Promise<Variant> {
  const [placement] = fen?.split(/\s/) ?? [''];
  if (placement.includes('[') || placement.split('/').length > 8) return 'crazyhouse';
  const game = await Game.create({ fen });
  const isUsual = (right: string): boolean =>
    right === '-' || USUAL_SQUARES[right]?.map((square) => game.pieceAt(square)?.role).join() === 'king,rook';
  return [...game.fen().split(' ')[2]].every(isUsual) ? 'chess' : 'chess960';
}

/** With no variant named, the FEN tells. */
export async function treeFromFen(fen?: string, variant?: Variant | 'bughouse'): Promise<GameTree> {
  if (variant === 'bughouse' || fen?.includes('|')) return (await BughouseGame.create({ fen })).toBpgn();
  const game = await Game.create({ fen, variant: variant ?? (await variantOf(fen)) });
  return { ...game.toPgn(), result: '*' };
}

export async function readShelf(source: string | Blob, language: Language, words: Words): Promise<Shelf> {
  const file = new Blob([source]);
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new TandemError('pgn-limit', words.tooLarge(MOST_MEGABYTES));
  const head = (await file.slice(0, HEAD_BYTES).text()).replace(ENCODING_MARKS, '').trim();
  const fen = FEN.exec(head)?.[1];
  if (fen) return { records: [await treeFromFen(fen)], isCut: false };

  const records: AnyRecord[] = [];
  for await (const record of readAnyPgn(file.stream(), { language })) {
    if (records.push(record) > MOST_GAMES) break;
  }
  const shelf = { records: records.slice(0, MOST_GAMES), isCut: records.length > MOST_GAMES };
  if (shelf.records.some(({ error }) => !error)) return shelf;
  throw records[0]?.error ?? new TandemError('invalid-pgn', words.nothingToLoad);
}
