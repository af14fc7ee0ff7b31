// The hidden layer before activation, for each side. It is brought up to date only when a score is wanted,
// from the nearest earlier ply that has it and the record that each move leaves in its position.
import { count, first, withoutFirst } from '../core/bitboard';
import { CASTLING, DROP, EN_PASSANT, kindOf, Move, NO_MOVE, originOf, targetOf } from '../core/move';
import { BLACK, Color, colorOf, makePiece, NO_PIECE, opposite, Piece, ROOK, WHITE } from '../core/piece';
import { enPassantVictim, Square } from '../core/square';
import { Table, tableAt } from '../core/table';
import { castledKingSquare, castledRookSquare } from '../rules/castling';
import { CAPTURES_TO_HAND, DROPS } from '../rules/flags';
import { Position } from '../rules/position';
import { surveyControl } from './control';
import { listCues } from './cues';
import {
  boardFeature,
  FIRST_PIECE,
  HAND_LEVELS,
  handFeature,
  LAST_HAND_PIECE,
  outputBucket,
  View,
  viewFrom,
} from './features';
import { biasRow, cueRows, featureRow, kingBuckets, MAX_WIDTH, outputBuckets, outputLayer } from './network';
import { sumRows, swapRow } from './rows';

const HEADER_BYTES: usize = 64;
export const ACCUMULATOR_BYTES: usize = HEADER_BYTES + 2 * MAX_WIDTH * 2;
const ZERO_ROW: usize = memory.data(MAX_WIDTH * 2, 16);
/** Replaying more moves than this is slower than starting again. */
const MOST_REPLAYED: i32 = 8;

/** One of a stack, a ply each. The values of the two after the last one in use are scratch. */
@unmanaged
export class Accumulator {
  position: Position;
  /** A bit for each colour whose values match the position. */
  current: i32;

  @inline
  get parent(): Accumulator {
    return changetype<Accumulator>(changetype<usize>(this) - ACCUMULATOR_BYTES);
  }

  @inline
  get child(): Accumulator {
    return changetype<Accumulator>(changetype<usize>(this) + ACCUMULATOR_BYTES);
  }

  @inline
  valuesOf(color: Color): usize {
    return changetype<usize>(this) + HEADER_BYTES + color * MAX_WIDTH * 2;
  }

  @inline
  isCurrent(color: Color): bool {
    return (this.current & (1 << color)) !== 0;
  }

  /** Call when the position changes. */
  @inline
  invalidate(): void {
    this.current = 0;
  }
}

export function viewOf(position: Position, color: Color): View {
  return viewFrom(color, position.kingOf(color), kingBuckets);
}

function pieceRow(view: View, piece: Piece, square: Square): usize {
  return featureRow(boardFeature(view, piece, square));
}

function handRow(view: View, piece: Piece, level: i32): usize {
  return level > HAND_LEVELS ? ZERO_ROW : featureRow(handFeature(view, piece, level));
}

/** Writes the features of the pieces on the board and in hand to `list`, and returns how many there are. */
export function listPieceFeatures(position: Position, view: View, list: Table<u16>): i32 {
  let used = 0;
  for (let rest = position.occupied; rest; rest = withoutFirst(rest)) {
    list[used++] = u16(boardFeature(view, position.pieceAt(first(rest)), first(rest)));
  }
  for (let piece = FIRST_PIECE; piece <= LAST_HAND_PIECE && position.hasRule(DROPS); piece++) {
    for (let level = min(position.inHand(piece), HAND_LEVELS); level > 0; level--)
      list[used++] = u16(handFeature(view, piece, level));
  }
  return used;
}

/** Room for a list of features, clear of the sums that `networkScore` keeps in the child. */
function scratchList(accumulator: Accumulator): Table<u16> {
  return tableAt<u16>(accumulator.child.child.valuesOf(BLACK));
}

function rebuild(accumulator: Accumulator, color: Color, view: View): void {
  const features = scratchList(accumulator);
  const used = listPieceFeatures(accumulator.position, view, features);
  sumRows(accumulator.valuesOf(color), biasRow(), featureRow(0), features, used);
  accumulator.current |= 1 << color;
}

function applyLastMove(accumulator: Accumulator, color: Color, view: View): void {
  const position = accumulator.position;
  const values = accumulator.valuesOf(color);
  const before = accumulator.parent.valuesOf(color);
  const move: Move = position.lastMove;
  const piece: Piece = position.moved;
  const from = originOf(move);
  const to = targetOf(move);
  accumulator.current |= 1 << color;

  if (move === NO_MOVE) {
    swapRow(values, before, ZERO_ROW, ZERO_ROW);
  } else if (kindOf(move) === CASTLING) {
    const rook = makePiece(colorOf(piece), ROOK);
    swapRow(values, before, pieceRow(view, piece, castledKingSquare(from, to)), pieceRow(view, piece, from));
    swapRow(values, values, pieceRow(view, rook, castledRookSquare(from, to)), pieceRow(view, rook, to));
  } else {
    const source =
      kindOf(move) === DROP ? handRow(view, piece, position.inHand(piece) + 1) : pieceRow(view, piece, from);
    swapRow(values, before, pieceRow(view, position.pieceAt(to), to), source);
    if (position.captured === NO_PIECE) return;
    const booty: Piece = position.booty;
    const pocketed = position.hasRule(CAPTURES_TO_HAND) ? handRow(view, booty, position.inHand(booty)) : ZERO_ROW;
    const victimSquare = kindOf(move) === EN_PASSANT ? enPassantVictim(to) : to;
    swapRow(values, values, pocketed, pieceRow(view, position.captured, victimSquare));
  }
}

function update(accumulator: Accumulator, color: Color, view: View): void {
  let base = accumulator;
  for (let steps = 0; !base.isCurrent(color) && steps < MOST_REPLAYED; steps++) base = base.parent;
  // The features of a piece depend on the view alone, so only the two ends need to share it.
  if (!base.isCurrent(color) || viewOf(base.position, color) !== view) {
    rebuild(accumulator, color, view);
    return;
  }
  while (base !== accumulator) {
    base = base.child;
    applyLastMove(base, color, view);
    if (base !== accumulator && viewOf(base.position, color) !== view) base.current ^= 1 << color;
  }
}

/** Starts a stack: the first accumulator has no earlier one to build on. */
export function rebuildAccumulator(accumulator: Accumulator): void {
  for (let color = WHITE; color <= BLACK; color++) rebuild(accumulator, color, viewOf(accumulator.position, color));
}

/** The network's score for the side to move. */
export function networkScore(accumulator: Accumulator): i32 {
  const position = accumulator.position;
  const hidden = accumulator.child;
  const controls = hidden.child.valuesOf(WHITE);
  const cues = scratchList(accumulator);
  surveyControl(position, controls);
  for (let color = WHITE; color <= BLACK; color++) {
    const view = viewOf(position, color);
    update(accumulator, color, view);
    const used = listCues(position, color, view, controls, cues);
    sumRows(hidden.valuesOf(color), accumulator.valuesOf(color), cueRows, cues, used);
  }
  const bucket = outputBucket(count(position.occupied), outputBuckets);
  return outputLayer(hidden.valuesOf(position.turn), hidden.valuesOf(opposite(position.turn)), bucket);
}
