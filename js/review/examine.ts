import type { Engine } from '../engine/client.ts';
import type { Line, WhiteScore } from '../engine/types.ts';
import type { Color } from '../notation/letters.ts';
import type { GameJob } from './job.ts';
import { backUp, opponentOf, rankOf, scoreFor } from './scores.ts';
import type { Watch } from './types.ts';

/** What the engine makes of one position of a game. */
export interface Finding {
  turn: Color;
  score: WhiteScore;
  /** Absent if the move that was played is as good. */
  better?: Line;
}

/** The search after a move sees further down that move than the search before it, so it has the last word on it. */
function weigh(best: Line, played: string, after: Finding): Finding {
  const turn = opponentOf(after.turn);
  const rank = (score: WhiteScore): number => rankOf(scoreFor(turn, score, turn));
  const score = backUp(after.score, turn);
  const isAsGood = best.san[0] === played || rank(score) >= rank(best.score);
  return isAsGood ? { turn, score } : { turn, score: best.score, better: best };
}

/**
 * A finding for the start and for the position after each move. It works from the end, so that the hash table brings
 * what happened later to bear on earlier positions.
 */
export async function examine(job: GameJob, engine: Engine, { signal, onProgress }: Watch): Promise<Finding[]> {
  const { game, limits, ending } = job;
  const moves = game.moves.map(({ uci }) => uci);
  const total = moves.length + 1;
  const findings: Finding[] = [];
  for (let ply = moves.length; ply >= 0; ply--) {
    const position = { variant: game.variant, fen: game.startFen, moves: moves.slice(0, ply) };
    const { score, lines } = await engine.bestMove(position, { ...limits, signal });
    const after = findings.at(-1);
    const last = { turn: ending.turn, score: ending.isDraw ? { cp: 0 } : score };
    findings.push(after ? weigh(lines[0], game.moves[ply].san, after) : last);
    onProgress?.({ done: findings.length, total });
  }
  return findings.reverse();
}
