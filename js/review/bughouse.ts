// A bughouse move cannot be judged apart from the clocks and the partner, so a match gets the team's score and no more.
import type { Engine } from '../engine/client.ts';
import type { Evaluation } from '../engine/types.ts';
import { writeBpgn } from '../notation/bpgn-write.ts';
import { parseFen } from '../notation/fen.ts';
import { BOARDS, readHalves } from '../notation/two-boards.ts';
import { evaluationOf } from './annotate.ts';
import { byColor } from './assess.ts';
import type { MatchJob } from './job.ts';
import type { Review, Standing, Watch } from './types.ts';

/** Lichess has no curve for bughouse, so the chance is the engine's own. */
const teamStanding = ({ score, winChance }: Evaluation): Standing => ({ score, winChance });

export async function reviewMatch({ game, moves, limits }: MatchJob, engine: Engine, watch: Watch): Promise<Review> {
  const { tags, variant, startFen, rules, dropRestriction } = game;
  const standings: Standing[] = [];
  for (let ply = moves.length; ply >= 0; ply--) {
    const position = { variant, rules, dropRestriction, fen: startFen, moves: moves.slice(0, ply) };
    standings.push(teamStanding(await engine.teamMove(position, { ...limits, signal: watch.signal })));
    watch.onProgress?.({ done: standings.length, total: moves.length + 1 });
  }
  const [start, ...after] = standings.reverse();
  const plies = readHalves(startFen, parseFen).map(({ fullmoves, turn }) => 2 * fullmoves + turn);
  const scored = game.moves.map((move, ply) => ({ ...move, eval: evaluationOf(after[ply].score) }));
  return {
    tags,
    variant,
    startFen,
    result: game.teamResult,
    accuracy: byColor(() => null),
    averageLoss: byColor(() => null),
    counts: byColor(() => ({ inaccuracy: 0, mistake: 0, blunder: 0 })),
    start,
    moves: game.moves.map(({ board, san, uci }, index) => {
      const ply = plies[BOARDS.indexOf(board)]++;
      const unjudged = { loss: null, accuracy: null, judgement: null, better: null };
      return { board, number: ply >> 1, color: ply % 2 ? 'black' : 'white', san, uci, ...after[index], ...unjudged };
    }),
    pgn: writeBpgn({ ...game, moves: scored }),
  };
}
