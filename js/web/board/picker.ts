import type { Color, Move, MoveInput, Piece, Role } from '../../index.ts';
import type { Scene } from './scene.ts';

/** A piece that has been picked up. `from` is null for one from the hand. */
export interface Held {
  color: Color;
  role: Role;
  from: string | null;
}

export type Intent = Held & { to: string };

const isSame = (one: Held, other?: Held): boolean =>
  one.color === other?.color && one.role === other.role && one.from === other.from;

/** Turns picking up and putting down into moves, whether by mouse, touch or keyboard. */
export class Picker {
  held: Held | undefined;
  /** Waits for the choice of a piece. */
  promotion: Intent | undefined;
  /** Waits for the player's turn. */
  premove: Intent | undefined;
  #scene!: Scene;
  readonly #play: (move: MoveInput) => void;

  constructor(play: (move: MoveInput) => void) {
    this.#play = play;
  }

  /** Lets go of whatever the new scene no longer allows. */
  follow(scene: Scene): void {
    this.#scene = scene;
    if (this.held && !this.#isAtHand(this.held)) this.held = undefined;
    if (this.premove && !this.#isAtHand(this.premove)) this.premove = undefined;
    if (this.promotion && !this.#moveFor(this.promotion)) this.promotion = undefined;
  }

  /** Plays the prepared move if its turn has come and it is legal. */
  playPremove(): void {
    const { premove } = this;
    if (premove?.color !== this.#scene.snapshot.turn) return;
    this.premove = undefined;
    const move = this.#moveFor(premove);
    if (!move) return;
    this.held = undefined;
    this.#play(move.promotion ? { from: premove.from as string, to: premove.to, promotion: 'queen' } : move);
  }

  pieceOn(square: string): Piece | undefined {
    return this.#scene.snapshot.pieces.find((piece) => piece.square === square);
  }

  /** The piece on a square, if it may be picked up. */
  movableOn(square: string): Held | undefined {
    const piece = this.pieceOn(square);
    if (!piece || !this.#scene.movable.includes(piece.color)) return undefined;
    return { color: piece.color, role: piece.role, from: square };
  }

  isHolding(piece: Held): boolean {
    return isSame(piece, this.held);
  }

  /** Where the held piece can go. */
  targets(): Set<string> {
    return new Set(this.held ? this.#movesOf(this.held).map(({ to }) => to) : []);
  }

  /** The piece that a press on this square picks up. Undefined if the press puts the held one down instead. */
  pickedAt(square: string): Held | undefined {
    const piece = this.movableOn(square);
    const putsDown = this.held && (this.targets().has(square) || piece?.color !== this.held.color);
    return putsDown ? undefined : piece;
  }

  pickUp(piece: Held): void {
    this.cancel();
    if (this.#isAtHand(piece)) this.held = piece;
  }

  toggle(piece: Held): void {
    if (this.isHolding(piece)) this.cancel();
    else this.pickUp(piece);
  }

  putDown(to: string): void {
    const { held } = this;
    this.cancel();
    if (!held) return;
    const intent = { ...held, to };
    if (held.color !== this.#scene.snapshot.turn) this.premove = intent;
    else if (this.#moveFor(intent)?.promotion) this.promotion = intent;
    else this.#play(held.from ? { from: held.from, to } : { drop: held.role, to });
  }

  promote(promotion: Role): void {
    const { from, to } = this.promotion as Intent;
    this.cancel();
    this.#play({ from: from as string, to, promotion });
  }

  cancel(): void {
    this.held = this.promotion = this.premove = undefined;
  }

  #isAtHand(piece: Held): boolean {
    const { color, role, from } = piece;
    if (from) return isSame(piece, this.movableOn(from));
    const { movable, snapshot } = this.#scene;
    return movable.includes(color) && role !== 'king' && Boolean(snapshot.hands?.[color][role]);
  }

  #movesOf(piece: Held): Move[] {
    if (!this.#scene.movable.includes(piece.color)) return [];
    return this.#scene.snapshot.legalMoves.filter((move) => isSame(piece, { ...move, role: move.piece }));
  }

  #moveFor(intent: Intent): Move | undefined {
    return this.#movesOf(intent).find(({ to }) => to === intent.to);
  }
}
