import { TandemError } from '../core/errors.ts';

/** A match that cannot start or go on. */
export class MatchError extends TandemError<
  'engine-unavailable' | 'engine-unsuitable' | 'invalid-openings' | 'file-conflict' | 'file-unavailable'
> {
  override readonly name = 'MatchError';
}

/** The ways in which an engine forfeits a game. */
export type Fault = 'crash' | 'hang' | 'flood' | 'time-forfeit' | 'illegal-move' | 'false-claim';

/** Misbehaviour that costs an engine the game. The message follows the engine's name: "exited with code 1". */
export class EngineFault extends TandemError<Fault> {
  override readonly name = 'EngineFault';
}

/** An engine cannot do what the match asks of it, so no game that it played would mean anything. */
export function unsuitable(name: string, reason: string): MatchError {
  return new MatchError('engine-unsuitable', `${name} ${reason}`);
}
