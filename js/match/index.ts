export type { Estimate, Pentanomial } from './elo.ts';
export { MatchError } from './errors.ts';
export type { GameRecord, GameSummary } from './job.ts';
export { type MatchOptions, match } from './match.ts';
export { type Opening, type OpeningOptions, readOpenings } from './openings.ts';
export type { PlayerOptions } from './player.ts';
export type { SprtStatus } from './sprt.ts';
export type { MatchReport, PairingReport, PlayerReport } from './standings.ts';
