export { AssetError, EngineError, OptionError, PositionError, TandemError } from './core/errors.ts';
export type { BughouseRules, Variant } from './core/variant.ts';
export type { Assets } from './engine/assets.ts';
export type { Engine, SettingChanges } from './engine/client.ts';
export { createEngine, type EngineOptions } from './engine/create.ts';
export type { PositionLike, SearchOptions } from './engine/request.ts';
export type {
  Analysis,
  EngineStatus,
  Evaluation,
  Limits,
  Line,
  PositionInput,
  Settings,
  TeamMove,
  WhiteScore,
} from './engine/types.ts';
export { BughouseGame, type BughouseMove } from './game/bughouse-game.ts';
export type { BughouseOptions } from './game/bughouse-options.ts';
export { chess960Fen } from './game/chess960.ts';
export type { ClockState, TimeControl, TimeControls, TimeSource } from './game/clock.ts';
export { GameError } from './game/errors.ts';
export { Game, type GameOptions } from './game/game.ts';
export type { MoveInput } from './game/input.ts';
export type { ClaimableDraw, DrawRule, Outcome, OutcomeReason } from './game/outcome.ts';
export type { Hand, Material, Piece } from './game/pieces.ts';
export { makeTalk, parseTalk, type Talk } from './game/talk.ts';
export * from './match/index.ts';
export { type AnyRecord, readAnyPgn } from './notation/any-pgn.ts';
export { type ReadBpgnOptions, readBpgn } from './notation/bpgn-read.ts';
export type { BpgnMatch, BpgnMove } from './notation/bpgn-types.ts';
export { type WritableMatch, writeBpgn } from './notation/bpgn-write.ts';
export { MoveError, PgnError } from './notation/errors.ts';
export type { Language } from './notation/languages.ts';
export type { Color, Role } from './notation/letters.ts';
export type { MoveFault } from './notation/move-faults.ts';
export type { Move } from './notation/move-info.ts';
export { type ReadPgnOptions, readPgn } from './notation/pgn-read.ts';
export type { PgnEvaluation, PgnFailure, PgnGame, PgnMove, PgnResult, Result } from './notation/pgn-types.ts';
export { type WritableGame, writePgn } from './notation/pgn-write.ts';
export type { TextSource } from './notation/text.ts';
export { translateSan } from './notation/translate.ts';
export type { Board } from './notation/two-boards.ts';
export * from './review/index.ts';
