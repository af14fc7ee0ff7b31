import type { BughouseGame, BughouseMove } from '../game/bughouse-game.ts';
import type { Color } from '../notation/letters.ts';
import type { Board } from '../notation/two-boards.ts';
import type { Deadline } from './channel.ts';
import type { ClockReading, Driver, Reply } from './driver.ts';
import { opposite } from './rulings.ts';

/** An engine's place in one game of bughouse. */
export interface Post {
  game: BughouseGame;
  /** The team's colour on board A. */
  team: Color;
  boards: readonly Board[];
  /** Passes the engine's words to its partner. */
  say(text: string): void;
}

export interface Decision extends Omit<Reply, 'move'> {
  /** As the engine wrote them. It passes on a board that has none. */
  moves: Partial<Record<Board, string>>;
  resigns?: boolean;
  /** Milliseconds after which a pass is to be thought over. */
  wake?: number;
}

/** One protocol, for bughouse, where things happen while an engine thinks. */
export interface TeamDriver extends Driver {
  /** Such an engine may take both seats, and may pass. Known once it has started. */
  readonly seesBothBoards: boolean;
  takePost(post: Post): Promise<void>;
  /** Called once both partners are at their posts. */
  meet(partner: string): Promise<void>;
  /** Resolves with nothing if a move has made the answer stale. */
  decide(deadline: Deadline): Promise<Decision | undefined>;
  /** `mover` has just made `move`, on either board. */
  notice(move: BughouseMove, mover: Color): void;
  hear(text: string): void;
  /** Ends any search, and rejects unless the engine is then fit for another game. */
  leavePost(result: string, reason: string): Promise<void>;
}

/** Milliseconds for an engine to fall silent after a game. One that takes longer is merely restarted. */
export const LEAVING_PATIENCE = 2000;

export const colorOn = (board: Board, team: Color): Color => (board === 'a' ? team : opposite(team));

export function decisionOf(board: Board, { move, ...rest }: Reply): Decision {
  return move === null ? { moves: {}, resigns: true } : { ...rest, moves: { [board]: move } };
}

/** The clocks on a one-board engine's board. */
export function clocksAt(
  { game, team, boards: [board] }: Post,
  increment = 0,
): Record<'own' | 'opponent', ClockReading | undefined> {
  const clock = game.clock(board) ?? undefined;
  const reading = (color: Color): ClockReading | undefined => clock && { remaining: clock[color], increment };
  return { own: reading(colorOn(board, team)), opponent: reading(opposite(colorOn(board, team))) };
}

/** Without the mark of a king that has never moved, which other engines would take for a rook's file. */
export function plainFen(fen: string): string {
  return fen.replace(/(?<= [wb] )\S+/g, (rights) => rights.replace(/e/gi, '') || '-');
}
