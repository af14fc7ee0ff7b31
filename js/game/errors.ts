import { TandemError } from '../core/errors.ts';

/** Something that the state of the game does not allow. */
export class GameError extends TandemError<
  'game-over' | 'no-draw-offer' | 'no-draw-to-claim' | 'move-demanded' | 'no-move-to-demand'
> {
  override readonly name = 'GameError';
}
