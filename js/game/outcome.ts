import { type ColorCode, opposite, WHITE } from '../core/board.ts';
import type { Result } from '../notation/pgn-types.ts';
import type { Position } from '../wasm/position.ts';
import type { Timeline } from './timeline.ts';

export type ClaimableDraw = 'threefold-repetition' | 'fifty-moves';

export type OutcomeReason =
  | 'checkmate'
  | 'resignation'
  | 'timeout'
  | 'stalemate'
  | 'agreement'
  | 'insufficient-material'
  | 'timeout-vs-insufficient-material'
  | ClaimableDraw
  | 'fivefold-repetition'
  | 'seventy-five-moves'
  | 'everyone-passing';

export interface Outcome {
  readonly result: Result;
  readonly reason: OutcomeReason;
}

/** `automatic` draws at three repetitions and fifty moves; `claimed` leaves those to the players, and draws at five and 75. */
export const DRAW_RULES = ['automatic', 'claimed'] as const;
export type DrawRule = (typeof DRAW_RULES)[number];

export function lossFor(loser: ColorCode, reason: OutcomeReason): Outcome {
  return Object.freeze({ result: loser === WHITE ? '0-1' : '1-0', reason });
}

export function drawBy(reason: OutcomeReason): Outcome {
  return Object.freeze({ result: '1/2-1/2', reason });
}

export function flagFall(position: Position, flagged: ColorCode): Outcome {
  if (position.hasMatingMaterial(opposite(flagged))) return lossFor(flagged, 'timeout');
  return drawBy('timeout-vs-insufficient-material');
}

export function claimableDraw({ position, repetitions }: Timeline): ClaimableDraw | null {
  if (repetitions >= 3) return 'threefold-repetition';
  return position.hasMadeNoProgress(50) ? 'fifty-moves' : null;
}

/** How the moves alone have ended the game. Mate comes first: it stands even on the hundredth half-move. */
export function boardOutcome(timeline: Timeline, rule: DrawRule): Outcome | null {
  const { position, repetitions } = timeline;
  if (position.countMoves() === 0) return position.inCheck ? lossFor(position.turn, 'checkmate') : drawBy('stalemate');
  if (position.isInsufficientMaterial()) return drawBy('insufficient-material');
  const claim = claimableDraw(timeline);
  if (!claim || rule === 'automatic') return claim && drawBy(claim);
  if (repetitions >= 5) return drawBy('fivefold-repetition');
  return position.hasMadeNoProgress(75) ? drawBy('seventy-five-moves') : null;
}
