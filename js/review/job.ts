import type { Engine } from '../engine/client.ts';
import { checkLimits, isBounded } from '../engine/limits.ts';
import { Game } from '../game/game.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnGame } from '../notation/pgn-types.ts';
import { writePgn } from '../notation/pgn-write.ts';
import { annotate } from './annotate.ts';
import { assess } from './assess.ts';
import { ReviewError } from './errors.ts';
import { examine } from './examine.ts';
import type { Review, ReviewLimits, ReviewProgress } from './types.ts';

export const DEFAULT_NODES = 60_000;
export const MAX_REVIEW_PLIES = 5000;

/** All that is needed to review one game, as plain data. */
export interface ReviewJob {
  game: PgnGame;
  /** The last position: whose turn it is, and whether the game was drawn there by rule. */
  ending: { turn: Color; isDraw: boolean };
  limits: ReviewLimits;
}

export interface Watch {
  /** Aborting ends the work and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each position. */
  onProgress?(progress: ReviewProgress): void;
}

export function limitsOf({ nodes, depth, movetime }: ReviewLimits): ReviewLimits {
  const limits = { nodes, depth, movetime };
  checkLimits(limits);
  return isBounded(limits) ? limits : { nodes: DEFAULT_NODES };
}

/** Replays the game, so that one put together by hand is checked, and spelt as the engine spells. */
export async function makeJob(game: PgnGame, limits: ReviewLimits, rulesUrl?: URL): Promise<ReviewJob> {
  const { variant, startFen: fen, moves, result } = game;
  if (moves.length > MAX_REVIEW_PLIES) {
    throw new ReviewError('game-too-long', `The game has ${moves.length} plies, and the limit is ${MAX_REVIEW_PLIES}`);
  }
  const replay = await Game.create({ variant, fen, moves: moves.map(({ uci, san }) => uci ?? san), rulesUrl });
  const checked = replay.history().map(({ san, uci }, ply) => ({ ...moves[ply], san, uci }));
  // A draw that could have been claimed is no draw if somebody went on to win.
  const isDraw = replay.outcome()?.result === '1/2-1/2' && result !== '1-0' && result !== '0-1';
  return {
    game: { ...replay.toPgn(), ...game, moves: checked },
    ending: { turn: replay.turn(), isDraw },
    limits,
  };
}

/** `engine` must be at full strength. With one thread and no time limit, the same job always gives the same review. */
export async function runJob(job: ReviewJob, engine: Engine, watch: Watch = {}): Promise<Review> {
  const figures = assess(job.game, await examine(job, engine, watch));
  return { ...figures, pgn: writePgn(annotate(job.game, figures)) };
}
