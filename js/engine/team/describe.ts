import { makeSan } from '../../notation/san.ts';
import { BOARD_CODES } from '../../notation/two-boards.ts';
import { makeUciMove } from '../../notation/uci-move.ts';
import { describeLine, evaluationFor, nodesPerSecond } from '../analysis.ts';
import type { Roots } from '../root.ts';
import type { Settings, TeamMove } from '../types.ts';
import type { Decision } from './player.ts';

/** A decision as the typed API gives it: in notation, and from the side of White on board A. */
export function describeDecision(roots: Roots, team: Settings['team'], decision: Decision): TeamMove {
  const { moves, lines, score, wake, says, nodes, time } = decision;
  const [a, b] = BOARD_CODES.map((board) => {
    const move = moves[board];
    return move === undefined ? null : { move: makeUciMove(move, false), san: makeSan(roots[board].position, move) };
  });
  return {
    a,
    b,
    ...evaluationFor(score, team === 'white', 'bughouse'),
    lines: { a: describeLine(roots[0], lines[0]), b: describeLine(roots[1], lines[1]) },
    wake: wake ?? null,
    says,
    depth: Math.max(...lines.map(({ depth }) => depth)),
    nodes,
    nps: nodesPerSecond(decision),
    time: Math.round(time),
  };
}
