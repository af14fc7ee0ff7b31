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
import type { Variant } from '../core/variant.ts';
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

const SLOT_BITS = 16;
const GOLDEN_RATIO = 0x9e3779b1;

/** Equal moves share one frozen object, so listing moves builds no text. */
export class MoveDescriber {
  private readonly remembered: (facts: MoveFacts) => Move;
  // The last move that hashed to each slot. It is much quicker to reach than the Map behind it.
  private readonly keys = new Int32Array(1 << SLOT_BITS);
  private readonly moves = new Array<Move>(1 << SLOT_BITS);

  constructor(language: Language, chess960: boolean) {
    this.remembered = memoize((facts) => describe(facts, language, chess960));
  }

  one(facts: MoveFacts): Move {
    // The target square is left out of the hash, so that one piece's moves share cache lines.
    const slot = (Math.imul(facts >> 6, GOLDEN_RATIO) >>> (32 - SLOT_BITS)) ^ targetOf(facts);
    if (this.keys[slot] !== facts) {
      this.keys[slot] = facts;
      this.moves[slot] = this.remembered(facts);
    }
    return this.moves[slot];
  }

  all(facts: readonly MoveFacts[]): Move[] {
    const moves = new Array<Move>(facts.length);
    for (let index = 0; index < facts.length; index++) moves[index] = this.one(facts[index]);
    return moves;
  }
}

const describers: Partial<Record<Language, MoveDescriber>>[] = [{}, {}];

export function moveDescriber(language: Language, variant: Variant): MoveDescriber {
  const chess960 = variant === 'chess960';
  const byLanguage = describers[Number(chess960)];
  byLanguage[language] ??= new MoveDescriber(language, chess960);
  return byLanguage[language];
}
