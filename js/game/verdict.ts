import { type ColorCode, opposite } from '../core/board.ts';
import { type Color, colorName, playerName } from '../notation/letters.ts';
import { GameError } from './errors.ts';
import type { Outcome } from './outcome.ts';

/** How a game has ended, and the draw offer that may end it. A side is a player, or a bughouse team. */
export class Verdict {
  outcome: Outcome | null = null;
  private offerer: ColorCode | undefined;

  /** Whose offer stands. */
  get drawOffer(): Color | null {
    return this.outcome || this.offerer === undefined ? null : colorName(this.offerer);
  }

  requireLive(): void {
    if (!this.outcome) return;
    const { result, reason } = this.outcome;
    throw new GameError('game-over', `The game is over: ${result} by ${reason.replaceAll('-', ' ')}`);
  }

  /** Returns whether both sides have now offered. */
  offerDraw(side: ColorCode): boolean {
    const isAgreed = this.offerer === opposite(side);
    this.offerer = side;
    return isAgreed;
  }

  /** Takes the opponent's offer off the table, and throws if there is none. */
  answerOffer(side: ColorCode): void {
    if (this.offerer !== opposite(side)) {
      throw new GameError('no-draw-offer', `${playerName(opposite(side))} has not offered a draw`);
    }
    this.offerer = undefined;
  }

  /** A move declines the opponent's offer. With no side, as on undo, any offer lapses. */
  noteMove(side?: ColorCode): void {
    if (this.offerer !== side) this.offerer = undefined;
  }
}
