import { quote, TandemError } from '../core/errors.ts';
import { oneOf } from '../core/options.ts';
import { VARIANTS, type Variant } from '../core/variant.ts';
import type { Rules } from '../wasm/rules.ts';
import { isBpgn } from './bpgn-labels.ts';
import { PgnError, type Place } from './errors.ts';
import { makeFen } from './fen.ts';
import type { Language } from './languages.ts';
import { moveDescriber } from './move-info.ts';
import type { Header, MovetextReader } from './pgn-splitter.ts';
import { atTag, type ReadOptions, readRecords } from './pgn-stream.ts';
import { parseVariantTag } from './pgn-tags.ts';
import { TreeBuilder } from './pgn-tree.ts';
import type { PgnFailure, PgnGame, PgnResult } from './pgn-types.ts';
import type { Word } from './pgn-words.ts';
import { startFrom } from './start.ts';
import type { TextSource } from './text.ts';

export interface ReadPgnOptions extends ReadOptions {
  /** The variant of games that have no Variant tag. */
  variant?: Variant;
}

function variantOf(header: Header, fallback: Variant): Variant {
  if (isBpgn(header))
    throw new TandemError('unsupported-variant', 'This is a bughouse match in BPGN, not a game on one board');
  const { tags, places } = header;
  const variant = /^\s*\??\s*$/.test(tags.Variant ?? '') ? fallback : parseVariantTag(tags.Variant);
  if (variant) return variant;
  const cause = `The variant ${quote(tags.Variant)} is not supported: only chess, Chess960, crazyhouse and bughouse are`;
  throw new PgnError('unsupported-variant', cause, places.Variant as Place);
}

export class GameReader extends TreeBuilder implements MovetextReader<PgnGame> {
  private readonly tags: Record<string, string>;
  private readonly variant: Variant;
  private readonly startFen: string;

  constructor(header: Header, rules: Rules, language: Language, fallback: Variant) {
    const variant = variantOf(header, fallback);
    const start = atTag(header, 'FEN', () => startFrom(rules, variant, header.tags.FEN || undefined));
    super(start.position, language, moveDescriber('en', variant));
    this.tags = header.tags;
    this.variant = variant;
    this.startFen = start.fen;
    for (const comment of header.comments) this.comment(comment);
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
export function readPgn(source: TextSource, options: ReadPgnOptions = {}): AsyncGenerator<PgnGame | PgnFailure, void> {
  const fallback = oneOf('variant', options.variant ?? 'chess', VARIANTS);
  return readRecords(source, options, (header, rules, language) => new GameReader(header, rules, language, fallback));
}
