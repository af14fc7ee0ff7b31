// Finds where games begin and end in a stream of tokens, and keeps a bad game from spoiling the next.
import { TandemError } from '../core/errors.ts';
import { PgnError, type PgnErrorCode, type Place } from './errors.ts';
import { MAX_GAME_LENGTH } from './pgn-limits.ts';
import { RULE_TAGS, tagName, tagValue } from './pgn-tags.ts';
import { Tokenizer, type TokenSink } from './pgn-tokens.ts';
import type { PgnFailure, PgnResult } from './pgn-types.ts';
import { parseResult, parseWord, type Word } from './pgn-words.ts';

/** What precedes the movetext of a game. */
export interface Header {
  tags: Record<string, string>;
  comments: string[];
  /** Where the tags that decide how to read the moves are. */
  places: Partial<Record<string, Place>>;
  /** The first word of the movetext, unless a plain move number came before it. */
  firstWord: string | undefined;
}

/** Makes a record of one game's movetext. It throws a TandemError for what it cannot read. */
export interface MovetextReader<Game> {
  /** Whether play is past the first move of each side. */
  readonly isUnderWay: boolean;
  word(word: Word): void;
  comment(text: string): void;
  openVariation(): void;
  closeVariation(): void;
  finish(result: PgnResult): Game;
}

class OpenGame<Game> implements Header {
  readonly tags: Header['tags'] = {};
  readonly comments: string[] = [];
  readonly places: Header['places'] = {};
  readonly offset: number;
  firstWord: string | undefined;
  firstTag: string | undefined;
  hasMovetext = false;
  /** Absent before the movetext and after a fault. */
  reader: MovetextReader<Game> | undefined;
  failed = false;
  depth = 0;
  /** Where the outermost open variation starts. */
  variationPlace: Place | undefined;
  /** Once the result is read, only comments can still join the game. */
  result: PgnResult | undefined;

  constructor(offset: number) {
    this.offset = offset;
  }
}

export class GameSplitter<Game> implements TokenSink {
  private readonly tokenizer = new Tokenizer(this);
  private readonly startReading: (header: Header) => MovetextReader<Game>;
  private game = new OpenGame<Game>(0);
  private done: (Game | PgnFailure)[] = [];
  private afterBlankLine = false;

  constructor(startReading: (header: Header) => MovetextReader<Game>) {
    this.startReading = startReading;
  }

  /** Returns the games that this chunk completes. A failure is returned as soon as it is met. */
  push(chunk: string, isLast = false): (Game | PgnFailure)[] {
    this.tokenizer.push(chunk, isLast);
    if (isLast) this.endGame();
    return this.done.splice(0);
  }

  tag(written: string, value: string): void {
    const name = tagName(written);
    if (this.game.hasMovetext || name === this.game.firstTag) this.endGame();
    const { game } = this;
    game.firstTag ??= name;
    if (!this.isReadable()) return;
    game.tags[name] = tagValue(name, value);
    if (RULE_TAGS.includes(name)) game.places[name] = this.tokenizer.place();
  }

  comment(text: string): void {
    if (!this.isReadable()) return;
    if (this.game.reader) this.game.reader.comment(text);
    else this.game.comments.push(text);
  }

  moveNumber(number: number): void {
    // With neither tags nor a result between two games, a fresh count after a blank line is all that parts them.
    const { depth, failed, hasMovetext, reader } = this.game;
    if (number === 1 && this.afterBlankLine && depth === 0 && (failed ? hasMovetext : reader?.isUnderWay))
      this.endGame();
    this.movetext();
  }

  word(text: string): void {
    const word = parseWord(text);
    const reader = this.movetext(text);
    try {
      if (!word.result) reader?.word(word);
      else if (this.game.depth === 0) this.setResult(word.result);
    } catch (error) {
      this.fail(error);
    }
  }

  openVariation(): void {
    const reader = this.movetext();
    if (this.game.depth++ === 0) this.game.variationPlace = this.tokenizer.place();
    this.attempt(() => reader?.openVariation());
  }

  closeVariation(): void {
    const reader = this.movetext();
    this.game.depth = Math.max(0, this.game.depth - 1);
    this.attempt(() => reader?.closeVariation());
  }

  blankLine(): void {
    this.afterBlankLine = true;
    if (this.game.result) this.endGame();
  }

  fault(section: 'tags' | 'moves', code: PgnErrorCode, cause: string): void {
    if (section === 'tags' ? this.game.hasMovetext : this.game.result) this.endGame();
    this.game.hasMovetext = section === 'moves';
    this.fail(new TandemError(code, cause));
  }

  private isReadable(): boolean {
    if (this.tokenizer.offset - this.game.offset > MAX_GAME_LENGTH && !this.game.failed) {
      this.fail(new TandemError('pgn-limit', `The game is longer than the limit of ${MAX_GAME_LENGTH} characters`));
    }
    return !this.game.failed;
  }

  /** The reader for a token of movetext, unless its game has failed. */
  private movetext(word?: string): MovetextReader<Game> | undefined {
    if (this.game.result) this.endGame();
    this.afterBlankLine = false;
    this.game.hasMovetext = true;
    if (this.isReadable() && !this.game.reader) this.startMovetext(word);
    return this.game.reader;
  }

  private startMovetext(word?: string): void {
    this.game.firstWord = word;
    this.attempt(() => {
      this.game.reader = this.startReading(this.game);
    });
  }

  /** The result tag fills in for `*`, and must not contradict anything else. */
  private setResult(marker: PgnResult): void {
    const tagged = parseResult(this.game.tags.Result ?? '') ?? '*';
    this.game.result = marker === '*' ? tagged : marker;
    if (tagged !== '*' && tagged !== this.game.result) {
      throw new TandemError('invalid-pgn', `The moves end in ${marker}, but the Result tag says ${tagged}`);
    }
  }

  private endGame(): void {
    const { game } = this;
    if (game.depth > 0)
      this.fail(new PgnError('invalid-pgn', 'The variation is never closed', game.variationPlace as Place));
    if (game.firstTag && !game.reader && !game.failed) this.startMovetext();
    if (!game.result) this.setResult('*');
    this.attempt(() => game.reader && this.done.push(game.reader.finish(game.result as PgnResult)));
    this.game = new OpenGame(this.tokenizer.offset);
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(cause: unknown): void {
    if (!(cause instanceof TandemError)) throw cause;
    const { game } = this;
    if (game.failed) return;
    game.failed = true;
    game.reader = undefined;
    const error = cause instanceof PgnError ? cause : new PgnError(cause.code, cause.message, this.tokenizer.place());
    this.done.push({ tags: game.tags, error });
  }
}
