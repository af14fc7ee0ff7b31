import { messageOf } from '../core/errors.ts';
import { finalScore, nodesPerSecond } from '../engine/analysis.ts';
import { networkOf } from '../engine/rig.ts';
import type { Root } from '../engine/root.ts';
import type { Decision } from '../engine/team/player.ts';
import { makeTalk } from '../game/talk.ts';
import { makeUciMove } from '../notation/uci-move.ts';
import { winDrawLoss } from '../wasm/score.ts';
import type { Score, SearchLine, SearchProgress } from '../wasm/search-types.ts';

export const NO_BEST_MOVE = 'bestmove (none)';

/** A message may quote a path, which must not start a line of its own. */
export const errorLine = (error: unknown): string => `info string error: ${messageOf(error).replace(/\s+/g, ' ')}`;

const makeScore = (score: Score): string => ('cp' in score ? `cp ${score.cp}` : `mate ${score.mate}`);

function makeWdl(root: Root, score: Score): string {
  const { win, draw, loss } = winDrawLoss(score, networkOf(root.variant));
  return ` wdl ${win} ${draw} ${loss}`;
}

type Verdict = Pick<SearchLine, 'score' | 'isLowerBound'>;

function makeVerdict(root: Root, { score, isLowerBound }: Verdict, showWdl: boolean): string {
  return `score ${makeScore(score)}${isLowerBound ? ' lowerbound' : ''}${showWdl ? makeWdl(root, score) : ''}`;
}

function makeEffort(effort: Omit<SearchProgress, 'lines'>): string {
  return `nodes ${effort.nodes} nps ${nodesPerSecond(effort)} hashfull ${effort.hashfull} time ${Math.round(effort.time)}`;
}

export function infoLines(root: Root, progress: SearchProgress, showWdl: boolean): string[] {
  const { lines } = progress;
  if (lines.length === 0) return [`info depth 0 score ${makeScore(finalScore(root))}`];
  const effort = makeEffort(progress);
  return lines.map((line, index) => {
    const { depth, selectiveDepth, moves } = line;
    const verdict = makeVerdict(root, line, showWdl);
    const pv = moves.map((move) => makeUciMove(move, root.chess960)).join(' ');
    return `info depth ${depth} seldepth ${selectiveDepth} multipv ${index + 1} ${verdict} ${effort} pv ${pv}`;
  });
}

export function bestMoveLine(root: Root, { lines }: SearchProgress): string {
  if (lines.length === 0) return NO_BEST_MOVE;
  const moves = lines[0].moves.slice(0, 2).map((move) => makeUciMove(move, root.chess960));
  return `bestmove ${moves.join(' ponder ')}`;
}

const makePair = ({ moves }: Decision): string =>
  `(${moves.map((move) => (move === undefined ? 'pass' : makeUciMove(move, false))).join(',')})`;

export function teamInfoLine(root: Root, decision: Decision, showWdl: boolean): string {
  const depth = Math.max(...decision.lines.map((line) => line.depth));
  return `info depth ${depth} ${makeVerdict(root, decision, showWdl)} ${makeEffort(decision)} pv ${makePair(decision)}`;
}

export function teamMoveLines(decision: Decision): string[] {
  const talk = decision.says.map((remark) => `info string ptell ${makeTalk(remark)}`);
  const wake = decision.wake === undefined ? [] : [`info string wake ${decision.wake}`];
  return [...talk, ...wake, `bestmove ${makePair(decision)}`];
}
