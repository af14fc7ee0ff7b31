import { Chessboard } from 'cm-chessboard/src/Chessboard.js';
import { render, type TemplateResult } from 'lit';
import type { Scene } from './scene.ts';

const ANIMATION_MS = 180;

/** Without hands, and without the marks of promoted pieces. */
const placementOf = ({ snapshot }: Scene): string =>
  snapshot.fen
    .replace(/[[ ].*/, '')
    .replaceAll('~', '')
    .split('/', 8)
    .join('/');

/** The squares and the moving pieces. Input is not left to cm-chessboard, which knows no drops and no shadow roots. */
export class Drawing {
  readonly #board: Chessboard;
  #scene: Scene;
  #isBusy = false;

  constructor(container: HTMLElement, scene: Scene) {
    this.#scene = scene;
    this.#board = new Chessboard(container, {
      position: placementOf(scene),
      orientation: scene.orientation[0],
      // With no address, pieces refer to the sprite in the same shadow root.
      assetsUrl: '',
      assetsCache: false,
      style: { showCoordinates: false, animationDuration: ANIMATION_MS, pieces: { file: '' } },
    });
  }

  mark(belowPieces: TemplateResult, abovePieces: TemplateResult): void {
    render(belowPieces, this.#board.view.markersLayer);
    render(abovePieces, this.#board.view.markersTopLayer);
  }

  /** After an animation it jumps to the newest position, so that it never falls behind, even in a hidden tab. */
  async show(scene: Scene, isAnimated: boolean): Promise<void> {
    this.#scene = scene;
    if (this.#isBusy) return;
    this.#isBusy = true;
    const slides = isAnimated && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (let step = this.#nextStep(slides); step; step = this.#nextStep(false)) await step;
    this.#isBusy = false;
  }

  destroy(): void {
    this.#board.destroy();
  }

  #nextStep(slides: boolean): Promise<void> | undefined {
    const [board, side, placement] = [this.#board, this.#scene.orientation[0], placementOf(this.#scene)];
    if (!board.view) return undefined;
    if (board.getOrientation() !== side) return board.setOrientation(side);
    return board.getPosition() === placement ? undefined : board.setPosition(placement, slides);
  }
}
