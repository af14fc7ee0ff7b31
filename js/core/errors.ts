/** Every error that Tandem raises on purpose. `code` names the kind of fault and is stable; `message` is for people. */
export class TandemError<Code extends string = string> extends Error {
  override readonly name: string = 'TandemError';
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A FEN that cannot be read, or a position that cannot be played from. */
export class PositionError extends TandemError<'invalid-fen' | 'illegal-position'> {
  override readonly name = 'PositionError';
}

/** A file of the package that could not be fetched, or is not what it should be. */
export class AssetError extends TandemError<'asset-unavailable' | 'asset-invalid'> {
  override readonly name = 'AssetError';
}

/** An option or limit with a value that cannot be used. */
export class OptionError extends TandemError<'invalid-option' | 'out-of-memory'> {
  override readonly name = 'OptionError';
}

/** The engine is gone: disposed of, or its worker failed. */
export class EngineError extends TandemError<'disposed' | 'engine-failed'> {
  override readonly name = 'EngineError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const QUOTED_LENGTH = 100;

/** Users' text as it goes into a message: quoted, on one line and cut short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
