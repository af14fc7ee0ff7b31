// Files of positions, one a line: EPD, FEN, or a FEN followed by EPD operations.
import { PositionError, quote, TandemError } from '../core/errors.ts';
import { EpdError } from './errors.ts';
import { parseFen } from './fen.ts';

export interface EpdRecord {
  /** From 1. */
  line: number;
  /** All six fields. It is well formed; whether the position is legal depends on the variant. */
  fen: string;
  /** The operands of each operation, without quotes: `bm Nf3 e4; id "a b";` gives `['Nf3', 'e4']` and `['a b']`. */
  operations: Map<string, string[]>;
}

const POSITION = /^((?:[^\s;]+\s+){3}[^\s;]+)(?:\s+(\d+)(?![^\s;])(?:\s+(\d+)(?![^\s;]))?)?/;
/** A string, a semicolon, a word, or a quotation mark that is never closed. */
const OPERATION_TOKEN = /["“]([^"“”]*)["”]|;|[^\s;"“]+|["“]/g;
const COMMENT = /^(#|\/\/|;|%)/;

function parseOperations(text: string): Map<string, string[]> {
  const operations = new Map<string, string[]>();
  let operands: string[] | undefined;
  for (const [token, string] of text.matchAll(OPERATION_TOKEN)) {
    if (token === '"' || token === '“') {
      throw new TandemError('invalid-epd', `A quotation mark is never closed in ${quote(text.trim())}`);
    }
    if (token === ';') {
      operands = undefined;
    } else if (operands) {
      operands.push(string ?? token);
    } else if (/^[-+.\d]+$/.test(token) || token.split('/').length >= 8) {
      throw new PositionError('invalid-fen', `Invalid FEN: ${quote(token)} is neither a counter nor an operation`);
    } else {
      operands = [];
      operations.set(token, operands);
    }
  }
  return operations;
}

function parseRecord(text: string, line: number): EpdRecord {
  const [position = text, fields = text, halfmoves, fullmoves] = POSITION.exec(text) ?? [];
  parseFen(fields);
  const operations = parseOperations(text.slice(position.length));
  const counters = [halfmoves ?? operations.get('hmvc')?.[0] ?? 0, fullmoves ?? operations.get('fmvn')?.[0] ?? 1];
  const fen = [...fields.split(/\s+/), ...counters].join(' ');
  parseFen(fen);
  return { line, fen, operations };
}

/** Runs `work`, and gives any TandemError that it throws the number of the line. */
export function atLine<Result>(line: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof TandemError ? new EpdError(line, error) : error;
  }
}

/** Skips blank lines and comment lines, and throws an EpdError for the first line that cannot be read. */
export function parseEpd(text: string): EpdRecord[] {
  return text.split(/\r\n?|\n/).flatMap((content, index) => {
    const record = content.trim();
    return record === '' || COMMENT.test(record) ? [] : atLine(index + 1, () => parseRecord(record, index + 1));
  });
}
