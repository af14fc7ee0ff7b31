// What one more piece in a hand would do on a board. This is how each board's search sees the other.
import {
  BISHOP,
  BLACK,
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
import type { SearchLine } from '../../wasm/search-types.ts';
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

/** A short search is too noisy to set a price unless it finds a mate. The network's opinion and the usual worth do. */
async function weighPieces(thinker: Thinker, root: Root, line: SearchLine, nodes: number): Promise<Appraisal> {
  const { position } = root;
  const opinionOf = (varied: Position): number => fromUnits(thinker.rig.searcher.networkScore(varied));
  const opinion = opinionOf(position);
  const values = [...USUAL_VALUES];
  const lethal: PieceCode[] = [];
  for (const owner of [WHITE, BLACK] as const) {
    const isMover = owner === position.turn;
    const [wins, loses] = isMover ? [isMating, isMated] : [isMated, isMating];
    const forOwner = (gain: number): number => Math.max(0, isMover ? gain : -gain);
    let queenMatters = true;
    for (const role of TRIED_ROLES) {
      const piece = makePiece(owner, role);
      const richer = withPieces(position, [piece]);
      const isTried: boolean = queenMatters || role === KNIGHT;
      const { score }: SearchLine = isTried ? await probe(thinker, { ...root, position: richer }, nodes) : line;
      const mates = wins(score) && !wins(line.score);
      const matters: boolean = mates || (loses(line.score) && !loses(score)) || (isMover && line.moves.length === 0);
      if (role === QUEEN) queenMatters = matters;
      const searched = matters ? forOwner(toCentipawns(score) - toCentipawns(line.score)) : 0;
      const judged = (forOwner(opinionOf(richer) - opinion) + USUAL_VALUES[piece]) / 2;
      values[piece] = VALUE_STEP * Math.round(Math.max(searched, judged) / VALUE_STEP);
      if (mates) lethal.push(piece);
    }
  }
  return { line, values, lethal: lethal.sort((a, b) => a - b) };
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
    const appraisal = await weighPieces(thinker, root, line, nodes);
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
