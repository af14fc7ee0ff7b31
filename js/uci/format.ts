import { messageOf } from '../core/errors.ts';
import { finalScore, nodesPerSecond } from '../engine/analysis.ts';
import { networkOf } from '../engine/rig.ts';
import type { Root } from '../engine/root.ts';
import { makeUciMove } from '../notation/uci-move.ts';
import { winDrawLoss } from '../wasm/score.ts';
import type { Score, SearchProgress } from '../wasm/search-types.ts';

export const NO_BEST_MOVE = 'bestmove (none)';

/** A message may quote a path, which must not start a line of its own. */
export const errorLine = (error: unknown): string => `info string error: ${messageOf(error).replace(/\s+/g, ' ')}`;

const makeScore = (score: Score): string => ('cp' in score ? `cp ${score.cp}` : `mate ${score.mate}`);

function makeWdl(root: Root, score: Score): string {
  const { win, draw, loss } = winDrawLoss(score, networkOf(root.variant));
  return ` wdl ${win} ${draw} ${loss}`;
}

export function infoLines(root: Root, progress: SearchProgress, showWdl: boolean): string[] {
  const { lines, nodes, time, hashfull } = progress;
  if (lines.length === 0) return [`info depth 0 score ${makeScore(finalScore(root))}`];
  const effort = `nodes ${nodes} nps ${nodesPerSecond(progress)} hashfull ${hashfull} time ${Math.round(time)}`;
  return lines.map(({ depth, selectiveDepth, score, moves }, index) => {
    const verdict = `score ${makeScore(score)}${showWdl ? makeWdl(root, score) : ''}`;
    const pv = moves.map((move) => makeUciMove(move, root.chess960)).join(' ');
    return `info depth ${depth} seldepth ${selectiveDepth} multipv ${index + 1} ${verdict} ${effort} pv ${pv}`;
  });
}

export function bestMoveLine(root: Root, { lines }: SearchProgress): string {
  if (lines.length === 0) return NO_BEST_MOVE;
  const moves = lines[0].moves.slice(0, 2).map((move) => makeUciMove(move, root.chess960));
  return `bestmove ${moves.join(' ponder ')}`;
}
