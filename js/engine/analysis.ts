import { WHITE } from '../core/board.ts';
import type { AnyVariant } from '../core/variant.ts';
import { makeSan } from '../notation/san.ts';
import { makeUciMove } from '../notation/uci-move.ts';
import { winDrawLoss } from '../wasm/score.ts';
import type { Score, SearchLine, SearchProgress } from '../wasm/search-types.ts';
import { networkOf } from './rig.ts';
import type { Root } from './root.ts';
import type { Analysis, Evaluation, Line } from './types.ts';

export const nodesPerSecond = ({ nodes, time }: { nodes: number; time: number }): number =>
  Math.round((1000 * nodes) / Math.max(time, 1));

/** The score of a position with no legal move. */
export const finalScore = ({ position }: Root): Score => (position.isCheckmate() ? { mate: 0 } : { cp: 0 });

const STALEMATED = { win: 0, draw: 1000, loss: 0 };

/** `score` and `odds` are those of White if `isWhite`, and else of Black. */
export function evaluationFor(
  score: Score,
  isWhite: boolean,
  variant: AnyVariant,
  odds = winDrawLoss(score, networkOf(variant)),
): Evaluation {
  const { win, draw, loss } = odds;
  const [white, black] = isWhite ? [win, loss] : [loss, win];
  const forWhite = (value: number): number => (isWhite ? value : 0 - value);
  return {
    score: 'cp' in score ? { cp: forWhite(score.cp) } : { mate: forWhite(score.mate) },
    winChance: (2 * white + draw) / 2000,
    chances: { white: white / 1000, draw: draw / 1000, black: black / 1000 },
  };
}

function evaluationOf(root: Root, line: SearchLine | undefined): Evaluation {
  const isStalemate = !line && !root.position.inCheck;
  return evaluationFor(
    line?.score ?? finalScore(root),
    root.position.turn === WHITE,
    root.variant,
    isStalemate ? STALEMATED : undefined,
  );
}

export function describeLine(root: Root, line: SearchLine): Line {
  const position = root.position.clone();
  const san = line.moves.map((move) => {
    const text = makeSan(position, move);
    position.play(move);
    return text;
  });
  const moves = line.moves.map((move) => makeUciMove(move, root.chess960));
  return { ...evaluationOf(root, line), depth: line.depth, moves, san };
}

/** A search's progress as the typed API gives it: in notation, and from White's side. */
export function describeProgress(root: Root, progress: SearchProgress): Analysis {
  const lines = progress.lines.map((line) => describeLine(root, line));
  const best = lines.at(0);
  return {
    move: best?.moves[0] ?? null,
    san: best?.san[0] ?? null,
    ponder: best?.moves[1] ?? null,
    ...evaluationOf(root, progress.lines.at(0)),
    depth: best?.depth ?? 0,
    lines,
    nodes: progress.nodes,
    nps: nodesPerSecond(progress),
    time: Math.round(progress.time),
    hashfull: progress.hashfull,
  };
}
