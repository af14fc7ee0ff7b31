// What the PGN and BPGN writers share. Users' text stays text: nothing in it can end a tag or a comment.
import { OptionError, quote } from '../core/errors.ts';
import { tidyComment } from './pgn-comments.ts';
import type { PgnFailure, PgnGame, PgnMove, PgnResult } from './pgn-types.ts';
import { MOVE_GLYPHS, parseResult } from './pgn-words.ts';

const LINE_LENGTH = 79;

export function refuse(reason: string): never {
  throw new OptionError('invalid-option', `Cannot write PGN: ${reason}`);
}

/** A game that could not be read throws its error, so that it is never dropped from a file unnoticed. */
export function checkRecord<Game extends { moves: unknown[]; error?: undefined }>(game: Game | PgnFailure): Game {
  if (game?.error) throw game.error;
  return Array.isArray(game?.moves) ? game : refuse('expected a game, or a record of one with its moves');
}

export function resultOf({ result, tags }: Partial<Pick<PgnGame, 'result' | 'tags'>>): PgnResult {
  const given = result ?? tags?.Result ?? '*';
  return parseResult(given) ?? refuse(`${quote(given)} is not a result`);
}

function makeTag(name: string, value: string): string {
  if (!/^[A-Za-z\d][\w+#=:-]*$/.test(name)) refuse(`${quote(name)} cannot be the name of a tag`);
  const oneLine = String(value).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return `[${name} "${oneLine.replace(/["\\]/g, '\\$&')}"]\n`;
}

/** Lines break between tokens, never inside a comment. */
function wrap(tokens: readonly string[]): string {
  const pieces: string[] = [];
  let column = 0;
  for (const token of tokens) {
    const fits = column + 1 + token.length <= LINE_LENGTH;
    const piece = column === 0 ? token : (fits ? ' ' : '\n') + token;
    const lineBreak = piece.lastIndexOf('\n');
    column = lineBreak < 0 ? column + piece.length : piece.length - lineBreak - 1;
    pieces.push(piece);
  }
  return pieces.join('');
}

export class Movetext {
  readonly tokens: string[] = [];

  /** Returns whether it wrote any. */
  addComments(comments: readonly string[] = [], prefix = ''): boolean {
    for (const comment of comments) {
      const text = tidyComment(comment.replaceAll('\r', '\n'));
      // Braces cannot hold a brace, and a line of a comment must not pass for a tag or an escape.
      if (text.includes('}')) for (const line of text.split('\n')) this.tokens.push(`; ${prefix}${line}\n`);
      else this.tokens.push(`{${prefix}${text.replace(/\n(?=[[%])/g, '\n ')}}`);
    }
    return comments.length > 0;
  }

  /** `suffix` is joined to the move and its first glyph. */
  addMove({ san, nags = [] }: Pick<PgnMove, 'san' | 'nags'>, number: string, suffix = ''): void {
    if (!/^[\w@=+#-]+$/.test(san ?? '')) refuse(`${quote(String(san))} is not a move in English SAN`);
    const glyph = MOVE_GLYPHS[nags[0] - 1];
    this.tokens.push(number + san + (glyph ?? '') + suffix);
    for (const nag of nags.slice(glyph ? 1 : 0)) this.tokens.push(`$${Number(nag)}`);
  }

  /** The whole game, ending in its Result tag's value and a blank line. */
  finish(tags: Record<string, string | undefined> & { Result: PgnResult }): string {
    const header = Object.entries(tags).map(([name, value]) => (value === undefined ? '' : makeTag(name, value)));
    return `${header.join('')}\n${wrap([...this.tokens, tags.Result])}\n\n`;
  }
}

export function writeEach<Game>(games: Game | Iterable<Game>, write: (game: Game) => string): string {
  return Symbol.iterator in Object(games) ? Array.from(games as Iterable<Game>, write).join('') : write(games as Game);
}
