// Adds a review to a game's tree. What the game already says is kept, and is not said a second time.
import type { WhiteScore } from '../engine/types.ts';
import type { PgnEvaluation, PgnGame, PgnMove } from '../notation/pgn-types.ts';
import { MOVE_GLYPHS } from '../notation/pgn-words.ts';
import type { Judgement, Review, ReviewedMove } from './types.ts';

export const LABELS: Readonly<Record<Judgement, { word: string; nag: number }>> = {
  inaccuracy: { word: 'Inaccuracy', nag: 6 },
  mistake: { word: 'Mistake', nag: 2 },
  blunder: { word: 'Blunder', nag: 4 },
};

const isMoveGlyph = (nag: number): boolean => MOVE_GLYPHS[nag - 1] !== undefined;

/** PGN has no way to write the score of a mate on the board. */
export function evaluationOf(score: WhiteScore): PgnEvaluation | undefined {
  if (score.mate === undefined) return { cp: score.cp };
  return score.mate === 0 ? undefined : { mate: score.mate };
}

function annotateMove(move: PgnMove, { score, judgement, better }: ReviewedMove): PgnMove {
  const scored = { ...move, eval: evaluationOf(score) };
  if (!judgement || !better) return scored;
  const { nags = [], comments = [], variations = [] } = move;
  const { word, nag } = LABELS[judgement];
  const comment = `${word}. ${better.san[0]} was best.`;
  const line = better.san.map((san, ply) => ({ san, uci: better.moves[ply] }));
  const hasLine = variations.some((variation) => line.every(({ san }, ply) => variation[ply]?.san === san));
  return {
    ...scored,
    nags: nags.some(isMoveGlyph) ? nags : [nag, ...nags],
    comments: comments.includes(comment) ? comments : [...comments, comment],
    variations: hasLine ? variations : [...variations, line],
  };
}

export function annotate(game: PgnGame, { accuracy, moves }: Pick<Review, 'accuracy' | 'moves'>): PgnGame {
  const tags: Record<string, string> = { ...game.tags, Annotator: game.tags.Annotator ?? 'Tandem' };
  if (accuracy.white !== null) tags.WhiteAccuracy = accuracy.white.toFixed(1);
  if (accuracy.black !== null) tags.BlackAccuracy = accuracy.black.toFixed(1);
  return { ...game, tags, moves: game.moves.map((move, ply) => annotateMove(move, moves[ply])) };
}
