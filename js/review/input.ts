import type { PositionInput } from '../engine/types.ts';
import { givenEntries, refuseValue } from '../engine/values.ts';
import { Game } from '../game/game.ts';
import { type ReadPgnOptions, readPgn } from '../notation/pgn-read.ts';
import type { PgnFailure, PgnGame } from '../notation/pgn-types.ts';
import { ReviewError } from './errors.ts';

/** PGN as text or bytes, a game from `readPgn`, a Game, or a position with the moves played from it. */
export type ReviewInput = string | Uint8Array | PgnGame | PgnFailure | { toPgn(): PgnGame } | PositionInput;

async function onlyGameIn(text: string | Uint8Array, options: ReadPgnOptions): Promise<PgnGame | PgnFailure> {
  let found: PgnGame | PgnFailure | undefined;
  for await (const game of readPgn(text, options)) {
    if (found) throw new ReviewError('several-games', 'The PGN has more than one game: use reviewGames() for that');
    found = game;
  }
  if (!found) throw new ReviewError('no-games', 'The PGN has no game');
  return found;
}

async function treeOf(input: ReviewInput, options: ReadPgnOptions): Promise<PgnGame | PgnFailure> {
  if (typeof input === 'string' || input instanceof Uint8Array) return onlyGameIn(input, options);
  if (typeof input === 'object' && input !== null) {
    if ('toPgn' in input) return input.toPgn();
    if ('tags' in input && (input.error || Array.isArray(input.moves))) return input;
    if ('moves' in input && Array.isArray(input.moves)) {
      const position = Object.fromEntries(givenEntries(input, ['variant', 'fen', 'moves']));
      const { variant, language, rulesUrl } = options;
      return (await Game.create({ variant, language, rulesUrl, ...position })).toPgn();
    }
  }
  return refuseValue('The game', 'PGN, a game from readPgn, a Game, or an object with moves', input);
}

export async function readGame(input: ReviewInput, options: ReadPgnOptions): Promise<PgnGame> {
  const game = await treeOf(input, options);
  if (game.error) throw game.error;
  return game;
}
