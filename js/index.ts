export { AssetError, EngineError, OptionError, PositionError, TandemError } from './core/errors.ts';
export type { Variant } from './core/variant.ts';
export type { Assets } from './engine/assets.ts';
export type { Engine, PositionLike, SearchOptions, SettingChanges } from './engine/client.ts';
export { createEngine, type EngineOptions } from './engine/create.ts';
export type {
  Analysis,
  EngineStatus,
  Evaluation,
  Limits,
  Line,
  PositionInput,
  Settings,
  WhiteScore,
} from './engine/types.ts';
export { chess960Fen } from './game/chess960.ts';
export type { ClockState, TimeControl, TimeControls, TimeSource } from './game/clock.ts';
export { GameError } from './game/errors.ts';
export { Game, type GameOptions } from './game/game.ts';
export type { MoveInput } from './game/input.ts';
export type { ClaimableDraw, DrawRule, Outcome, OutcomeReason } from './game/outcome.ts';
export type { Hand, Material, Piece } from './game/pieces.ts';
export * from './match/index.ts';
export { MoveError, PgnError } from './notation/errors.ts';
export type { Language } from './notation/languages.ts';
export type { Color, Role } from './notation/letters.ts';
export type { Move } from './notation/move-info.ts';
export { type ReadPgnOptions, readPgn } from './notation/pgn-read.ts';
export type { PgnEvaluation, PgnFailure, PgnGame, PgnMove, PgnResult, Result } from './notation/pgn-types.ts';
export { type WritableGame, writePgn } from './notation/pgn-write.ts';
export type { TextSource } from './notation/text.ts';
