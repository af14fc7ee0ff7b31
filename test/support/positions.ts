import { RULE_FLAGS } from '../../js/core/variant.ts';
import { parseFen } from '../../js/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../js/notation/uci-move.ts';
import { Position } from '../../js/wasm/position.ts';
import { loadRules } from '../../js/wasm/rules.ts';

export const rules = await loadRules();

/** The position after `moves`, in UCI notation, are played from `fen`. */
export function positionOf(fen, variant = 'chess', moves = '') {
  const position = Position.fromSetup(rules, RULE_FLAGS[variant], parseFen(fen));
  for (const text of moves.split(' ').filter(Boolean)) {
    const move = parseUciMove(position, text);
    if (move === undefined) throw new Error(`${text} is illegal`);
    position.play(move);
  }
  return position;
}

export const uciMovesOf = (position, chess960 = false) =>
  position
    .legalMoves()
    .map((move) => makeUciMove(move, chess960))
    .sort();
