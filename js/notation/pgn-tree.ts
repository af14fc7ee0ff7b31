// Builds the tree of one game, playing each move as it comes.
import { quote, TandemError } from '../core/errors.ts';
import { type MoveCode, NO_MOVE } from '../core/move.ts';
import type { Position } from '../wasm/position.ts';
import type { Language } from './languages.ts';
import type { MoveDescriber } from './move-info.ts';
import { annotate, tidyComment } from './pgn-comments.ts';
import { MAX_NESTING } from './pgn-limits.ts';
import type { PgnMove } from './pgn-types.ts';
import { parseMove } from './san.ts';

const PASSES: readonly string[] = ['--', 'Z0', '@@@@'];

function playOrPass(position: Position, move: MoveCode): void {
  if (move === NO_MOVE) position.pass();
  else position.play(move);
}

class Line {
  readonly moves: PgnMove[] = [];
  readonly codes: MoveCode[] = [];
  readonly position: Position;
  /** What came before the first move. */
  readonly comments: string[] = [];
  readonly nags: number[] = [];
  /** Trails behind, and catches up only when a variation needs it: most lines have none. */
  private readonly trailer: Position;
  private trailed = 0;

  constructor(start: Position) {
    this.trailer = start;
    this.position = start.clone();
  }

  beforeLastMove(): Position {
    while (this.trailed < this.codes.length - 1) playOrPass(this.trailer, this.codes[this.trailed++]);
    return this.trailer.clone();
  }
}

function addNags(move: PgnMove, nags: readonly number[]): void {
  if (nags.length === 0) return;
  move.nags ??= [];
  for (const nag of nags) move.nags.push(nag);
}

/** Its methods throw a TandemError for what cannot be read, and the caller adds the place. */
export class TreeBuilder {
  readonly main: Line;
  private line: Line;
  private readonly outerLines: Line[] = [];
  private readonly language: Language;
  private readonly describer: MoveDescriber;

  constructor(start: Position, language: Language, describer: MoveDescriber) {
    this.main = new Line(start);
    this.line = this.main;
    this.language = language;
    this.describer = describer;
  }

  move(text: string): void {
    const { line } = this;
    const move = PASSES.includes(text) ? this.pass(text) : this.play(text);
    if (line.moves.push(move) > 1) return;
    addNags(move, line.nags);
    if (line !== this.main && line.comments.length) move.commentsBefore = line.comments;
  }

  private play(text: string): PgnMove {
    const { position, codes } = this.line;
    const code = parseMove(position, text, this.language);
    const { san, uci } = this.describer.one(position.playDescribed(code));
    codes.push(code);
    return { san, uci };
  }

  private pass(text: string): PgnMove {
    const { position, codes } = this.line;
    if (this.line === this.main || position.inCheck) {
      throw new TandemError(
        'illegal-move',
        `Illegal move ${quote(text)}: the turn can be passed only in a variation, and not in check`,
      );
    }
    position.pass();
    codes.push(NO_MOVE);
    return { san: '--', uci: '0000' };
  }

  nags(nags: readonly number[]): void {
    const move = this.line.moves.at(-1);
    if (move) addNags(move, nags);
    else this.line.nags.push(...nags);
  }

  comment(text: string): void {
    const move = this.line.moves.at(-1);
    if (move) annotate(move, text);
    else if (text.trim()) this.line.comments.push(tidyComment(text));
  }

  openVariation(): void {
    if (this.outerLines.length === MAX_NESTING) {
      throw new TandemError('pgn-limit', `Variations are nested deeper than the limit of ${MAX_NESTING}`);
    }
    if (this.line.moves.length === 0)
      throw new TandemError('invalid-pgn', 'A variation must follow the move that it replaces');
    this.outerLines.push(this.line);
    this.line = new Line(this.line.beforeLastMove());
  }

  closeVariation(): void {
    const { moves, comments, nags } = this.line;
    const outer = this.outerLines.pop();
    if (!outer) throw new TandemError('invalid-pgn', '")" closes no variation');
    this.line = outer;
    const replaced = outer.moves[outer.moves.length - 1];
    if (moves.length) {
      replaced.variations ??= [];
      replaced.variations.push(moves);
    } else {
      addNags(replaced, nags);
      for (const comment of comments) annotate(replaced, comment);
    }
  }
}
