import { OptionError } from '../core/errors.ts';
import type { Variant } from '../core/variant.ts';
import type { Language } from '../notation/languages.ts';
import type { TimeControls, TimeSource } from './clock.ts';
import type { MoveInput } from './input.ts';
import type { DrawRule } from './outcome.ts';

export interface GameOptions {
  variant?: Variant;
  fen?: string;
  /** Moves already made. They may play on past a draw that nobody claimed, and they take no time. */
  moves?: readonly MoveInput[];
  /** The notation that text moves are read in, and `Move.text` is written in. */
  language?: Language;
  draws?: DrawRule;
  /** Minutes and seconds as in `3+2`, or milliseconds. The clock of the side to move starts at once. */
  timeControl?: TimeControls;
  now?: TimeSource;
  /** Where `rules.wasm` is, if not in the package. */
  rulesUrl?: URL;
}

/** Checks the shape of the options, so that a FEN given in their place is not taken for none. */
export function checkShape(options: { moves?: readonly unknown[] }): void {
  if (typeof options !== 'object' || options === null || !Array.isArray(options.moves ?? [])) {
    throw new OptionError('invalid-option', 'Expected options such as { fen, moves }, with the moves in an array');
  }
}

/** TypeScript keeps the constructors private, but someone who comes from chess.js will try `new` in JavaScript. */
export function checkCreated(name: string, options: unknown): void {
  if (!options) throw new OptionError('invalid-option', `Use await ${name}.create(options) in place of new ${name}()`);
}
