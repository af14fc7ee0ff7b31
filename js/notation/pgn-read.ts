import { PositionError, quote, TandemError } from '../core/errors.ts';
import { oneOf } from '../core/options.ts';
import { VARIANTS, type Variant } from '../core/variant.ts';
import { type Rules, sharedRules } from '../wasm/rules.ts';
import { PgnError, type Place } from './errors.ts';
import { makeFen } from './fen.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { moveDescriber } from './move-info.ts';
import { GameSplitter, type Header, type MovetextReader } from './pgn-splitter.ts';
import { parseVariantTag } from './pgn-tags.ts';
import { TreeBuilder } from './pgn-tree.ts';
import type { PgnFailure, PgnGame, PgnResult } from './pgn-types.ts';
import type { Word } from './pgn-words.ts';
import { type Start, startFrom } from './start.ts';
import { type TextSource, textChunks } from './text.ts';

export interface ReadPgnOptions {
  /** The notation of the moves. */
  language?: Language;
  /** The variant of games that have no Variant tag. */
  variant?: Variant;
  /** Where `rules.wasm` is, if not in the package. */
  rulesUrl?: URL;
}

function variantOf({ tags, places }: Header, fallback: Variant): Variant {
  if ('WhiteA' in tags)
    throw new TandemError('unsupported-variant', 'This is a bughouse match in BPGN, not a PGN game');
  const variant = /^\s*\??\s*$/.test(tags.Variant ?? '') ? fallback : parseVariantTag(tags.Variant);
  if (variant) return variant;
  const cause = `The variant ${quote(tags.Variant)} is not supported: only chess, Chess960 and crazyhouse are`;
  throw new PgnError('unsupported-variant', cause, places.Variant as Place);
}

function startOf(rules: Rules, variant: Variant, { tags, places }: Header): Start {
  try {
    return startFrom(rules, variant, tags.FEN || undefined);
  } catch (error) {
    throw error instanceof PositionError ? new PgnError(error.code, error.message, places.FEN as Place) : error;
  }
}

class GameReader extends TreeBuilder implements MovetextReader<PgnGame> {
  private readonly tags: Record<string, string>;
  private readonly variant: Variant;
  private readonly startFen: string;

  constructor({ tags, comments }: Header, variant: Variant, start: Start, language: Language) {
    super(start.position, language, moveDescriber('en', variant));
    this.tags = tags;
    this.variant = variant;
    this.startFen = start.fen;
    for (const comment of comments) this.comment(comment);
  }

  get isUnderWay(): boolean {
    return this.main.moves.length > 0 && this.main.position.fullmoves > 1;
  }

  word({ move, nags }: Word): void {
    if (move !== undefined) this.move(move);
    if (nags.length) this.nags(nags);
  }

  finish(result: PgnResult): PgnGame {
    const { moves, comments, position } = this.main;
    const { tags, variant, startFen } = this;
    const game: PgnGame = { tags, variant, startFen, moves, result, fen: makeFen(position.toSetup()) };
    if (comments.length) game.comments = comments;
    return game;
  }
}

/**
 * Yields each game of `source` as soon as it has arrived, with every move checked. A game that cannot be read is
 * yielded as `{ tags, error }`, and reading goes on with the next.
 */
export async function* readPgn(
  source: TextSource,
  options: ReadPgnOptions = {},
): AsyncGenerator<PgnGame | PgnFailure, void> {
  const language = oneOf('language', options.language ?? 'en', LANGUAGES);
  const fallback = oneOf('variant', options.variant ?? 'chess', VARIANTS);
  let rules: Rules;
  const splitter = new GameSplitter((header) => {
    const variant = variantOf(header, fallback);
    return new GameReader(header, variant, startOf(rules, variant, header), language);
  });
  for await (const chunk of textChunks(source)) {
    // Loaded only now: a Node stream that fails before anyone reads from it takes the process down.
    rules ??= await sharedRules(options.rulesUrl);
    for (const game of splitter.push(chunk)) yield game;
  }
  yield* splitter.push('', true);
}
