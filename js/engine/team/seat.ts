// Finds one seat's best move, in the light of the other board and of what the partner has asked.
import { colorOf, roleOf } from '../../core/board.ts';
import { movedPiece } from '../../core/move.ts';
import { otherBoard } from '../../notation/two-boards.ts';
import type { Position } from '../../wasm/position.ts';
import type { SearchLimits, SearchLine, SearchRequest } from '../../wasm/search-types.ts';
import { capturesIn, USUAL_VALUES, withPieces } from './appraisal.ts';
import type { Conversation } from './conversation.ts';
import { feedsMate, type Outlook } from './sitting.ts';
import { colorAt } from './table.ts';
import { isMated, type Thinker } from './thinker.ts';

export interface View extends Omit<Outlook, 'best'> {
  /** If so, nothing is about to be captured on the other board. */
  isPartnerSitting: boolean;
}

/** Pieces that the partner is expected to lose this soon count as already in the opponent's hand. */
const FORESEEN_PLIES = 3;

function part({ nodes = Infinity, movetime = Infinity, ...limits }: SearchLimits, share: number): SearchLimits {
  return { ...limits, nodes: nodes * share, movetime: movetime * share };
}

/** A line up to where it drops a piece that has not come yet. */
function legalPart(position: Position, line: SearchLine): SearchLine {
  const played = position.clone();
  let length = 0;
  while (length < line.moves.length && played.isLegal(line.moves[length])) played.play(line.moves[length++]);
  return { ...line, moves: line.moves.slice(0, length) };
}

async function searchWarily(
  thinker: Thinker,
  { table, board, other, isPartnerSitting }: View,
  request: SearchRequest,
): Promise<SearchLine> {
  const plies = table.blind || isPartnerSitting ? 0 : FORESEEN_PLIES;
  const captures = capturesIn(table.boards[otherBoard(board)].position, other.line, plies);
  const coming = captures.filter((piece) => colorOf(piece) !== colorAt(table, board));
  if (coming.length === 0) return thinker.choose(request);

  const wary = await thinker.choose({ ...request, position: withPieces(request.position, coming) });
  return isMated(wary.score)
    ? thinker.choose({ ...request, limits: part(request.limits, 0.5) })
    : legalPart(request.position, wary);
}

export async function findMove(
  thinker: Thinker,
  view: View,
  talk: Conversation,
  limits: SearchLimits,
): Promise<SearchLine> {
  const { table, board, other } = view;
  const { position, history } = table.boards[board];
  const tradeValues = talk.weigh(table.blind ? USUAL_VALUES : other.values, table, board);
  const request = { position, history, tradeValues, limits };

  const role = talk.roleToMove;
  const rootMoves = role
    ? position.legalMoves().filter((move) => roleOf(movedPiece(position.describe(move))) === role)
    : [];
  if (rootMoves.length === 0) return searchWarily(thinker, view, request);

  const halved = { ...request, limits: part(limits, 0.5) };
  const best = await searchWarily(thinker, view, { ...halved, rootMoves });
  return isMated(best.score) || feedsMate({ ...view, best }) ? searchWarily(thinker, view, halved) : best;
}
