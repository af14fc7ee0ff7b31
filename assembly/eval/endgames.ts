// Knowledge that a small network lacks: which endings cannot be won, and how to corner a lone king.
import { Bitboard, contains, count, DARK_SQUARES, FILE_A, FILE_H, first, hasSeveral } from '../core/bitboard';
import { Color, opposite } from '../core/piece';
import { distance, fileOf, makeSquare, rankOf, relativeSquare, Square } from '../core/square';
import { Position } from '../rules/position';

/** Above anything that the network says of a position with play left in it. */
export const KNOWN_WIN: i32 = 4000;
/** With more pieces than this, the network is always left to judge. */
export const MOST_ENDGAME_PIECES: i32 = 7;

function pieceMaterial(position: Position, pieces: Bitboard): i32 {
  const minors = count(pieces & (position.knights | position.bishops));
  return 3 * minors + 5 * count(pieces & position.rooks) + 9 * count(pieces & position.queens);
}

function canForceMate(position: Position, pieces: Bitboard): bool {
  const bishops = pieces & position.bishops;
  const knights = pieces & position.knights;
  if (pieces & position.straightSliders || (bishops & DARK_SQUARES && bishops & ~DARK_SQUARES)) return true;
  return bishops ? knights !== 0 : count(knights) > 2;
}

function distanceFromCentre(square: Square): i32 {
  return max(3 - fileOf(square), fileOf(square) - 4) + max(3 - rankOf(square), rankOf(square) - 4);
}

/** 7 in the two corners that a bishop on `bishop` can attack, and 0 on the long diagonal between the others. */
function nearnessToMatingCorner(king: Square, bishop: Square): i32 {
  const file = contains(DARK_SQUARES, bishop) ? fileOf(king) : 7 - fileOf(king);
  return abs(7 - file - rankOf(king));
}

function huntLoneKing(position: Position, strong: Color): i32 {
  const pieces = position.byColor(strong);
  const hunter = position.kingOf(strong);
  const prey = position.kingOf(opposite(strong));
  const steps = abs(fileOf(hunter) - fileOf(prey)) + abs(rankOf(hunter) - rankOf(prey));
  const score = KNOWN_WIN + 200 * pieceMaterial(position, pieces) + 100 * count(position.pawns) - 10 * steps;
  if (position.straightSliders || count(position.bishops) !== 1) return score + 40 * distanceFromCentre(prey);
  // With one bishop only its own corners will do, and the knight must come close to drive the king there.
  const cornered = 300 * nearnessToMatingCorner(prey, first(position.bishops)) + 30 * distanceFromCentre(prey);
  return score + cornered - 10 * distance(first(position.knights), prey);
}

/** Rook's pawns, with no bishop or one of the wrong colour, cannot drive a king out of their corner. */
function isCornerFortress(position: Position, strong: Color): bool {
  const pawns = position.pawns;
  if ((pawns & ~FILE_A && pawns & ~FILE_H) || position.knights | position.straightSliders) return false;
  const corner = relativeSquare(strong, makeSquare(fileOf(first(pawns)), 7));
  const cornerColour = contains(DARK_SQUARES, corner) ? DARK_SQUARES : ~DARK_SQUARES;
  return !(position.bishops & cornerColour) && distance(position.kingOf(opposite(strong)), corner) <= 1;
}

/** `score` is the network's, for the side `strong`, and is not negative. */
function correctAdvantage(position: Position, strong: Color, score: i32): i32 {
  const pieces = position.byColor(strong);
  const defenders = position.byColor(opposite(strong));
  if (pieces & position.pawns) return !hasSeveral(defenders) && isCornerFortress(position, strong) ? 0 : score;
  if (!canForceMate(position, pieces)) return defenders & position.pawns && count(pieces) > 2 ? score / 8 : 0;
  // Without pawns, a minor piece more is seldom enough.
  return pieceMaterial(position, pieces) - pieceMaterial(position, defenders) <= 3 ? score / 8 : score;
}

/** The network's `score` for the side to move, corrected where the ending is known. Not for variants with drops. */
export function endgameScore(position: Position, score: i32): i32 {
  const us: Color = position.turn;
  const them = opposite(us);
  if (!hasSeveral(position.byColor(them)) && canForceMate(position, position.byColor(us)))
    return huntLoneKing(position, us);
  if (!hasSeveral(position.byColor(us)) && canForceMate(position, position.byColor(them)))
    return -huntLoneKing(position, them);
  return score >= 0 ? correctAdvantage(position, us, score) : -correctAdvantage(position, them, -score);
}
