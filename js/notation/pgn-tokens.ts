// Cuts a stream of PGN or BPGN text into tokens, and knows nothing of what they mean.
import { quote } from '../core/errors.ts';
import type { PgnErrorCode, Place } from './errors.ts';
import { MAX_TOKEN_LENGTH } from './pgn-limits.ts';

export interface TokenSink {
  tag(name: string, value: string): void;
  comment(text: string): void;
  /** Digits, alone or followed by dots. */
  moveNumber(number: number): void;
  word(text: string): void;
  openVariation(): void;
  closeVariation(): void;
  blankLine(): void;
  /** Text that is no token, among the tags or among the moves. */
  fault(section: 'tags' | 'moves', code: PgnErrorCode, cause: string): void;
}

const TAG = /\[ *([A-Za-z\d][\w+#=:-]*) *"([^"\\\n]*(?:\\.[^"\\\n]*)*)" *\]/y;
/** With typographic quotation marks, or with quotation marks and backslashes that were not escaped. */
const TYPED_TAG = /\[[^\S\n]*([A-Za-z\d][\w+#=:-]*)[^\S\n]*["“”„«](.{0,255}?)["“”»][^\S\n]*\]/y;
const BRACKETED = /\[[^\]\n]*\]?/y;
/** Inside a comment, this shows that its closing brace is missing. */
const NEXT_GAME = /\n\[Event +"|\n[ \t]*\n[ \t]*\[\w+ +"/;
const LINE_WITH_TAG = /\n[ \t]*\[\w+ +"/;
/** Enough of the end of a chunk to find LINE_WITH_TAG when the next one arrives. */
const OVERLAP = 100;
/** A shorter unfinished token is looked at again with each chunk; a longer one only when the text has doubled. */
const SHORT_TOKEN = 1024;
const UNFINISHED = -1;

const NEWLINE = 10;
const SPACE = 32;
const DOLLAR = 36;
const PERCENT = 37;
const OPEN = 40;
const CLOSE = 41;
const STAR = 42;
const DOT = 46;
const ZERO = 48;
const NINE = 57;
const SEMICOLON = 59;
const OPEN_BRACKET = 91;
const OPEN_BRACE = 123;
const ELLIPSIS = 0x2026;

const isSpace = (code: number): boolean =>
  code <= SPACE || (code >= 0xa0 && /[\s\u200b]/.test(String.fromCharCode(code)));
const isDot = (code: number): boolean => code === DOT || code === ELLIPSIS;

function endsWord(code: number): boolean {
  if (code > SEMICOLON) return code === OPEN_BRACE || code === OPEN_BRACKET || isSpace(code);
  return code <= SPACE || (code >= OPEN && code <= STAR) || code === DOLLAR || code === SEMICOLON;
}

export class Tokenizer {
  private readonly sink: TokenSink;
  /** Starts as if after a line break, so that the first line is like any other. */
  private text = '\n';
  /** Where in `text` the current token starts. */
  private start = 1;
  /** How many characters came before `text`. */
  private dropped = 0;
  private isLast = false;
  private endedInReturn = false;
  private atLineStart = true;
  /** After a token too long to follow, reading goes on where this matches. */
  private resumeAt: RegExp | undefined;
  private wanted = 0;
  // Lines are counted only when a place is asked for, or text is dropped.
  private counted = 0;
  private line = 0;
  private lineStart = 0;

  constructor(sink: TokenSink) {
    this.sink = sink;
  }

  /** How many characters precede the current token. */
  get offset(): number {
    return this.dropped + this.start;
  }

  /** Where the current token starts. */
  place(): Place {
    const passed = this.text.slice(this.counted, this.start);
    for (let at = passed.indexOf('\n'); at >= 0; at = passed.indexOf('\n', at + 1)) {
      this.line++;
      this.lineStart = this.counted + at + 1;
    }
    this.counted = this.start;
    return { line: this.line, column: this.start - this.lineStart + 1 };
  }

  push(chunk: string, isLast: boolean): void {
    const fresh = this.endedInReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    if (chunk) this.endedInReturn = chunk.endsWith('\r');
    this.text += fresh.includes('\r') ? fresh.replace(/\r\n?/g, '\n') : fresh;
    this.isLast = isLast;
    if (this.text.length < this.wanted && !isLast) return;
    this.scan();
    this.dropRead();
    this.wanted = this.text.length > SHORT_TOKEN ? Math.min(2 * this.text.length, MAX_TOKEN_LENGTH + 2) : 0;
  }

  /** Keeps one character before the current token, to tell whether that starts a line. */
  private dropRead(): void {
    this.place();
    const length = this.start - 1;
    this.text = this.text.slice(length);
    this.dropped += length;
    this.lineStart -= length;
    this.start = this.counted = 1;
  }

  private scan(): void {
    const { text } = this;
    if (this.resumeAt) this.skipTo(this.resumeAt);
    while (this.start < text.length && !this.resumeAt) {
      const code = text.charCodeAt(this.start);
      if (isSpace(code)) {
        if (code === NEWLINE && this.atLineStart) this.sink.blankLine();
        this.atLineStart ||= code === NEWLINE;
        this.start++;
        continue;
      }
      const end = this.readToken(text, code);
      if (end === UNFINISHED) return;
      this.start = end;
      this.atLineStart = false;
      if (this.resumeAt) this.skipTo(this.resumeAt);
    }
  }

  private skipTo(pattern: RegExp): void {
    const found = this.text.slice(this.start).search(pattern);
    if (found >= 0) this.resumeAt = undefined;
    this.start = found < 0 ? Math.max(this.start, this.text.length - OVERLAP) : this.start + found;
  }

  /** Returns where the token ends. */
  private readToken(text: string, code: number): number {
    if (code >= ZERO && code <= NINE) return this.readNumber(text);
    if (code === OPEN_BRACE) return this.readComment(text);
    if (code === OPEN_BRACKET) return this.readTag(text);
    if (code === SEMICOLON || (code === PERCENT && text[this.start - 1] === '\n')) return this.readRestOfLine(text);
    if (code === OPEN) this.sink.openVariation();
    else if (code === CLOSE) this.sink.closeVariation();
    else if (code === STAR) this.sink.word('*');
    else if (!isDot(code)) return this.readWord(text);
    return this.start + 1;
  }

  /** Whether a token that runs to `end` is short enough and all here. If it is not, return `postpone()`. */
  private isWhole(end: number): boolean {
    return end - this.start <= MAX_TOKEN_LENGTH && (end < this.text.length || this.isLast);
  }

  private postpone(end: number, what: 'tag' | 'comment' | 'word' | 'number'): number {
    if (end - this.start <= MAX_TOKEN_LENGTH) return UNFINISHED;
    this.resumeAt = what === 'tag' ? /\n/ : LINE_WITH_TAG;
    this.sink.fault(
      what === 'tag' ? 'tags' : 'moves',
      'pgn-limit',
      `The ${what} is longer than the limit of ${MAX_TOKEN_LENGTH} characters`,
    );
    return this.start + 1;
  }

  private endOf(character: string): number {
    const found = this.text.indexOf(character, this.start);
    return found < 0 ? this.text.length : found;
  }

  private readNumber(text: string): number {
    let number = 0;
    let end = this.start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (isDot(code) || endsWord(code)) break;
      if (code < ZERO || code > NINE) return this.readWord(text);
      number = number * 10 + code - ZERO;
    }
    if (!this.isWhole(end)) return this.postpone(end, 'number');
    this.sink.moveNumber(number);
    return end;
  }

  private readWord(text: string): number {
    let end = this.start + 1;
    while (end < text.length && !endsWord(text.charCodeAt(end))) end++;
    if (!this.isWhole(end)) return this.postpone(end, 'word');
    this.sink.word(text.slice(this.start, end));
    return end;
  }

  private readRestOfLine(text: string): number {
    const end = this.endOf('\n');
    if (!this.isWhole(end)) return this.postpone(end, 'comment');
    if (text[this.start] === ';') this.sink.comment(text.slice(this.start + 1, end));
    return end;
  }

  private readComment(text: string): number {
    const end = this.endOf('}');
    const body = text.slice(this.start + 1, Math.min(end, this.start + MAX_TOKEN_LENGTH));
    const nextGame = body.includes('\n') ? body.search(NEXT_GAME) : -1;
    if (nextGame < 0 && !this.isWhole(end)) return this.postpone(end, 'comment');
    if (nextGame < 0 && end < text.length) {
      this.sink.comment(body);
      return end + 1;
    }
    this.sink.fault('moves', 'invalid-pgn', 'The comment is never closed');
    return nextGame < 0 ? end : this.start + 1 + nextGame;
  }

  private matchHere(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.start;
    return pattern.exec(this.text);
  }

  private readTag(text: string): number {
    let tag = this.matchHere(TAG);
    const end = tag ? TAG.lastIndex : this.endOf('\n');
    if (!this.isWhole(end)) return this.postpone(end, 'tag');
    tag ??= this.matchHere(TYPED_TAG);
    if (tag) {
      this.sink.tag(tag[1], tag[2].includes('\\') ? tag[2].replace(/\\(["\\])/g, '$1') : tag[2]);
      return this.start + tag[0].length;
    }
    this.matchHere(BRACKETED);
    const junk = text.slice(this.start, BRACKETED.lastIndex);
    const section = (this.atLineStart || text[this.start - 1] === ']') && /^\[\s*\w/.test(junk) ? 'tags' : 'moves';
    this.sink.fault(section, 'invalid-pgn', `${quote(junk)} is not a tag, which is written [Name "value"]`);
    return this.start + junk.length;
  }
}
