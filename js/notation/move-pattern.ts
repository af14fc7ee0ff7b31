// What the text of a move says, before any position is consulted.
import { KING, KNIGHT, PAWN, type RoleCode, type SquareCode } from '../core/board.ts';
import { memoize } from '../core/memoize.ts';
import { BLACK_FIGURINES, type Language, SPELLINGS } from './languages.ts';
import { FILE_NAMES, parseSquare } from './letters.ts';
import { plainDashes } from './text.ts';

export interface BoardPattern {
  kind: 'board';
  /** Absent in `g1f3`, which moves whatever stands there. */
  role: RoleCode | undefined;
  file: number | undefined;
  rank: number | undefined;
  to: SquareCode;
  promotion: RoleCode | undefined;
}

export type MovePattern =
  BoardPattern | { kind: 'drop'; role: RoleCode; to: SquareCode } | { kind: 'castling'; kingside: boolean };

const MAX_MOVE_LENGTH = 32;
const CYRILLIC_LOOKALIKES: Readonly<Record<string, string>> = { а: 'a', с: 'c', е: 'e', х: 'x', О: 'O' };

const LETTER = /Кр|[A-Zi-wА-Я♔-♟]/.source;
const ANY_CASE_LETTER = /Кр|[A-Za-zА-Яа-я♔-♟]/.source;
const CASTLING = /^[O0o]-?[O0o](-?[O0o])?$/;
const DROP = /* @__PURE__ */ new RegExp(`^(${ANY_CASE_LETTER})?@([a-h][1-8])$`);
const BOARD_MOVE = /* @__PURE__ */ new RegExp(
  `^(${LETTER})?([a-h])?([1-8])?([-x:×])?([a-h][1-8])(?:[=/(]?(${ANY_CASE_LETTER})\\)?)?$`,
);
/** Marks that follow a move and do not change which it is. */
const TRAILING_MARKS = /(?:[\s+#†‡!?=x:×]|e\.?p\.?)+$/;

function normalize(text: string): string {
  return plainDashes(text)
    .trim()
    .replace(/^[KК][pр]/, 'Кр')
    .replace(/[асехО]/g, (letter) => CYRILLIC_LOOKALIKES[letter])
    .replace(/\ufe0e|\ufe0f/g, '')
    .replace(TRAILING_MARKS, '');
}

/** Figurines are read in every language, and English letters where figurines are written. */
function parseRole(letter: string, language: Language): RoleCode | undefined {
  const capital = letter[0].toUpperCase() + letter.slice(1);
  const letters = SPELLINGS[language === 'figurine' ? 'en' : language].roles;
  const index = Math.max(...[letters, SPELLINGS.figurine.roles, BLACK_FIGURINES].map((set) => set.indexOf(capital)));
  return index < 0 ? undefined : index + PAWN;
}

function parseDrop([, letter = 'P', target]: string[], language: Language): MovePattern | undefined {
  // A letter that names nothing to drop in this language may still be that of a UCI move.
  const own = parseRole(letter, language);
  const role = own === undefined || own === KING ? (parseRole(letter, 'en') ?? own) : own;
  return role === undefined ? undefined : { kind: 'drop', role, to: parseSquare(target) as SquareCode };
}

function parseBoardMove(match: string[], language: Language): MovePattern | undefined {
  const [text, letter, file, rank, link, target, promotionLetter] = match;
  const isUci = /^([a-h][1-8]){2}[nbrq]$/.test(text);
  const role = letter ? parseRole(letter, language) : file && rank ? undefined : PAWN;
  const promotion = promotionLetter ? parseRole(promotionLetter, isUci ? 'en' : language) : undefined;
  if ((letter && !role) || (promotionLetter && (promotion ?? PAWN) < KNIGHT)) return undefined;
  const staysOnFile = role === PAWN && (link ?? '-') === '-';
  const originFile = file ?? (staysOnFile ? target[0] : undefined);
  return {
    kind: 'board',
    role,
    file: originFile === undefined ? undefined : FILE_NAMES.indexOf(originFile),
    rank: rank === undefined ? undefined : Number(rank) - 1,
    to: parseSquare(target) as SquareCode,
    promotion,
  };
}

function parse(text: string, language: Language): MovePattern | undefined {
  if (text.length > MAX_MOVE_LENGTH) return undefined;
  const plain = normalize(text);
  const castling = CASTLING.exec(plain);
  if (castling) return { kind: 'castling', kingside: !castling[1] };
  const drop = DROP.exec(plain);
  if (drop) return parseDrop(drop, language);
  const move = BOARD_MOVE.exec(plain);
  return move ? parseBoardMove(move, language) : undefined;
}

const parsers: Partial<Record<Language, (text: string) => MovePattern | undefined>> = {};

export function parseMovePattern(text: string, language: Language): MovePattern | undefined {
  parsers[language] ??= memoize((key: string) => parse(key, language));
  return parsers[language](text);
}
