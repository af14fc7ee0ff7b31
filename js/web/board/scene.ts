import type { TemplateResult } from 'lit';
import type { Color, Game, Hand, Move, MoveInput, Piece } from '../../index.ts';

/** One board at one moment. */
export interface Snapshot {
  fen: string;
  turn: Color;
  inCheck: boolean;
  pieces: Piece[];
  /** Only in variants with drops. */
  hands?: Record<Color, Hand>;
  /** White's lead in material. */
  balance?: number;
  legalMoves: Move[];
  lastMove?: Move;
}

/** What stands beside a player's hand. */
export interface Nameplate {
  name: string;
  note?: string;
  clock?: TemplateResult;
}

export interface Arrow {
  uci: string;
  /** 0 is the boldest. */
  rank: number;
}

/** All that a board shows, and what it does with a move. */
export interface Scene {
  label: string;
  snapshot: Snapshot;
  /** The side at the bottom. */
  orientation: Color;
  /** The sides that a person moves. One that is not on turn may prepare a move. */
  movable: readonly Color[];
  nameplates: Record<Color, Nameplate>;
  arrows?: Arrow[];
  /** Drawn along the board's edge. */
  gauge?: TemplateResult;
  /** Throws or rejects if the move is refused. */
  play(move: MoveInput): unknown;
}

export const COLORS = ['white', 'black'] as const;

export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

export function snapshotOf(game: Game, lastMove?: Move): Snapshot {
  return {
    fen: game.fen(),
    turn: game.turn(),
    inCheck: game.inCheck(),
    pieces: game.pieces(),
    ...(game.variant === 'crazyhouse' ? { hands: game.hands() } : { balance: game.material().balance }),
    legalMoves: game.legalMoves(),
    lastMove,
  };
}
