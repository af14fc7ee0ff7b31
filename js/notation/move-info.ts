// Moves as the public API shows them.
import { colorOf, roleOf } from '../core/board.ts';
import { memoize } from '../core/memoize.ts';
import {
  CASTLING,
  CHECKS,
  capturedRole,
  DROP,
  EN_PASSANT,
  isPromotion,
  kindOf,
  MATES,
  type MoveFacts,
  movedPiece,
  moveOf,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move.ts';
import type { Language } from './languages.ts';
import { type Color, colorName, type Role, roleName, squareName } from './letters.ts';
import { spellMove } from './san.ts';
import { makeUciMove } from './uci-move.ts';

export interface Move {
  /** In English, as PGN has it. */
  readonly san: string;
  /** In the game's language. */
  readonly text: string;
  readonly uci: string;
  readonly color: Color;
  readonly piece: Role;
  /** `null` for a drop. */
  readonly from: string | null;
  /** As in `uci`: castling in Chess960 goes to the rook's square. */
  readonly to: string;
  readonly captured: Role | null;
  readonly promotion: Role | null;
  readonly castling: 'kingside' | 'queenside' | null;
  readonly enPassant: boolean;
  readonly check: boolean;
  readonly checkmate: boolean;
}

export type MoveDescriber = (facts: MoveFacts) => Move;

function describe(facts: MoveFacts, language: Language, chess960: boolean): Move {
  const move = moveOf(facts);
  const uci = makeUciMove(move, chess960);
  const wing = targetOf(move) > originOf(move) ? 'kingside' : 'queenside';
  return Object.freeze({
    san: spellMove(facts, 'en'),
    text: spellMove(facts, language),
    uci,
    color: colorName(colorOf(movedPiece(facts))),
    piece: roleName(roleOf(movedPiece(facts))),
    from: kindOf(move) === DROP ? null : squareName(originOf(move)),
    to: uci.slice(2, 4),
    captured: capturedRole(facts) ? roleName(capturedRole(facts)) : null,
    promotion: isPromotion(move) ? roleName(promotedRole(move)) : null,
    castling: kindOf(move) === CASTLING ? wing : null,
    enPassant: kindOf(move) === EN_PASSANT,
    check: (facts & CHECKS) !== 0,
    checkmate: (facts & MATES) !== 0,
  });
}

const describers: Record<string, MoveDescriber> = {};

/** Equal moves share one frozen object, so listing moves builds no text. */
export function moveDescriber(language: Language, chess960: boolean): MoveDescriber {
  const key = chess960 ? `${language}960` : language;
  describers[key] ??= memoize((facts: MoveFacts) => describe(facts, language, chess960));
  return describers[key];
}
