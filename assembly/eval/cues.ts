// Inputs that are worked out afresh for each score: what attacks a side's king and pieces, and how freely it moves.
// A network could learn them from where the pieces stand, but only with far more neurons and games.
import { between, bishopAttacks, knightAttacks, pawnAttacks, rookAttacks } from '../core/attacks';
import { Bitboard, contains, count, first, hasSeveral, withoutFirst } from '../core/bitboard';
import {
  BISHOP,
  Color,
  KNIGHT,
  makePiece,
  opposite,
  PAWN,
  Piece,
  QUEEN,
  ROOK,
  Role,
  roleOf,
  WHITE,
} from '../core/piece';
import { distance, fileOf, pawnStep, rankOf, relativeSquare, Square } from '../core/square';
import { Table } from '../core/table';
import { DROPS } from '../rules/flags';
import { Position } from '../rules/position';
import { slidersAimedAt } from '../rules/threats';
import { Control, controlOf } from './control';
import { kindSeenBy, turned, View } from './features';

const FIRST_THREE_RANKS: Bitboard = 0xffffff;

// Where each group of cues starts. docs/networks.md spells them out.
const KING_RING: i32 = 0;
const FLIGHTS: i32 = KING_RING + 9 * 3 * 2 * 2;
const HOLES: i32 = FLIGHTS + 6;
const SHIELDS: i32 = HOLES + 12;
const CHECKS: i32 = SHIELDS + 12;
const TARGETS: i32 = CHECKS + 3 * 5 * 3;
const MOBILITY: i32 = TARGETS + 5 * 5 * 3;
const PASSED_PAWNS: i32 = MOBILITY + 4 * 16;
const PAWN_RACES: i32 = PASSED_PAWNS + 6 * 3;
export const CUES: i32 = PAWN_RACES + 6 * 7;

enum Check {
  ByMove,
  ByDrop,
  ByMissingPiece,
}

let seesTargets: bool = true;

/** A weak level that overlooks a capture must not be told of it by the network. */
export function setSeesTargets(sees: bool): void {
  seesTargets = sees;
}

/** The end of a list of cues. Each function here adds to it and returns the new end. */
type Cues = Table<u16>;

/** Whether a cue holds is hard to predict, so it is written either way and kept if so. */
function noteIf(cues: Cues, holds: bool, cue: i32): Cues {
  cues[0] = u16(cue);
  return cues.from(i32(holds));
}

function note(cues: Cues, cue: i32): Cues {
  return noteIf(cues, true, cue);
}

function flag(squares: Bitboard, square: Square): i32 {
  return i32(contains(squares, square));
}

function noteKingRing(cues: Cues, ours: Control, theirs: Control, view: View): Cues {
  const centre = turned(view, ours.king);
  for (let rest = ours.ring & theirs.all; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const seen = turned(view, square);
    const direction = 3 * (rankOf(seen) - rankOf(centre)) + fileOf(seen) - fileOf(centre) + 4;
    const occupant = flag(ours.pieces, square) + 2 * flag(theirs.pieces, square);
    const balance = 2 * flag(theirs.twice, square) + flag(ours.withoutKing, square);
    cues = note(cues, KING_RING + 12 * direction + 4 * occupant + balance);
  }
  return note(cues, FLIGHTS + min(count(ours.ring & ~ours.pieces & ~theirs.all), 5));
}

/** Empty squares on our first three ranks that they attack and only the king could defend. */
function noteHoles(cues: Cues, ours: Control, theirs: Control, us: Color): Cues {
  const camp = FIRST_THREE_RANKS << u64(40 * us);
  const holes = camp & theirs.all & ~(ours.withoutKing | ours.pieces | theirs.pieces);
  return note(cues, HOLES + min(count(holes), 11));
}

/** Pieces that are pinned to our king, or would uncover a check on it. */
function noteShields(cues: Cues, position: Position, king: Square, enemies: Bitboard, view: View): Cues {
  for (let rest = slidersAimedAt(position, king) & enemies; rest; rest = withoutFirst(rest)) {
    const blockers = between(king, first(rest)) & position.occupied;
    cues = noteIf(cues, count(blockers) === 1, SHIELDS + kindSeenBy(view, position.pieceAt(first(blockers) & 63)));
  }
  return cues;
}

function noteCheck(cues: Cues, check: Check, role: Role, squares: Bitboard, ring: Bitboard): Cues {
  const danger = select<i32>(2, i32(hasSeveral(squares)), (squares & ring) !== 0);
  return noteIf(cues, squares !== 0, CHECKS + 15 * check + 3 * (role - PAWN) + danger);
}

/** A piece that they have yet to win is worth fearing only where its check cannot be blocked. */
function noteDropCheck(cues: Cues, position: Position, piece: Piece, squares: Bitboard, ring: Bitboard): Cues {
  const isHeld = position.inHand(piece) > 0;
  const feared = roleOf(piece) === KNIGHT ? squares : select<u64>(squares, squares & ring, isHeld);
  return noteCheck(cues, Check.ByMissingPiece - i32(isHeld), roleOf(piece), feared, ring);
}

/** The checks that they could give with a piece that we could not then take. */
function noteSafeChecks(cues: Cues, position: Position, ours: Control, theirs: Control, us: Color): Cues {
  const ring = ours.ring;
  const jumps = knightAttacks(ours.king);
  const diagonals = bishopAttacks(ours.king, position.occupied);
  const straights = rookAttacks(ours.king, position.occupied);
  const undefended = ~(ours.withoutKing | theirs.pieces);
  const byMove = undefended & (~ring | theirs.twice);
  cues = noteCheck(cues, Check.ByMove, KNIGHT, byMove & jumps & theirs.knights, 0);
  cues = noteCheck(cues, Check.ByMove, BISHOP, byMove & diagonals & theirs.bishops, ring);
  cues = noteCheck(cues, Check.ByMove, ROOK, byMove & straights & theirs.rooks, ring);
  cues = noteCheck(cues, Check.ByMove, QUEEN, byMove & (diagonals | straights) & theirs.queens, ring);
  if (!position.hasRule(DROPS)) return cues;

  const them = opposite(us);
  const byDrop = undefended & ~ours.pieces & (~ring | theirs.all);
  cues = noteDropCheck(cues, position, makePiece(them, PAWN), byDrop & pawnAttacks(us, ours.king), ring);
  cues = noteDropCheck(cues, position, makePiece(them, KNIGHT), byDrop & jumps, 0);
  cues = noteDropCheck(cues, position, makePiece(them, BISHOP), byDrop & diagonals, ring);
  cues = noteDropCheck(cues, position, makePiece(them, ROOK), byDrop & straights, ring);
  return noteDropCheck(cues, position, makePiece(them, QUEEN), byDrop & (diagonals | straights), ring);
}

/** Our attacked pieces, by their least attacker and by how well they are defended. */
function noteTargets(cues: Cues, position: Position, ours: Control, theirs: Control): Cues {
  const upToMinors = theirs.pawns | theirs.knights | theirs.bishops;
  const upToRooks = upToMinors | theirs.rooks;
  const secure = ours.all & (ours.twice | ~theirs.twice);
  for (let rest = ours.pieces & ~position.kings & theirs.all; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const cheapness =
      flag(theirs.pawns, square) +
      flag(upToMinors, square) +
      flag(upToRooks, square) +
      flag(theirs.withoutKing, square);
    const defence = flag(ours.all, square) + flag(secure, square);
    cues = note(cues, TARGETS + 15 * (roleOf(position.pieceAt(square)) - PAWN) + 3 * cheapness + defence);
  }
  return cues;
}

function noteReach(cues: Cues, role: Role, attacked: Bitboard, open: Bitboard): Cues {
  return noteIf(cues, attacked !== 0, MOBILITY + 16 * (role - KNIGHT) + min(count(attacked & open), 15));
}

function noteMobility(cues: Cues, ours: Control, theirs: Control): Cues {
  const open = ~(ours.pieces | theirs.pawns);
  cues = noteReach(cues, KNIGHT, ours.knights, open);
  cues = noteReach(cues, BISHOP, ours.bishops, open);
  cues = noteReach(cues, ROOK, ours.rooks, open);
  return noteReach(cues, QUEEN, ours.queens, open);
}

/** `squares`, and all that lie beyond them as `color` advances. */
function fillForward(color: Color, squares: Bitboard): Bitboard {
  for (let shift: u64 = 8; shift < 64; shift <<= 1) squares |= color === WHITE ? squares << shift : squares >> shift;
  return squares;
}

function notePassedPawns(cues: Cues, position: Position, ours: Control, theirs: Control, us: Color): Cues {
  const guarded = fillForward(opposite(us), (position.pawns & theirs.pieces) | theirs.pawns);
  for (let rest = position.pawns & ours.pieces & ~guarded; rest; rest = withoutFirst(rest)) {
    const stop = first(rest) + pawnStep(us);
    const advance = rankOf(relativeSquare(us, stop)) - 2;
    const hindrance = max(2 * flag(position.occupied, stop), flag(theirs.all, stop));
    const lead = distance(theirs.king, stop) - distance(ours.king, stop);
    cues = note(cues, PASSED_PAWNS + 3 * advance + hindrance);
    cues = note(cues, PAWN_RACES + 7 * advance + 3 + max(-3, min(lead, 3)));
  }
  return cues;
}

/** Writes the cues of the side `us` to `list`, and returns how many there are: fewer than 200. */
export function listCues(position: Position, us: Color, view: View, controls: usize, list: Table<u16>): i32 {
  const ours = controlOf(controls, us);
  const theirs = controlOf(controls, opposite(us));
  let cues = noteKingRing(list, ours, theirs, view);
  cues = noteHoles(cues, ours, theirs, us);
  cues = noteShields(cues, position, ours.king, theirs.pieces, view);
  cues = noteSafeChecks(cues, position, ours, theirs, us);
  if (seesTargets) cues = noteTargets(cues, position, ours, theirs);
  cues = noteMobility(cues, ours, theirs);
  if (!position.hasRule(DROPS)) cues = notePassedPawns(cues, position, ours, theirs, us);
  return i32((changetype<usize>(cues) - changetype<usize>(list)) / sizeof<u16>());
}
