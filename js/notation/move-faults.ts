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

/** In the order of `MoveFault` in assembly/rules/faults.ts, after `None`. */
const REASONS = {
  'no-piece': ({ from }) => `there is no piece on ${from}`,
  'wrong-turn': ({ player, opponent, piece, from }) =>
    `it is ${player}'s turn, and the ${piece} on ${from} is ${opponent}'s`,
  'wrong-shape': ({ piece, from, to }) => `a ${piece} cannot move from ${from} to ${to}`,
  'no-capture': ({ to }) => `a pawn moves diagonally only to capture, and it can capture nothing on ${to}`,
  'no-jump': ({ piece, from, to }) => `the ${piece} on ${from} cannot jump over the pieces on its way to ${to}`,
  'own-piece': ({ player, to }) => `${player}'s own piece stands on ${to}`,
  'pawn-blocked': ({ from }) => `the pawn on ${from} is blocked`,
  'no-drops': () => 'this variant has no drops',
  'not-in-hand': ({ player, piece }) => `${player} has no ${piece} in hand`,
  'square-taken': ({ to }) => `a piece can be dropped only on an empty square, and ${to} is taken`,
  'pawn-drop-rank': () => 'a pawn cannot be dropped on the first or last rank',
  'no-castling-right': ({ player }) => `${player} has lost the right to castle on that side`,
  'castling-blocked': () => 'a piece stands in the way of castling',
  'castling-in-check': () => 'the king cannot castle out of check',
  'castling-through-check': () => 'the king would pass through check',
  'no-promotion': () => 'only a pawn that reaches the last rank is promoted',
  'bad-promotion': () => 'a pawn is promoted to a queen, rook, bishop or knight',
  'must-promote': () => 'a pawn that reaches the last rank must be promoted: name a queen, rook, bishop or knight',
  'into-check': () => 'the king would be in check',
  'still-in-check': () => 'the king is in check, and this move does not answer it',
  pinned: ({ piece, from }) => `the ${piece} on ${from} is pinned: the king would be in check`,
  'drop-checks': () => 'in this match a drop may not give check',
  'drop-mates': () => 'in this match a drop may not give mate',
} satisfies Record<string, (words: Words) => string>;

export type MoveFault = keyof typeof REASONS;

/** Of the illegal moves that a text could mean, explains the one that is nearest to being legal. */
export function explainNearest(position: Position, moves: readonly MoveCode[]): { fault: MoveFault; reason: string } {
  const move = moves.reduce((best, next) => (position.findFault(next) > position.findFault(best) ? next : best));
  const fault = Object.keys(REASONS)[position.findFault(move) - 1] as MoveFault;
  const words = {
    player: playerName(position.turn),
    opponent: playerName(opposite(position.turn)),
    piece: roleName(kindOf(move) === DROP ? droppedRole(move) : roleOf(position.pieceAt(originOf(move)))),
    from: squareName(originOf(move)),
    to: squareName(targetOf(move)),
  };
  const fitsNone = fault === 'wrong-shape' && moves.length > 1;
  return {
    fault,
    reason: fitsNone ? `no ${words.piece} of ${words.player}'s can move to ${words.to}` : REASONS[fault](words),
  };
}
