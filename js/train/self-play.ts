// Labels from our own games. Each position's score is a blend of what the search said there and of how the game
// went on, so that a shallow search still teaches what lies beyond it.
import { NO_PIECE } from '../core/board.ts';
import { CASTLING, EN_PASSANT, kindOf, type MoveCode, targetOf } from '../core/move.ts';
import type { Random } from '../core/random.ts';
import { USUAL_VALUES } from '../engine/team/appraisal.ts';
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
  /** What the move played gained on the other board. */
  traded: number;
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

/** One board of a game. */
class Course {
  position: Position;
  private readonly plies: Ply[] = [];
  private readonly history: bigint[] = [];
  private readonly settings: SelfPlay;

  constructor(opening: Position, settings: SelfPlay) {
    this.position = opening;
    this.settings = settings;
  }

  /** Makes a move, unless a mate is in sight or the game is drawn. Says whether it did. */
  async advance(random: Random): Promise<boolean> {
    const { position, history } = this;
    const { searcher, variant, nodes } = this.settings;
    const tradeValues = variant === 'bughouse' ? USUAL_VALUES : undefined;
    const limits = { softNodes: nodes, nodes: 8 * nodes };
    const [best] = (await searcher.search({ position, history, tradeValues, limits })).lines;
    if (!best) return false;

    const { score, moves } = best;
    const wandered = random.next() < RANDOM_MOVE_SHARE;
    this.position = position.after(wandered ? random.pick(position.legalMoves()) : moves[0]);
    this.plies.push({
      position,
      expected: 'mate' in score ? Number(score.mate > 0) : toExpected(score.cp * UNITS_PER_CENTIPAWN[variant]),
      traded: (tradeValues?.[this.position.booty] ?? 0) * UNITS_PER_CENTIPAWN[variant],
      isQuiet: !position.inCheck && isQuietMove(position, moves[0]),
      wandered,
    });
    if ('mate' in score || (score.cp === 0 && history.includes(position.key))) return false;
    history.push(position.key);
    return history.length < MOST_PLIES && !position.hasMadeNoProgress(49) && !position.isInsufficientMaterial();
  }

  labels(): Label[] {
    const labels: Label[] = [];
    let next: number | undefined;
    for (const { position, expected, traded, isQuiet, wandered } of this.plies.toReversed()) {
      const sequel = next === undefined || wandered ? expected : toExpected(traded - next);
      next = toUnits(expected + this.settings.foresight * (sequel - expected));
      if (isQuiet) labels.push({ position, score: next });
    }
    return labels;
  }
}

export async function playSelfGame(opening: Position, settings: SelfPlay, random: Random): Promise<Label[]> {
  const course = new Course(opening, settings);
  while (await course.advance(random));
  return course.labels();
}

/**
 * The boards move in a random order. A label is of one board alone, with its captures at their usual worth on the other,
 * and so teaches what it is to face pieces that have yet to arrive.
 */
export async function playSelfMatch(openings: Position[], settings: SelfPlay, random: Random): Promise<Label[]> {
  const courses = openings.map((opening) => new Course(opening, settings));
  while (true) {
    const ready = courses.filter(({ position }) => position.countMoves() > 0);
    const mover = random.pick(ready);
    if (ready.length === 0 || !(await mover.advance(random))) return courses.flatMap((course) => course.labels());
    const { booty } = mover.position;
    if (booty !== NO_PIECE) courses.find((course) => course !== mover)?.position.addToHand(booty);
  }
}
