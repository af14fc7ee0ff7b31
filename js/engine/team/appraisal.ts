// What one more piece in a hand would do on a board. This is how each board's search sees the other.
import {
  BISHOP,
  BLACK,
  type ColorCode,
  colorOf,
  KNIGHT,
  makePiece,
  PAWN,
  PIECE_CODES,
  type PieceCode,
  QUEEN,
  ROOK,
  roleOf,
  WHITE,
} from '../../core/board.ts';
import type { BoardCode } from '../../notation/two-boards.ts';
import type { Position } from '../../wasm/position.ts';
import type { Score, SearchLine } from '../../wasm/search-types.ts';
import type { Root } from '../root.ts';
import type { Table } from './table.ts';
import { fromUnits, isMated, isMating, type Thinker, toCentipawns } from './thinker.ts';

export interface Appraisal {
  /** The best line as things stand, scored for the side to move. */
  line: SearchLine;
  /** By piece code: the centipawns that its owner would gain from it. */
  values: readonly number[];
  /** The pieces that would give their owner a mate that it does not have now. */
  lethal: readonly PieceCode[];
}

/** A piece in hand, by role, when nothing is known of the board. */
const USUAL_WORTH = [0, 150, 345, 285, 330, 570].map(fromUnits);
export const USUAL_VALUES: readonly number[] = Array.from(
  { length: PIECE_CODES },
  (_, piece) => USUAL_WORTH[roleOf(piece)] ?? 0,
);

const HAND_PIECES = ([PAWN, KNIGHT, BISHOP, ROOK, QUEEN] as const).flatMap((role) => [
  makePiece(WHITE, role),
  makePiece(BLACK, role),
]);
/** A queen is tried first, since where it makes no difference only a knight can. */
const TRIED_ROLES = [QUEEN, KNIGHT, ROOK, BISHOP, PAWN] as const;
/** The board as it stands is searched this many times harder than each variation of it. */
const BASE_EFFORT = 3;
/** Values that change by less than this leave the hash table's scores valid. */
const VALUE_STEP = fromUnits(60);

export function withPieces(position: Position, pieces: readonly PieceCode[]): Position {
  const richer = position.clone();
  for (const piece of pieces) richer.addToHand(piece);
  return richer;
}

/** Tells apart all positions that a search would. */
export const exactKey = (position: Position): bigint => position.key + BigInt(position.flags);

function probe(thinker: Thinker, { position, history }: Root, nodes: number): Promise<SearchLine> {
  return thinker.search({ position, history, tradeValues: USUAL_VALUES, limits: { nodes, mate: 2 } });
}

/** Whether `score` is a mate for the owner of a piece, or against it. */
const verdictsFor = (position: Position, owner: ColorCode): ((score: Score) => boolean)[] =>
  owner === position.turn ? [isMating, isMated] : [isMated, isMating];

/** The pieces that would give their owner a mate or a way out, each with the score that it leads to. */
async function findDecisive(
  thinker: Thinker,
  root: Root,
  line: SearchLine,
  nodes: number,
): Promise<Map<PieceCode, Score>> {
  const { position } = root;
  const decisive = new Map<PieceCode, Score>();
  for (const owner of [WHITE, BLACK] as const) {
    const [wins, loses] = verdictsFor(position, owner);
    const isWaiting = owner === position.turn && line.moves.length === 0;
    for (const role of TRIED_ROLES) {
      if (role === ROOK && !decisive.has(makePiece(owner, QUEEN))) break;
      const piece = makePiece(owner, role);
      const { score } = await probe(thinker, { ...root, position: withPieces(position, [piece]) }, nodes);
      if (isWaiting || (wins(score) && !wins(line.score)) || (loses(line.score) && !loses(score)))
        decisive.set(piece, score);
    }
  }
  return decisive;
}

/** A short search is too noisy to set a price unless it finds a mate. The network's opinion and the usual worth do. */
function priced(thinker: Thinker, position: Position, line: SearchLine, decisive: Map<PieceCode, Score>): Appraisal {
  const opinionOf = (varied: Position): number => fromUnits(thinker.rig.searcher.networkScore(varied));
  const opinion = opinionOf(position);
  const values = [...USUAL_VALUES];
  const lethal: PieceCode[] = [];
  for (const piece of HAND_PIECES) {
    const forOwner = (gain: number): number => Math.max(0, colorOf(piece) === position.turn ? gain : -gain);
    const score = decisive.get(piece) ?? line.score;
    const searched = forOwner(toCentipawns(score) - toCentipawns(line.score));
    const judged = (forOwner(opinionOf(withPieces(position, [piece])) - opinion) + USUAL_VALUES[piece]) / 2;
    values[piece] = VALUE_STEP * Math.round(Math.max(searched, judged) / VALUE_STEP);
    const [wins] = verdictsFor(position, colorOf(piece));
    if (wins(score) && !wins(line.score)) lethal.push(piece);
  }
  return { line, values, lethal };
}

/** Keeps each board's appraisal for as long as the board stands still. */
export class Appraiser {
  private readonly known: ({ key: bigint; nodes: number; appraisal: Appraisal } | undefined)[] = [];

  async appraise(thinker: Thinker, table: Table, board: BoardCode, nodes: number): Promise<Appraisal> {
    const root = table.boards[board];
    const key = exactKey(root.position);
    const known = this.known[board];
    if (known?.key === key && 3 * known.nodes >= 2 * nodes) return known.appraisal;
    const line = await probe(thinker, root, BASE_EFFORT * nodes);
    // A blind team has no use for prices, and nobody to ask for a piece.
    if (table.blind && table.seats.length > 1) return { line, values: USUAL_VALUES, lethal: [] };
    const appraisal = priced(thinker, root.position, line, await findDecisive(thinker, root, line, nodes));
    this.known[board] = { key, nodes: thinker.job.isStopped ? 0 : nodes, appraisal };
    return appraisal;
  }
}

/** The pieces that the first `plies` of `line` send to the other board. */
export function capturesIn(position: Position, { moves }: SearchLine, plies: number): PieceCode[] {
  const played = position.clone();
  return moves.slice(0, plies).flatMap((move) => {
    played.play(move);
    return played.booty || [];
  });
}
