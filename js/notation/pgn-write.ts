import { OptionError, quote } from '../core/errors.ts';
import { parseFen, START_FEN } from './fen.ts';
import { commentsAfter, tidyComment } from './pgn-comments.ts';
import { MAX_NESTING } from './pgn-limits.ts';
import { parseVariantTag, VARIANT_TAGS } from './pgn-tags.ts';
import type { PgnFailure, PgnGame, PgnMove } from './pgn-types.ts';
import { MOVE_GLYPHS, parseResult } from './pgn-words.ts';

type Tree = Partial<Omit<PgnGame, 'moves'>> & Pick<PgnGame, 'moves'>;
/** A tree as `readPgn` gives it, of which only `moves` is required, or a `Game`. */
export type WritableGame = Tree | PgnFailure | { toPgn(): PgnGame };

const LINE_LENGTH = 79;
const UNKNOWN_TAGS = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };

function refuse(reason: string): never {
  throw new OptionError('invalid-option', `Cannot write PGN: ${reason}`);
}

function makeTag(name: string, value: string): string {
  if (!/^[A-Za-z\d][\w+#=:-]*$/.test(name)) refuse(`${quote(name)} cannot be the name of a tag`);
  const oneLine = String(value).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return `[${name} "${oneLine.replace(/["\\]/g, '\\$&')}"]\n`;
}

/** Many programs write the square after every double step, capture or none. */
const withoutEnPassant = (fen: string): string => fen.replace(/ [a-h][36] /, ' - ');

/** The seven required tags come first. The variant, start and result are those of the game, whatever its tags say. */
function makeTags(given: Record<string, string>, game: Pick<PgnGame, 'variant' | 'startFen' | 'result'>): string {
  const { variant, startFen, result } = game;
  const tags: Record<string, string> = { ...UNKNOWN_TAGS, ...given, Result: result };
  if ((tags.Variant ? parseVariantTag(tags.Variant) : 'chess') !== variant) tags.Variant = VARIANT_TAGS[variant];
  if (tags.FEN || variant === 'chess960' || startFen.replace('[]', '') !== START_FEN) {
    Object.assign(tags, { SetUp: '1', FEN: withoutEnPassant(tags.FEN ?? '') === startFen ? tags.FEN : startFen });
  }
  const written = Object.entries(tags).filter(([, value]) => value !== undefined);
  return written.map(([name, value]) => makeTag(name, value)).join('');
}

/** Lines break between tokens, never inside a comment. */
function wrap(tokens: readonly string[]): string {
  let text = '';
  let column = 0;
  for (const token of tokens) {
    const fits = column + 1 + token.length <= LINE_LENGTH;
    const piece = column === 0 ? token : (fits ? ' ' : '\n') + token;
    const lineBreak = piece.lastIndexOf('\n');
    column = lineBreak < 0 ? column + piece.length : piece.length - lineBreak - 1;
    text += piece;
  }
  return text;
}

class Movetext {
  readonly tokens: string[] = [];

  /** Returns whether it wrote any. */
  addComments(comments: readonly string[] = []): boolean {
    for (const comment of comments) {
      const text = tidyComment(comment.replaceAll('\r', '\n'));
      // Braces cannot hold a brace, and a line of a comment must not pass for a tag or an escape.
      if (text.includes('}')) for (const line of text.split('\n')) this.tokens.push(`; ${line}\n`);
      else this.tokens.push(`{${text.replace(/\n(?=[[%])/g, '\n ')}}`);
    }
    return comments.length > 0;
  }

  private addMove({ san, nags = [] }: PgnMove, number: string): void {
    if (!/^[\w@=+#-]+$/.test(san ?? '')) refuse(`${quote(String(san))} is not a move in English SAN`);
    const glyph = MOVE_GLYPHS[nags[0] - 1];
    this.tokens.push(number + san + (glyph ?? ''));
    for (const nag of nags.slice(glyph ? 1 : 0)) this.tokens.push(`$${Number(nag)}`);
  }

  /** `firstPly` is 2 for White's first move and 3 for Black's. */
  addLine(moves: readonly PgnMove[], firstPly: number, depth: number): void {
    if (depth > MAX_NESTING) refuse(`variations are nested deeper than the limit of ${MAX_NESTING}`);
    let isInterrupted = true;
    moves.forEach((move, index) => {
      const ply = firstPly + index;
      isInterrupted = this.addComments(move.commentsBefore) || isInterrupted;
      this.addMove(move, ply % 2 === 0 ? `${ply / 2}. ` : isInterrupted ? `${ply >> 1}... ` : '');
      isInterrupted = this.addComments(commentsAfter(move));
      for (const variation of move.variations ?? []) {
        if (variation.length === 0) continue;
        const first = this.tokens.length;
        this.addLine(variation, ply, depth + 1);
        this.tokens[first] = `(${this.tokens[first]}`;
        this.tokens[this.tokens.length - 1] += ')';
        isInterrupted = true;
      }
    });
  }
}

function writeGame(source: WritableGame): string {
  if (typeof source !== 'object' || source === null) refuse('expected a Game, or a game from readPgn');
  const game = 'toPgn' in source ? source.toPgn() : source;
  if (game.error) throw game.error;
  if (!Array.isArray(game.moves)) refuse('expected a Game, or a game from readPgn');
  const { tags = {}, startFen = tags.FEN ?? START_FEN } = game;
  const variant = game.variant ?? parseVariantTag(tags.Variant ?? '') ?? 'chess';
  const given = game.result ?? tags.Result ?? '*';
  const result = parseResult(given) ?? refuse(`${quote(given)} is not a result`);
  const { fullmoves, turn } = parseFen(startFen);
  const movetext = new Movetext();
  movetext.addComments(game.comments);
  movetext.addLine(game.moves, 2 * fullmoves + turn, 0);
  return `${makeTags(tags, { variant, startFen, result })}\n${wrap([...movetext.tokens, result])}\n\n`;
}

/** Each game ends in a blank line, so texts can be appended to a file one game at a time. */
export function writePgn(games: WritableGame | Iterable<WritableGame>): string {
  return Symbol.iterator in Object(games)
    ? Array.from(games as Iterable<WritableGame>, writeGame).join('')
    : writeGame(games as WritableGame);
}
