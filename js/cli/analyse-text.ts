import { WHITE } from '../core/board.ts';
import type { Root } from '../engine/root.ts';
import type { Analysis, WhiteScore } from '../engine/types.ts';

const SHOWN_PLIES = 10;

export function scoreText({ cp, mate }: WhiteScore): string {
  return cp === undefined ? `#${mate}` : `${cp > 0 ? '+' : ''}${(cp / 100).toFixed(2)}`;
}

/** The start of a line, with move numbers. */
export function lineText({ position }: Root, san: string[]): string {
  const offset = position.turn === WHITE ? 0 : 1;
  const words = san.slice(0, SHOWN_PLIES).map((move, index) => {
    const ply = index + offset;
    if (ply % 2 === 0) return `${position.fullmoves + ply / 2}. ${move}`;
    return index === 0 ? `${position.fullmoves}... ${move}` : move;
  });
  return words.join(' ');
}

const row = (depth: string, score: string, chance: string, time: string, nodes: string, line: string): string =>
  `${depth.padStart(5)}${score.padStart(8)}${chance.padStart(7)}${time.padStart(8)}${nodes.padStart(12)}  ${line}`;

export const HEADING = row('depth', 'score', 'White', 'time', 'nodes', 'line');

export function analysisRows(root: Root, { lines, time, nodes }: Analysis): string[] {
  const effort = [`${(time / 1000).toFixed(2)}s`, String(nodes)] as const;
  return lines.map(({ depth, score, winChance, san }) => {
    const chance = `${Math.round(100 * winChance)}%`;
    return row(String(depth), scoreText(score), chance, ...effort, lineText(root, san));
  });
}

export function conclusion({ variant }: Root, { san, move, score, depth, nps }: Analysis): string {
  const noMate = variant === 'bughouse' ? 'waiting for a piece' : 'stalemate';
  if (move === null) return `No legal move: ${score.mate === 0 ? 'checkmate' : noMate}`;
  return `Best move: ${san} (${move}), ${scoreText(score)} at depth ${depth}, ${nps} nodes a second`;
}
