import { html, LitElement, type TemplateResult } from 'lit';
import type { Color, MoveInput, Role } from '../../index.ts';
import type { Host } from '../host.ts';
import { Drawing } from './drawing.ts';
import { grid, promotionChoice } from './grid.ts';
import { marksAbove, marksBelow } from './marks.ts';
import { type Held, Picker } from './picker.ts';
import { pieceIcon } from './pieces.ts';
import { playerBar } from './player-bar.ts';
import { opposite, type Scene } from './scene.ts';
import { pointOf, squareAt } from './squares.ts';

const DRAG_PIXELS = 4;
const STEPS: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Drag {
  start: PointerEvent;
  /** A second click on a piece lets go of it. */
  wasHeld: boolean;
  hasMoved: boolean;
}

const dataOf = ({ target }: Event): DOMStringMap => (target as Element).closest('button')?.dataset ?? {};

export const surface = (host: Host, scene: Scene): TemplateResult =>
  html`<tandem-surface .host=${host} .scene=${scene}></tandem-surface>`;

/** One board between its two players' bars, with all of its input. */
export class Surface extends LitElement {
  static override properties = { scene: { attribute: false } };
  declare host: Host;
  declare scene: Scene;
  readonly #picker = new Picker((move) => this.#play(move));
  #drawing: Drawing | undefined;
  #drag: Drag | undefined;
  #hovered: string | undefined;
  #cursor = 'e2';
  /** A piece that was dragged to its square must not then slide there. */
  #draggedTo: string | undefined;

  constructor() {
    super();
    this.addEventListener('pointerdown', this.#press);
    this.addEventListener('pointermove', this.#dragOn);
    this.addEventListener('pointerup', this.#release);
    this.addEventListener('pointercancel', this.#cancel);
    this.addEventListener('click', this.#activate);
    this.addEventListener('keydown', this.#key);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#drawing?.destroy();
    this.#drawing = undefined;
  }

  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): TemplateResult {
    const { scene, host } = this;
    const picker = this.#picker;
    picker.follow(scene);
    const dragged = this.#drag?.hasMoved ? picker.held : undefined;
    return html`
      ${playerBar(scene, opposite(scene.orientation), picker, host.words)}
      <div class="frame" @contextmenu=${this.#cancel} @mousedown=${(event: Event) => event.preventDefault()}>
        <div class="drawing" aria-hidden="true"></div>
        ${grid(scene, picker, host.words, this.#cursor)}
        ${picker.promotion && promotionChoice(scene, picker.promotion, host.words)} ${scene.gauge}
        <div class="dragged">${dragged && pieceIcon(dragged.color, dragged.role)}</div>
      </div>
      ${playerBar(scene, scene.orientation, picker, host.words)}
      <input class="typed-move" ?hidden=${scene.movable.length === 0} aria-label=${host.words.typeMove}
        placeholder=${host.words.typeMove} autocomplete="off" autocapitalize="off" spellcheck="false">`;
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const { scene } = this;
    const picker = this.#picker;
    this.#drawing ??= new Drawing(this.#part('.drawing'), scene);
    const lifted = this.#drag?.hasMoved ? picker.held?.from : undefined;
    this.#drawing.mark(marksBelow(scene, picker, this.#hovered), marksAbove(scene, lifted));
    const wasDragged = this.#draggedTo !== undefined && scene.snapshot.lastMove?.to === this.#draggedTo;
    void this.#drawing.show(scene, !wasDragged);
    if (wasDragged) this.#draggedTo = undefined;
    if (picker.promotion && !this.querySelector('.promotion :focus')) this.#part('.promotion button').focus();
    if (picker.premove?.color !== scene.snapshot.turn) return;
    queueMicrotask(() => {
      picker.playPremove();
      this.requestUpdate();
    });
  }

  #part(selector: string): HTMLElement {
    return this.querySelector(selector) as HTMLElement;
  }

  #play(move: MoveInput): void {
    void this.host.attempt(() => this.scene.play(move));
  }

  /** Also brings the dragged piece under the pointer. */
  #track({ clientX, clientY }: PointerEvent): string | undefined {
    const { left, top, width } = this.#part('.grid').getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    this.#part('.dragged').style.translate = this.#drag ? `${x}px ${y}px` : '';
    return squareAt([(8 * x) / width, (8 * y) / width], this.scene.orientation);
  }

  #pieceUnder(event: Event): Held | undefined {
    const { cell, role, color } = dataOf(event);
    if (cell) return this.#picker.pickedAt(cell);
    return role ? { color: color as Color, role: role as Role, from: null } : undefined;
  }

  #press = (event: PointerEvent): void => {
    const { cell, promotion } = dataOf(event);
    if (event.button !== 0 || !event.isPrimary) return;
    // With the focus off the squares, the arrow keys step through the moves.
    if (cell || promotion) this.closest<HTMLElement>('.app')?.focus({ preventScroll: true });
    const piece = this.#pieceUnder(event);
    if (piece) {
      this.#drag = { start: event, wasHeld: this.#picker.isHolding(piece), hasMoved: false };
      this.#picker.pickUp(piece);
      this.setPointerCapture(event.pointerId);
    } else this.#choose(event);
    this.requestUpdate();
  };

  #dragOn = (event: PointerEvent): void => {
    if (!this.#picker.held || !event.isPrimary) return;
    const drag = this.#drag;
    const distance = drag ? Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) : 0;
    const begins = drag?.hasMoved === false && distance > DRAG_PIXELS;
    if (begins) drag.hasMoved = true;
    const hovered = this.#track(event);
    if (begins || hovered !== this.#hovered) this.requestUpdate();
    this.#hovered = hovered;
  };

  #release = (event: PointerEvent): void => {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    this.#drag = this.#hovered = undefined;
    const square = this.#track(event);
    const hasLeft = drag.hasMoved && square !== this.#picker.held?.from;
    if (hasLeft && square) {
      this.#draggedTo = square;
      this.#picker.putDown(square);
    } else if (hasLeft || drag.wasHeld) this.#picker.cancel();
    this.requestUpdate();
  };

  #cancel = (event: Event): void => {
    event.preventDefault();
    this.#drag = undefined;
    this.#picker.cancel();
    this.requestUpdate();
  };

  /** Pointers have acted by the time they click. A click with no count comes from a keyboard or a screen reader. */
  #activate = (event: MouseEvent): void => {
    if (event.detail > 0) return;
    const piece = this.#pieceUnder(event);
    if (dataOf(event).promotion) this.#focusCell(this.#cursor);
    if (piece) this.#picker.toggle(piece);
    else this.#choose(event);
    this.requestUpdate();
  };

  /** Acts on whatever was pressed that is not a piece to pick up. */
  #choose(event: Event): void {
    const { cell, promotion } = dataOf(event);
    if (promotion) this.#picker.promote(promotion as Role);
    else if (cell) this.#picker.putDown(cell);
    else this.#picker.cancel();
  }

  #key = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const { cell } = dataOf(event);
    if (key === 'Escape') this.#cancel(event);
    if (key === 'Enter' && target instanceof HTMLInputElement) this.#playTyped(target);
    if (!cell || !STEPS[key]) return;
    event.preventDefault();
    const [x, y] = pointOf(cell, this.scene.orientation);
    this.#focusCell(squareAt([x + STEPS[key][0], y + STEPS[key][1]], this.scene.orientation) ?? cell);
  };

  /** Text names no side, so out of turn it would be played for the opponent. It stays in the field instead. */
  #playTyped(field: HTMLInputElement): void {
    const text = field.value.trim();
    const { movable, snapshot } = this.scene;
    if (!text) return;
    if (movable.includes(snapshot.turn)) {
      this.#play(text);
      field.value = '';
    } else this.host.notify(this.host.words.notYourTurn);
  }

  #focusCell(square: string): void {
    this.#cursor = square;
    this.#part(`[data-cell=${square}]`).focus();
    this.requestUpdate();
  }
}
