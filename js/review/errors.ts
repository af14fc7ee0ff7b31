import { TandemError } from '../core/errors.ts';

/** Input that is not one game, or is too long to review. */
export class ReviewError extends TandemError<'no-games' | 'several-games' | 'game-too-long'> {
  override readonly name = 'ReviewError';
}
