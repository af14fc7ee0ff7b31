import {
  BLACK,
  type ColorCode,
  fileOf,
  makePiece,
  makeSquare,
  PAWN,
  type PieceCode,
  type RoleCode,
  rankOf,
  type SquareCode,
  WHITE,
} from '../core/board.ts';

export const FILE_NAMES = 'abcdefgh';
/** By role code. */
const ROLE_LETTERS = ' PNBRQK';
/** By piece code. */
const PIECE_LETTERS = '  PpNnBbRrQqKk';

const SQUARE_NAMES = Array.from({ length: 64 }, (_, square) => `${FILE_NAMES[fileOf(square)]}${rankOf(square) + 1}`);

export function squareName(square: SquareCode): string {
  return SQUARE_NAMES[square];
}

/** Reads the two characters at `index`. */
export function parseSquare(text: string, index = 0): SquareCode | undefined {
  const file = text.charCodeAt(index) - 97;
  const rank = text.charCodeAt(index + 1) - 49;
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? makeSquare(file, rank) : undefined;
}

/** The English capital. */
export function roleLetter(role: RoleCode): string {
  return ROLE_LETTERS[role];
}

/** A capital for White, a small letter for Black. */
export function pieceLetter(piece: PieceCode): string {
  return PIECE_LETTERS[piece];
}

export function parsePieceLetter(letter: string): PieceCode | undefined {
  const role = ROLE_LETTERS.indexOf(letter.toUpperCase());
  return role > 0 ? makePiece(letter === ROLE_LETTERS[role] ? WHITE : BLACK, role) : undefined;
}

export const COLORS = ['white', 'black'] as const;
const ROLES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;
export type Color = (typeof COLORS)[number];
export type Role = (typeof ROLES)[number];

export function colorName(color: ColorCode): Color {
  return COLORS[color];
}

/** As the subject of a sentence. */
export function playerName(color: ColorCode): string {
  return color === WHITE ? 'White' : 'Black';
}

export function roleName(role: RoleCode): Role {
  return ROLES[role - PAWN];
}

export function parseRoleName(name: string): RoleCode | undefined {
  const index = ROLES.indexOf(name as Role);
  return index < 0 ? undefined : index + PAWN;
}
