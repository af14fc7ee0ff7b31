// Algebraic notation, written and read, in every language.
import {
  backRankOf,
  KING,
  makePiece,
  makeSquare,
  NO_SQUARE,
  PAWN,
  rankOf,
  roleOf,
  type SquareCode,
} from '../core/board.ts';
import {
  CASTLING,
  CHECKS,
  capturedRole,
  DROP,
  encodeDrop,
  encodeMove,
  encodePromotion,
  isPromotion,
  kindOf,
  MATES,
  type MoveCode,
  type MoveFacts,
  movedPiece,
  moveOf,
  NEEDS_FILE,
  NEEDS_RANK,
  NORMAL,
  originOf,
  promotedRole,
  targetOf,
} from '../core/move.ts';
import type { Position } from '../wasm/position.ts';
import { MoveError } from './errors.ts';
import { LANGUAGES, type Language, SPELLINGS } from './languages.ts';
import { FILE_NAMES, playerName, roleName, squareName } from './letters.ts';
import { explainNearest } from './move-faults.ts';
import { type BoardPattern, type MovePattern, parseMovePattern } from './move-pattern.ts';
import { moveBetween } from './uci-move.ts';

function spellWithoutCheck(facts: MoveFacts, language: Language): string {
  const { roles, capture, promotion, castling } = SPELLINGS[language];
  const move = moveOf(facts);
  const role = roleOf(movedPiece(facts));
  const from = squareName(originOf(move));
  const to = squareName(targetOf(move));
  if (kindOf(move) === DROP) return `${roles[role - PAWN]}@${to}`;
  if (kindOf(move) === CASTLING) return castling + `-${castling}`.repeat(targetOf(move) > originOf(move) ? 1 : 2);
  const link = capturedRole(facts) ? capture : '';
  if (role !== PAWN) {
    return roles[role - PAWN] + (facts & NEEDS_FILE ? from[0] : '') + (facts & NEEDS_RANK ? from[1] : '') + link + to;
  }
  return (link && from[0] + link) + to + (isPromotion(move) ? promotion + roles[promotedRole(move) - PAWN] : '');
}

export function spellMove(facts: MoveFacts, language: Language): string {
  return spellWithoutCheck(facts, language) + (facts & MATES ? '#' : facts & CHECKS ? '+' : '');
}

/** `move` must be legal. */
export function makeSan(position: Position, move: MoveCode, language: Language = 'en'): string {
  return spellMove(position.describe(move), language);
}

/** Castling with the rook that has the right on that wing, or else with its corner. */
function castlingMove(position: Position, kingside: boolean): MoveCode {
  const king = position.kingOf(position.turn);
  const corner = makeSquare(kingside ? 7 : 0, backRankOf(position.turn));
  if (rankOf(king) === rankOf(corner)) {
    for (let rook = corner; rook !== king; rook += kingside ? -1 : 1) {
      if (position.isCastlingRook(rook)) return encodeMove(CASTLING, king, rook);
    }
  }
  return encodeMove(CASTLING, king, corner);
}

function moveFrom(position: Position, from: SquareCode, { role, file, rank, to, promotion }: BoardPattern): MoveCode {
  if (promotion) return encodePromotion(promotion, from, to);
  // `Kg1` is a step; only a move that names both squares can stand for castling.
  const isStep = role === KING && (file === undefined || rank === undefined);
  return isStep ? encodeMove(NORMAL, from, to) : moveBetween(position, from, to);
}

/** The moves, legal or not, that fit the pattern. */
function candidates(position: Position, pattern: MovePattern): MoveCode[] {
  if (pattern.kind === 'castling') return [castlingMove(position, pattern.kingside)];
  if (pattern.kind === 'drop') return [encodeDrop(pattern.role, pattern.to)];
  const { role, file, rank } = pattern;
  if (role === undefined) return [moveFrom(position, makeSquare(file as number, rank as number), pattern)];
  const piece = makePiece(position.turn, role);
  const moves: MoveCode[] = [];
  let from = position.findPiece(piece, file, 0);
  for (; from !== NO_SQUARE; from = position.findPiece(piece, file, from + 1)) {
    if (rank === undefined || rank === rankOf(from)) moves.push(moveFrom(position, from, pattern));
  }
  return moves;
}

/** The one legal move that `text` names, if there is exactly one. */
export function findMove(position: Position, text: string, language: Language = 'en'): MoveCode | undefined {
  const pattern = parseMovePattern(text, language);
  if (!pattern) return undefined;
  let found: MoveCode | undefined;
  for (const move of candidates(position, pattern)) {
    if (!position.isLegal(move)) continue;
    if (found !== undefined) return undefined;
    found = move;
  }
  return found;
}

function missingPiece(position: Position, { role = PAWN, file, rank }: BoardPattern): string {
  let place = '';
  if (file !== undefined && rank !== undefined) place = ` on ${squareName(makeSquare(file, rank))}`;
  else if (file !== undefined) place = ` on the ${FILE_NAMES[file]}-file`;
  else if (rank !== undefined) place = ` on rank ${rank + 1}`;
  return `${playerName(position.turn)} has no ${roleName(role)}${place}`;
}

function refusal(position: Position, text: string, language: Language): MoveError {
  const other = LANGUAGES.find((name) => findMove(position, text, name) !== undefined);
  const hint = other ? ` (it is a legal move in ${SPELLINGS[other].name} notation)` : '';
  const pattern = parseMovePattern(text, language);
  if (!pattern) return new MoveError('invalid-move', text, `it is not ${SPELLINGS[language].name} notation${hint}`);

  const moves = candidates(position, pattern);
  const legal = moves.filter((move) => position.isLegal(move)).map((move) => makeSan(position, move, language));
  if (legal.length > 1) return new MoveError('ambiguous-move', text, `it could be ${legal.join(' or ')}${hint}`);
  const { reason, fault } = moves.length
    ? explainNearest(position, moves)
    : { reason: missingPiece(position, pattern as BoardPattern), fault: 'no-piece' as const };
  return new MoveError('illegal-move', text, reason + hint, fault);
}

/** Reads SAN, long algebraic or UCI. Throws a MoveError that says why, unless `text` names exactly one legal move. */
export function parseMove(position: Position, text: string, language: Language = 'en'): MoveCode {
  const move = findMove(position, text, language);
  if (move === undefined) throw refusal(position, text, language);
  return move;
}
