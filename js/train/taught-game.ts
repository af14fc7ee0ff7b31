// A search stands pat at the end of each line, so the line's score is the teacher's static evaluation of that
// position. One shallow MultiPV search therefore labels many quiet positions.
import type { Random } from '../core/random.ts';
import { makeFen } from '../notation/fen.ts';
import { parseUciMove } from '../notation/uci-move.ts';
import type { Position } from '../wasm/position.ts';
import type { Searcher } from '../wasm/searcher.ts';
import type { Label } from './sample-file.ts';
import type { Teacher } from './teacher.ts';

export interface Lesson {
  teacher: Teacher;
  depth: number;
  /** Plays `stride` plies between the teacher's searches. */
  searcher: Searcher;
  stride: number;
  /** Turns the teacher's centipawns into our units. */
  scale: number;
}

const MOST_PLIES = 180;
const LARGEST_SCORE = 3000;
const DECIDED_SCORE = 1500;
const CLEAR_LEAD = 500;
const GOOD_LINE_MARGIN = 70;
const ANY_LINE_SHARE = 0.1;
const LEVELLING_SHARE = 0.4;

interface LineEnd extends Label {
  depth: number;
  /** From the side of the player who was searching. */
  rootScore: number;
}

function follow(root: Position, moves: string[]): Position | undefined {
  const position = root.clone();
  for (const text of moves) {
    const move = parseUciMove(position, text);
    if (move === undefined) return undefined;
    position.play(move);
  }
  return position;
}

async function findLineEnds(root: Position, { teacher, depth, scale }: Lesson): Promise<LineEnd[]> {
  // The network does not see the fifty-move count, so the teacher must not either.
  const lines = await teacher.search(makeFen({ ...root.toSetup(), halfmoves: 0 }), depth);
  return lines.flatMap(({ depth, cp, moves }) => {
    const position = follow(root, moves);
    const rootScore = Math.round(cp * scale);
    if (!position || position.inCheck || Math.abs(rootScore) > LARGEST_SCORE) return [];
    return { position, depth, rootScore, score: moves.length % 2 === 0 ? rootScore : -rootScore };
  });
}

/** Mostly a good line. A leader sometimes gives ground, which keeps games close and makes material uneven. */
function chooseLine(ends: LineEnd[], random: Random): LineEnd {
  const deepest = ends.filter(({ depth }) => depth === ends[ends.length - 1].depth);
  const best = deepest[0].rootScore;
  if (random.next() < ANY_LINE_SHARE) return random.pick(deepest);
  if (best > CLEAR_LEAD && random.next() < LEVELLING_SHARE) {
    return deepest.reduce((a, b) => (Math.abs(b.rootScore) < Math.abs(a.rootScore) ? b : a));
  }
  return random.pick(deepest.filter(({ rootScore }) => rootScore >= best - GOOD_LINE_MARGIN));
}

/** Labels of neighbouring positions teach little that is new, and our own shallowest search moves on cheaply. */
async function stroll(start: Position, { searcher, stride }: Lesson, random: Random): Promise<Position> {
  const position = start.clone();
  for (let plies = stride - random.below(2); plies > 0; plies--) {
    const [best] = (await searcher.search({ position, history: [], limits: { depth: 1 } })).lines;
    if (best) position.play(best.moves[0]);
  }
  return position;
}

export async function playTaughtGame(opening: Position, lesson: Lesson, random: Random): Promise<Label[]> {
  const labels = new Map<bigint, Label>();
  let position = opening;
  for (let plies = 0; plies < MOST_PLIES && !position.isInsufficientMaterial(); plies += lesson.depth + lesson.stride) {
    if (position.countMoves() === 0) break;
    const ends = await findLineEnds(position, lesson);
    if (ends.length === 0) break;
    for (const end of ends) {
      // A score of zero is more often a repetition than an evaluation.
      if (end.score !== 0 && !labels.has(end.position.key)) labels.set(end.position.key, end);
    }
    const next = chooseLine(ends, random);
    if (Math.abs(next.score) > DECIDED_SCORE && random.next() < 0.5) break;
    position = await stroll(next.position, lesson, random);
  }
  return [...labels.values()];
}
