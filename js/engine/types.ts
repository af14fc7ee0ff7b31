import type { AnyVariant, BughouseRules } from '../core/variant.ts';
import type { Talk } from '../game/talk.ts';
import type { Color } from '../notation/letters.ts';
import type { Board } from '../notation/two-boards.ts';

export interface Settings extends BughouseRules {
  /** The rules for positions that name none. Default: chess. */
  variant: AnyVariant;
  /** Megabytes for the hash table. Default: 16. */
  hash: number;
  /** A page that is not cross-origin isolated runs only one, as `status()` tells. Default: 1. */
  threads: number;
  /** How many of the best lines to report. Default: 1. */
  multiPv: number;
  /** Milliseconds kept back from each move on a clock, for the delay in passing it on. Default: 10. */
  moveOverhead: number;
  /** Writes castling as the king taking its rook, as the chess960 variant always does. */
  chess960: boolean;
  /** From 1, for a first game, to 12, which is full strength and the default. */
  level: number;
  /** Plays at `elo`, whatever the level. Default: false. */
  limitStrength: boolean;
  /** The rating to play at under `limitStrength`. Default: 1500. */
  elo: number;
  /** Makes a level's play repeatable. At full strength, varies the opening among near-equal moves. Empty for none. */
  seed: string;
  /** The address of a network file to use. Empty for the variant's own. */
  network: string;
  /** In bughouse, the engine's colour on board A. Default: white. */
  team: Color;
  /** In bughouse, the boards at which it plays. Default: both. */
  seats: Board | 'both';
  /** In bughouse, hides the other board from each seat. Default: false. */
  blind: boolean;
}

export interface PositionInput extends Partial<BughouseRules> {
  /** Default: the engine's. */
  variant?: AnyVariant;
  /** Default: the usual starting position. */
  fen?: string;
  /** Played from `fen`. Giving them, and not only the last FEN, lets the engine see repetitions. */
  moves?: readonly string[];
}

/** Whichever limit is reached first ends the search. Times are in milliseconds. */
export interface Limits {
  depth?: number;
  nodes?: number;
  movetime?: number;
  /** Ends once the side to move has a mate in this many moves or fewer. */
  mate?: number;
  /** White's and Black's remaining time, their increments, and the moves until more time is added. */
  wtime?: number;
  btime?: number;
  winc?: number;
  binc?: number;
  movestogo?: number;
  /** In bughouse, the four clocks (board, then colour) and the increment. */
  awtime?: number;
  abtime?: number;
  bwtime?: number;
  bbtime?: number;
  inc?: number;
  /** In bughouse, a board on which passing is not allowed. */
  mustmove?: Board;
  /** Chooses among these moves only. */
  searchmoves?: readonly string[];
  multiPv?: number;
  /** Gives no result until it is stopped. */
  infinite?: boolean;
  /** Thinks on the opponent's time: gives no result, and lets no time count, until `ponderhit` or `stop`. */
  ponder?: boolean;
}

/** From White's side. `mate` counts moves: negative when Black mates, and 0 when the position is already mate. */
export type WhiteScore = { cp: number; mate?: undefined } | { mate: number; cp?: undefined };

export interface Evaluation {
  score: WhiteScore;
  /** White's expected share of the point, from 0 to 1. */
  winChance: number;
  /** The chance of each result, from 0 to 1. */
  chances: { white: number; draw: number; black: number };
}

export interface Line extends Evaluation {
  depth: number;
  /** In UCI notation: `e2e4`, `e7e8q`, `N@f3`. */
  moves: string[];
  san: string[];
}

/** What a search has found so far. The move and the evaluation are those of the first line. */
export interface Analysis extends Evaluation {
  /** Null when there is no legal move. */
  move: string | null;
  san: string | null;
  /** The reply that the engine expects, if it saw that far. */
  ponder: string | null;
  depth: number;
  /** Best first. */
  lines: Line[];
  nodes: number;
  /** Nodes a second. */
  nps: number;
  /** Milliseconds. */
  time: number;
  /** Thousandths of the hash table in use. */
  hashfull: number;
}

/** What a bughouse team does. The evaluation is for the team of White on board A. */
export interface TeamMove extends Evaluation, Pick<Analysis, 'depth' | 'nodes' | 'nps' | 'time'> {
  /** Null when the seat sits, waits or is not on turn. The move on board A is to be played first. */
  a: { move: string; san: string } | null;
  b: { move: string; san: string } | null;
  /** Each board's best line, for whoever is to move there. */
  lines: Record<Board, Line>;
  /** When a seat sits on the clock: the milliseconds after which to ask again, if nothing has moved. */
  wake: number | null;
  /** What the engine tells its partner. */
  says: Talk[];
}

export interface EngineStatus {
  settings: Settings;
  /** The threads that really search. */
  threads: number;
  /** The size of the WebAssembly memory. */
  memoryBytes: number;
}
