// What bughouse partners may say to each other. It has no squares in it, so it cannot dictate a move.
import { KING, PAWN } from '../core/board.ts';
import { type Role, roleLetter, roleName } from '../notation/letters.ts';

const PLAIN_KINDS = ['sit', 'go', 'fast', 'sitting', 'mating', 'mated'] as const;

export type Talk =
  /** `need`: get me one. `no`: do not give my opponent one. */
  | { kind: 'need' | 'no'; piece: Exclude<Role, 'king'> }
  /** Move yours. */
  | { kind: 'move'; piece: Role }
  /** `sitting`: my opponent is. `mating` and `mated`: I am mating, or being mated. */
  | { kind: (typeof PLAIN_KINDS)[number] };

const ROLE_CODES = [1, 2, 3, 4, 5, 6];
const letterOf = (role: number): string => roleLetter(role).toLowerCase();

/** `need n`, `no q`, `move k`, `sit`. */
export function makeTalk(talk: Talk): string {
  if (!('piece' in talk)) return talk.kind;
  return `${talk.kind} ${letterOf(ROLE_CODES.findIndex((role) => roleName(role) === talk.piece) + PAWN)}`;
}

/** Reads the words in any letter case, with a piece as its letter or name. Anything else gives `undefined`. */
export function parseTalk(text: string): Talk | undefined {
  const [kind, word, extra] = text.trim().toLowerCase().split(/\s+/, 3);
  const plain = PLAIN_KINDS.find((name) => name === kind);
  if (plain) return word === undefined ? { kind: plain } : undefined;
  const role = ROLE_CODES.find((code) => word === letterOf(code) || word === roleName(code));
  if (role === undefined || extra !== undefined) return undefined;
  if (kind === 'move') return { kind, piece: roleName(role) };
  if ((kind !== 'need' && kind !== 'no') || role === KING) return undefined;
  return { kind, piece: roleName(role) as Exclude<Role, 'king'> };
}
