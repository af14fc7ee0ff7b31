import { RULE_FLAGS } from '../../js/core/variant.ts';
import { parseFen } from '../../js/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../../js/notation/uci-move.ts';
import { Position } from '../../js/wasm/position.ts';
import { Searcher } from '../../js/wasm/searcher.ts';

/** A searcher that takes FENs and UCI moves, and gives UCI moves back. */
export async function searcherFor(variant) {
  const searcher = await Searcher.load();
  await searcher.loadNetwork(variant);
  const positionOf = (fen) => Position.fromSetup(searcher.rules, RULE_FLAGS[variant], parseFen(fen));

  async function search(fen, limits, { moves = '', ...rest } = {}) {
    const position = positionOf(fen);
    const history = [];
    for (const text of moves.split(' ').filter(Boolean)) {
      history.push(position.key);
      position.play(parseUciMove(position, text));
    }
    const result = await searcher.search({ position, history, limits, ...rest });
    const [best] = result.lines;
    return { ...result, position, score: best?.score, move: best && makeUciMove(best.moves[0], false) };
  }
  return { searcher, positionOf, search };
}
