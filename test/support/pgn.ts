import { readPgn } from '../../js/notation/pgn-read.ts';

export async function readAll(source, options, read = readPgn) {
  return Array.fromAsync(read(source, options));
}

/** The one game in `source`; throws if it is refused or there are more. */
export async function readOne(source, options, read = readPgn) {
  const games = await readAll(source, options, read);
  if (games[0]?.error) throw games[0].error;
  if (games.length !== 1) throw new Error(`Expected one game, not ${games.length}`);
  return games[0];
}

export const sansOf = (game) => game.moves.map((move) => move.san).join(' ');

/** Errors are compared by their message, which includes the place. */
export const comparable = (games) => games.map((game) => game.error?.message ?? game);

export function* inPieces(text, length) {
  for (let start = 0; start < text.length; start += length) yield text.slice(start, start + length);
}
