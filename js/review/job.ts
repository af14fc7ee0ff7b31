import type { Engine } from '../engine/client.ts';
import { BughouseGame } from '../game/bughouse-game.ts';
import { Game } from '../game/game.ts';
import type { BpgnMatch } from '../notation/bpgn-types.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnGame } from '../notation/pgn-types.ts';
import { writePgn } from '../notation/pgn-write.ts';
import { annotate } from './annotate.ts';
import { assess } from './assess.ts';
import { reviewMatch } from './bughouse.ts';
import { ReviewError } from './errors.ts';
import { examine } from './examine.ts';
import { MAX_REVIEW_PLIES } from './limits.ts';
import type { Review, ReviewLimits, Watch } from './types.ts';

export interface GameJob {
  game: PgnGame;
  /** The last position: whose turn it is, and whether the game was drawn there by rule. */
  ending: { turn: Color; isDraw: boolean };
  limits: ReviewLimits;
}

export interface MatchJob {
  game: BpgnMatch;
  /** In the engine's notation: `1e2e4`. */
  moves: string[];
  limits: ReviewLimits;
}

/** All that is needed to review one game or bughouse match, as plain data. */
export type ReviewJob = GameJob | MatchJob;

/** Replays the game, so that one put together by hand is checked, and spelt as the engine spells. */
export async function makeJob(game: PgnGame | BpgnMatch, limits: ReviewLimits, rulesUrl?: URL): Promise<ReviewJob> {
  const { startFen: fen, moves, result } = game;
  if (moves.length > MAX_REVIEW_PLIES) {
    throw new ReviewError('game-too-long', `The game has ${moves.length} plies, and the limit is ${MAX_REVIEW_PLIES}`);
  }
  if (game.variant === 'bughouse') {
    const { rules, dropRestriction } = game;
    const match = await BughouseGame.create({ rules, dropRestriction, fen, moves: game.moves, rulesUrl });
    return { game: { ...match.toBpgn(), ...game }, moves: match.uciMoves(), limits };
  }
  const replay = await Game.create({
    variant: game.variant,
    fen,
    moves: moves.map(({ uci, san }) => uci ?? san),
    rulesUrl,
  });
  const checked = replay.history().map(({ san, uci }, ply) => ({ ...moves[ply], san, uci }));
  // A draw that could have been claimed is no draw if somebody went on to win.
  const isDraw = replay.outcome()?.result === '1/2-1/2' && result !== '1-0' && result !== '0-1';
  return { game: { ...replay.toPgn(), ...game, moves: checked }, ending: { turn: replay.turn(), isDraw }, limits };
}

/** `engine` must be at full strength. With one thread and no time limit, the same job always gives the same review. */
export async function runJob(job: ReviewJob, engine: Engine, watch: Watch = {}): Promise<Review> {
  await engine.newGame();
  if ('moves' in job) return reviewMatch(job, engine, watch);
  const figures = assess(job.game, await examine(job, engine, watch));
  return { ...figures, pgn: writePgn(annotate(job.game, figures)) };
}
