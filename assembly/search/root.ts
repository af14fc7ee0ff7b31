// The moves at the root, best first, each with the line that was last found for it.
import { Move, NO_MOVE } from '../core/move';
import { Table, tableAt } from '../core/table';
import { countMoves } from '../rules/generate';
import { Position } from '../rules/position';
import { Frame } from './frame';
import { selectiveDepth } from './node';
import { INFINITE } from './score';
import { ROOT_MOVE_HEADER_BYTES, rootMoveAddress, rootOrder } from './thread';

@unmanaged
export class RootMove {
  nodes: u64;
  score: i32;
  depth: i32;
  selectiveDepth: i32;
  pvLength: i32;
  /** The move beat its window, and the search with a wider one has not ended. */
  isLowerBound: bool;

  @inline
  get pv(): Table<u16> {
    return tableAt<u16>(changetype<usize>(this) + ROOT_MOVE_HEADER_BYTES);
  }

  @inline
  get move(): Move {
    return this.pv[0];
  }
}

export let rootMoveCount: i32 = 0;
/** The line being searched. The moves ranked before it are left out. */
let currentLine: i32 = 0;
export let rootDepth: i32 = 0;

export function rootMove(rank: i32): RootMove {
  return changetype<RootMove>(rootOrder()[rank]);
}

export function clearRootMoves(): void {
  rootMoveCount = 0;
}

export function addRootMove(move: Move): void {
  rootOrder()[rootMoveCount] = rootMoveAddress(rootMoveCount);
  const added = rootMove(rootMoveCount++);
  added.nodes = 0;
  added.score = -INFINITE;
  added.depth = 0;
  added.isLowerBound = false;
  added.pv[0] = u16(move);
  added.pvLength = 1;
}

export function beginLine(line: i32, depth: i32): void {
  currentLine = line;
  rootDepth = depth;
}

/** Whether this line chooses among all the moves, so that its score is the position's own. */
export function hasEveryRootMove(root: Position): bool {
  return currentLine === 0 && rootMoveCount === countMoves(root);
}

/** The best move of the last search of this line, if there was one. */
export function expectedRootMove(): Move {
  return rootMove(currentLine).depth > 0 ? rootMove(currentLine).move : NO_MOVE;
}

/** -1 for a move that this line may not start with. */
export function rankOfRootMove(move: Move): i32 {
  for (let rank = currentLine; rank < rootMoveCount; rank++) if (rootMove(rank).move === move) return rank;
  return -1;
}

function raise(from: i32, to: i32): void {
  const order = rootOrder();
  const raised = order[from];
  for (let rank = from; rank > to; rank--) order[rank] = order[rank - 1];
  order[to] = raised;
}

/** Makes the move of this rank, whose line is the root frame's, the one to beat. */
export function adoptRootMove(rank: i32, root: Frame, score: i32, isLowerBound: bool): void {
  const adopted = rootMove(rank);
  adopted.isLowerBound = isLowerBound;
  adopted.score = score;
  adopted.depth = rootDepth;
  adopted.selectiveDepth = max(selectiveDepth, rootDepth);
  adopted.pvLength = root.pvLength;
  for (let index = 0; index < root.pvLength; index++) adopted.pv[index] = root.pv[index];
  raise(rank, currentLine);
}

/** A later line can turn out better than an earlier one. */
export function sortLines(lines: i32): void {
  for (let line = 1; line < lines; line++) {
    const above = rootMove(line - 1);
    // A line that this depth has not reached was beaten by those that it has.
    if (rootMove(line).depth < above.depth) rootMove(line).score = min(rootMove(line).score, above.score);
    let rank = line;
    while (rank > 0 && rootMove(rank - 1).score < rootMove(line).score) rank--;
    raise(line, rank);
  }
}
