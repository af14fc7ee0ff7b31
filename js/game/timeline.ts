import type { PieceCode } from '../core/board.ts';
import { type MoveCode, type MoveFacts, moveOf } from '../core/move.ts';
import type { Position } from '../wasm/position.ts';

/** Undo replays from the last copy, so it costs the same however long the game is. */
const STEPS_BETWEEN_COPIES = 16;

/** The moves made on one board, the position that they lead to, and how often it has stood. */
export class Timeline {
  position: Position;
  /** The facts of each move, or the negated code of a piece received. */
  readonly steps: MoveFacts[] = [];
  /** How many times the position has stood, this time included. */
  repetitions = 1;
  private readonly copies: Position[];
  private readonly counts = new Map<bigint, number>();

  constructor(start: Position) {
    this.copies = [start];
    this.position = start.clone();
    this.counts.set(this.position.key, 1);
  }

  /** `move` must be legal. */
  play(move: MoveCode): MoveFacts {
    const facts = this.position.playDescribed(move);
    this.record(facts);
    return facts;
  }

  /** A piece from the other board is a step too: it makes a new position, and is undone in its turn. */
  receive(piece: PieceCode): void {
    this.position.addToHand(piece);
    this.record(-piece);
  }

  private record(step: number): void {
    if (this.steps.push(step) % STEPS_BETWEEN_COPIES === 0) {
      this.copies.push(this.position);
      this.position = this.position.clone();
    }
    const { key } = this.position;
    this.repetitions = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, this.repetitions);
  }

  undo(): MoveFacts | undefined {
    const facts = this.steps.pop();
    if (facts === undefined) return undefined;
    if (this.repetitions === 1) this.counts.delete(this.position.key);
    else this.counts.set(this.position.key, this.repetitions - 1);

    const copy = Math.floor(this.steps.length / STEPS_BETWEEN_COPIES);
    this.copies.length = copy + 1;
    this.position = this.copies[copy].clone();
    for (const earlier of this.steps.slice(copy * STEPS_BETWEEN_COPIES)) {
      if (earlier < 0) this.position.addToHand(-earlier);
      else this.position.play(moveOf(earlier));
    }
    this.repetitions = this.counts.get(this.position.key) as number;
    return facts;
  }
}
