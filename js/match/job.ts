import type { Result } from '../notation/pgn-types.ts';
import type { Opening } from './openings.ts';
import type { Player } from './player.ts';
import type { Conditions } from './settings.ts';

/** All that is needed to play one game, as plain data. */
export interface GameJob {
  /** The game's place in the schedule, from 0. Games 2n and 2n + 1 are a pair. */
  id: number;
  /** In bughouse, the team that has White on board A. */
  white: Player;
  black: Player;
  opening: Opening;
  conditions: Conditions;
}

export interface Ending {
  result: Result;
  /** One of `Game`'s reasons, `adjudication`, or the loser's fault. */
  reason: string;
  /** How the game ended, for people. */
  detail: string;
  /** The player that misbehaved, if one did. */
  offender?: string;
}

/** What the statistics need of a finished game, as plain data. */
export interface GameSummary extends Ending {
  id: number;
  white: string;
  black: string;
  plies: number;
  /** The final position. */
  fen: string;
}

export interface GameRecord extends GameSummary {
  /** BPGN for bughouse. */
  pgn: string;
}
