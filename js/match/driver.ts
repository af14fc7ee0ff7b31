import type { AnyVariant, BughouseRules } from '../core/variant.ts';
import type { Score } from '../wasm/search-types.ts';
import type { Deadline } from './channel.ts';
import type { Player } from './player.ts';

/** What an engine is started for. */
export interface Engagement {
  player: Player;
  variant: AnyVariant;
  bughouse?: BughouseRules;
  /** Milliseconds that it may take over anything that no clock limits. */
  timeout: number;
}

/** In milliseconds. */
export interface ClockReading {
  remaining: number;
  increment: number;
}

export interface Turn {
  /** Every move since the start position. */
  moves: readonly { uci: string; san: string }[];
  whiteToMove: boolean;
  /** Absent for a player with no clock. */
  own: ClockReading | undefined;
  opponent: ClockReading | undefined;
  deadline: Deadline;
}

export interface Reply {
  /** As the engine wrote it, or null if it resigns. */
  move: string | null;
  /** From the mover's side. */
  score?: Score;
  depth?: number;
}

/** One protocol. Each step rejects with an EngineFault if the engine misbehaves. */
export interface Driver {
  /** Whether the engine can play another game without a restart. */
  readonly reusable: boolean;
  /** Shakes hands and sets the options. Throws a MatchError if the engine cannot do what is asked. */
  start(): Promise<void>;
  /** `fen` is absent for the usual start position. */
  newGame(fen: string | undefined): Promise<void>;
  think(turn: Turn): Promise<Reply>;
  endGame(result: string, reason: string): void;
}
