import type { Variant } from '../core/variant.ts';
import { givenEntries, refuseValue } from '../engine/values.ts';
import { Game } from '../game/game.ts';
import { type AnyRecord, readAnyPgn } from '../notation/any-pgn.ts';
import type { ReadBpgnOptions } from '../notation/bpgn-read.ts';
import type { BpgnMatch } from '../notation/bpgn-types.ts';
import type { ReadPgnOptions } from '../notation/pgn-read.ts';
import type { PgnGame } from '../notation/pgn-types.ts';
import { ReviewError } from './errors.ts';

/** PGN or BPGN as text or bytes, a record read from either, a Game, a BughouseGame, or moves from a position. */
export type ReviewInput =
  | string
  | Uint8Array
  | AnyRecord
  | { toPgn(): PgnGame }
  | { toBpgn(): BpgnMatch }
  | { variant?: Variant; fen?: string; moves: readonly string[] };

export type ReadOptions = ReadPgnOptions & ReadBpgnOptions;

async function onlyGameIn(text: string | Uint8Array, options: ReadOptions): Promise<AnyRecord> {
  let found: AnyRecord | undefined;
  for await (const game of readAnyPgn(text, options)) {
    if (found) throw new ReviewError('several-games', 'The PGN has more than one game: use reviewGames() for that');
    found = game;
  }
  if (!found) throw new ReviewError('no-games', 'The PGN has no game');
  return found;
}

async function recordOf(input: ReviewInput, options: ReadOptions): Promise<AnyRecord> {
  if (typeof input === 'string' || input instanceof Uint8Array) return onlyGameIn(input, options);
  if (typeof input === 'object' && input !== null) {
    if ('toPgn' in input) return input.toPgn();
    if ('toBpgn' in input) return input.toBpgn();
    if ('tags' in input && (input.error || Array.isArray(input.moves))) return input;
    if ('moves' in input && Array.isArray(input.moves)) {
      const position = Object.fromEntries(givenEntries(input, ['variant', 'fen', 'moves']));
      const { variant, language, rulesUrl } = options;
      return (await Game.create({ variant, language, rulesUrl, ...position })).toPgn();
    }
  }
  return refuseValue('The game', 'PGN, a game from readPgn, a Game, or an object with moves', input);
}

export async function readGame(input: ReviewInput, options: ReadOptions): Promise<PgnGame | BpgnMatch> {
  const game = await recordOf(input, options);
  if (game.error) throw game.error;
  return game;
}
