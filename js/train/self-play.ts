// Labels from our own games. Each position's score is a blend of what the search said there and of how the game
// went on, so that a shallow search still teaches what lies beyond it.
import { NO_PIECE } from '../core/board.ts';
import { CASTLING, EN_PASSANT, kindOf, type MoveCode, targetOf } from '../core/move.ts';
import type { Random } from '../core/random.ts';
import type { Position } from '../wasm/position.ts';
import { UNITS_PER_CENTIPAWN } from '../wasm/score.ts';
import type { NetworkName } from '../wasm/search-types.ts';
import type { Searcher } from '../wasm/searcher.ts';
import type { Label } from './sample-file.ts';

export interface SelfPlay {
  searcher: Searcher;
  variant: NetworkName;
  nodes: number;
  /** The weight, from 0 to 1, of the next position's label beside this position's search. */
  foresight: number;
}

interface Ply {
  position: Position;
  /** The search's expected result for the mover, from 0 to 1. */
  expected: number;
  isQuiet: boolean;
  /** A random move was played, so what followed says nothing of this position. */
  wandered: boolean;
}

/** The sigmoid of a score over this is its expected result, as in assembly/eval/network.ts. */
const SCORE_SCALE = 400;
const LARGEST_SCORE = 2400;
const MOST_PLIES = 300;
const RANDOM_MOVE_SHARE = 0.01;

const toExpected = (units: number): number => 1 / (1 + Math.exp(-units / SCORE_SCALE));

function toUnits(expected: number): number {
  const units = SCORE_SCALE * Math.log(expected / (1 - expected));
  return Math.round(Math.max(-LARGEST_SCORE, Math.min(units, LARGEST_SCORE)));
}

function isQuietMove(position: Position, move: MoveCode): boolean {
  return kindOf(move) === CASTLING || (kindOf(move) < EN_PASSANT && position.pieceAt(targetOf(move)) === NO_PIECE);
}

/** Plays until a mate is seen, or a position repeats or is otherwise drawn. */
async function playOut(opening: Position, { searcher, variant, nodes }: SelfPlay, random: Random): Promise<Ply[]> {
  const plies: Ply[] = [];
  const history: bigint[] = [];
  for (let position = opening; plies.length < MOST_PLIES; ) {
    const [best] = (await searcher.search({ position, history, limits: { softNodes: nodes, nodes: 8 * nodes } })).lines;
    if (!best) break;
    const { score, moves } = best;
    const expected = 'mate' in score ? Number(score.mate > 0) : toExpected(score.cp * UNITS_PER_CENTIPAWN[variant]);
    const wandered = random.next() < RANDOM_MOVE_SHARE;
    plies.push({ position, expected, wandered, isQuiet: !position.inCheck && isQuietMove(position, moves[0]) });
    if ('mate' in score || position.hasMadeNoProgress(49) || position.isInsufficientMaterial()) break;
    if (score.cp === 0 && history.includes(position.key)) break;
    history.push(position.key);
    position = position.after(wandered ? random.pick(position.legalMoves()) : moves[0]);
  }
  return plies;
}

export async function playSelfGame(opening: Position, settings: SelfPlay, random: Random): Promise<Label[]> {
  const labels: Label[] = [];
  let next: number | undefined;
  for (const { position, expected, isQuiet, wandered } of (await playOut(opening, settings, random)).reverse()) {
    next = next === undefined || wandered ? expected : expected + settings.foresight * (1 - next - expected);
    if (isQuiet) labels.push({ position, score: toUnits(next) });
  }
  return labels;
}
