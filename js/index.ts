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
export * from './game/index.ts';
export * from './match/index.ts';
export * from './review/index.ts';
