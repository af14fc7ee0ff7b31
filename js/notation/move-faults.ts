// Why a move is illegal, in words for a learner.
import { opposite, roleOf } from '../core/board.ts';
import { DROP, droppedRole, kindOf, type MoveCode, originOf, targetOf } from '../core/move.ts';
import type { Position } from '../wasm/position.ts';
import { playerName, roleName, squareName } from './letters.ts';

interface Words {
  player: string;
  opponent: string;
  piece: string;
  from: string;
  to: string;
}

/** In the order of `MoveFault` in assembly/rules/faults.ts. */
const REASONS: readonly ((words: Words) => string)[] = [
  () => 'the move is legal',
  ({ from }) => `there is no piece on ${from}`,
  ({ player, opponent, piece, from }) => `it is ${player}'s turn, and the ${piece} on ${from} is ${opponent}'s`,
  ({ piece, from, to }) => `a ${piece} cannot move from ${from} to ${to}`,
  ({ to }) => `a pawn moves diagonally only to capture, and it can capture nothing on ${to}`,
  ({ piece, from, to }) => `the ${piece} on ${from} cannot jump over the pieces on its way to ${to}`,
  ({ player, to }) => `${player}'s own piece stands on ${to}`,
  ({ from }) => `the pawn on ${from} is blocked`,
  () => 'this variant has no drops',
  ({ player, piece }) => `${player} has no ${piece} in hand`,
  ({ to }) => `a piece can be dropped only on an empty square, and ${to} is taken`,
  () => 'a pawn cannot be dropped on the first or last rank',
  ({ player }) => `${player} has lost the right to castle on that side`,
  () => 'a piece stands in the way of castling',
  () => 'the king cannot castle out of check',
  () => 'the king would pass through check',
  () => 'only a pawn that reaches the last rank is promoted',
  () => 'a pawn is promoted to a queen, rook, bishop or knight',
  () => 'a pawn that reaches the last rank must be promoted: name a queen, rook, bishop or knight',
  () => 'the king would be in check',
  () => 'the king is in check, and this move does not answer it',
  ({ piece, from }) => `the ${piece} on ${from} is pinned: the king would be in check`,
  () => 'in this match a drop may not give check',
  () => 'in this match a drop may not give mate',
];
const WRONG_SHAPE = 3;

function explainMove(position: Position, move: MoveCode): string {
  const role = kindOf(move) === DROP ? droppedRole(move) : roleOf(position.pieceAt(originOf(move)));
  return REASONS[position.findFault(move)]({
    player: playerName(position.turn),
    opponent: playerName(opposite(position.turn)),
    piece: roleName(role),
    from: squareName(originOf(move)),
    to: squareName(targetOf(move)),
  });
}

/** Of the illegal moves that a text could mean, explains the one that is nearest to being legal. */
export function explainNearest(position: Position, moves: readonly MoveCode[]): string {
  const nearest = moves.reduce((best, move) => (position.findFault(move) > position.findFault(best) ? move : best));
  if (moves.length === 1 || position.findFault(nearest) !== WRONG_SHAPE) return explainMove(position, nearest);
  const piece = roleName(roleOf(position.pieceAt(originOf(nearest))));
  return `no ${piece} of ${playerName(position.turn)}'s can move to ${squareName(targetOf(nearest))}`;
}
