// What one more piece in a hand would do on a board. This is how each board's search sees the other.
import {
  BLACK,
  colorOf,
  makePiece,
  PAWN,
  PIECE_CODES,
  type PieceCode,
  QUEEN,
  roleOf,
  WHITE,
} from '../../core/board.ts';
import type { BoardCode } from '../../notation/two-boards.ts';
import type { Position } from '../../wasm/position.ts';
import type { SearchLine } from '../../wasm/search-types.ts';
import type { Root } from '../root.ts';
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

const HAND_PIECES = Array.from(
  { length: makePiece(BLACK, QUEEN) - makePiece(WHITE, PAWN) + 1 },
  (_, index) => makePiece(WHITE, PAWN) + index,
);
/** The board as it stands is searched this many times harder than each variation of it. */
const BASE_EFFORT = 3;
/** Values that change by less than this leave the hash table's scores valid. */
const VALUE_STEP = fromUnits(60);

export function withPieces(position: Position, pieces: readonly PieceCode[]): Position {
  const richer = position.clone();
  for (const piece of pieces) richer.addToHand(piece);
  return richer;
}

/** A short search is noisy, so unless it finds a mate it is blended with the network's opinion and the usual worth. */
async function appraise(thinker: Thinker, { position, history }: Root, nodes: number): Promise<Appraisal> {
  const probe = (varied: Position, effort: number): Promise<SearchLine> =>
    thinker.search({
      position: varied,
      history,
      tradeValues: USUAL_VALUES,
      limits: { nodes: effort * nodes, mate: 2 },
    });
  const opinionOf = (varied: Position): number => fromUnits(thinker.rig.searcher.networkScore(varied));

  const line = await probe(position, BASE_EFFORT);
  const opinion = opinionOf(position);
  const values = [...USUAL_VALUES];
  const lethal: PieceCode[] = [];
  for (const piece of HAND_PIECES) {
    const richer = withPieces(position, [piece]);
    const { score } = await probe(richer, 1);
    const isMovers = colorOf(piece) === position.turn;
    const forOwner = (gain: number): number => Math.max(0, isMovers ? gain : -gain);
    const searched = forOwner(toCentipawns(score) - toCentipawns(line.score));
    const [wins, loses] = isMovers ? [isMating, isMated] : [isMated, isMating];
    const mates = wins(score) && !wins(line.score);
    const rescues = (loses(line.score) && !loses(score)) || (isMovers && line.moves.length === 0);
    const blended = (searched + forOwner(opinionOf(richer) - opinion) + USUAL_VALUES[piece]) / 3;
    values[piece] = VALUE_STEP * Math.round((mates || rescues ? Math.max(searched, blended) : blended) / VALUE_STEP);
    if (mates) lethal.push(piece);
  }
  return { line, values, lethal };
}

/** Keeps each board's appraisal for as long as the board stands still. */
export class Appraiser {
  private readonly known: ({ key: bigint; nodes: number; appraisal: Appraisal } | undefined)[] = [];

  async appraise(thinker: Thinker, board: BoardCode, root: Root, nodes: number): Promise<Appraisal> {
    const key = root.position.key + BigInt(root.position.flags);
    const known = this.known[board];
    if (known?.key === key && 3 * known.nodes >= 2 * nodes) return known.appraisal;
    const appraisal = await appraise(thinker, root, nodes);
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
