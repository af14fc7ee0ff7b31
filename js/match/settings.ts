import { oneOf } from '../core/options.ts';
import { ALL_VARIANTS, type AnyVariant, type BughouseRules, bughouseRules } from '../core/variant.ts';
import { givenEntries, refuseOption } from '../engine/values.ts';
import type { Adjudication } from './adjudication.ts';
import { checkFields, checkInteger } from './check.ts';
import type { Opening } from './openings.ts';
import {
  MAX_MILLISECONDS,
  type Player,
  type PlayerOptions,
  resolvePlayers,
  SHARED_NAMES,
  type SharedOptions,
} from './player.ts';
import { SPRT_MODELS, type Sprt } from './sprt.ts';

const TOURNAMENTS = ['round-robin', 'gauntlet'] as const;

export interface MatchSettings extends SharedOptions, Partial<BughouseRules> {
  players: readonly PlayerOptions[];
  variant?: AnyVariant;
  /** For each two players that meet. Under an SPRT, the most that are played. */
  games?: number;
  /** In a gauntlet, only the first player meets the others. */
  tournament?: (typeof TOURNAMENTS)[number];
  /** From `readOpenings`, or your own. Each is played twice, with the colours swapped. */
  openings?: readonly Opening[];
  /** Decides the order of the openings. */
  seed?: number;
  /** Milliseconds by which a clock may be overstepped. */
  margin?: number;
  /** Milliseconds that an engine may take to start, to get ready, or over a move that no time limits. */
  timeout?: number;
  draw?: Partial<Adjudication['draw']>;
  win?: Partial<Adjudication['win']>;
  maxMoves?: number;
  sprt?: Pick<Sprt, 'elo0' | 'elo1'> & Partial<Sprt>;
}

/** What holds for every game of a match. */
export interface Conditions {
  variant: AnyVariant;
  /** For bughouse only. */
  bughouse?: BughouseRules;
  margin: number;
  timeout: number;
  adjudication: Adjudication;
}

/** Checked settings with their defaults, as plain data. */
export interface Plan {
  players: Player[];
  games: number;
  tournament: (typeof TOURNAMENTS)[number];
  openings: readonly Opening[] | undefined;
  seed: number;
  conditions: Conditions;
  sprt: Sprt | undefined;
}

export const DEFAULT_GAMES = 100;
export const MAX_CONCURRENCY = 1024;
const MAX_GAMES = 10_000_000;
export const MAX_MOVES = 5000;
const SETTING_NAMES = 'players variant games tournament openings seed margin timeout draw win maxMoves sprt'.split(' ');
export const DRAW_FIELDS = ['score', 'moves', 'after'];
export const WIN_FIELDS = ['score', 'moves'];
export const SPRT_FIELDS = ['elo0', 'elo1', 'alpha', 'beta', 'model'];
const BUGHOUSE_NAMES = ['rules', 'dropRestriction'] as const;
/** Scores on one board say little of two, and the four clocks must be the same for everyone. */
const ONE_BOARD_NAMES = ['draw', 'win', 'margin'] as const;
const MAX_SCORE = 100_000;
/** Normalised bounds much beyond this ask for a distribution that five outcomes cannot have. */
const MAX_SPRT_ELO = 200;

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

function resolveAdjudication({ draw, win, maxMoves = 1000 }: MatchSettings): Adjudication {
  if (draw) checkFields('draw', draw, DRAW_FIELDS);
  if (win) checkFields('win', win, WIN_FIELDS);
  return {
    draw: draw && {
      score: checkInteger('The score for a draw', draw.score ?? 10, 0, MAX_SCORE),
      moves: checkInteger('The moves for a draw', draw.moves ?? 8, 1, MAX_MOVES),
      after: checkInteger('The moves before a draw', draw.after ?? 40, 0, MAX_MOVES),
    },
    win: win && {
      score: checkInteger('The score for a win', win.score ?? 1000, 1, MAX_SCORE),
      moves: checkInteger('The moves for a win', win.moves ?? 3, 1, MAX_MOVES),
    },
    maxMoves: checkInteger('maxMoves', maxMoves, 1, MAX_MOVES),
  };
}

function resolveSprt({ sprt, players }: MatchSettings): Sprt | undefined {
  if (!sprt) return undefined;
  checkFields('sprt', sprt, SPRT_FIELDS);
  const { elo0, elo1, alpha = 0.05, beta = 0.05, model = 'normalized' } = sprt;
  if (players.length !== 2) refuseOption(`An SPRT compares two players, not ${players.length}`);
  if (!(elo0 >= -MAX_SPRT_ELO && elo0 < elo1 && elo1 <= MAX_SPRT_ELO))
    refuseOption(`An SPRT needs elo0 below elo1, both within ±${MAX_SPRT_ELO}, not ${elo0} and ${elo1}`);
  if (![alpha, beta].every((chance) => chance > 0 && chance < 0.5))
    refuseOption(`An SPRT needs alpha and beta between 0 and 0.5, not ${alpha} and ${beta}`);
  return { elo0, elo1, alpha, beta, model: oneOf('model of an SPRT', model, SPRT_MODELS) };
}

function resolveBughouse(settings: MatchSettings, players: Player[]): BughouseRules | undefined {
  const isBughouse = settings.variant === 'bughouse';
  const misplaced = (isBughouse ? ONE_BOARD_NAMES : BUGHOUSE_NAMES).find((name) => settings[name]);
  if (misplaced) refuseOption(`${misplaced} ${isBughouse ? 'does not apply' : 'applies only'} to bughouse`);
  if (!isBughouse) {
    if (players.some(({ partner }) => partner)) refuseOption('Only in bughouse can a player have a partner');
    return undefined;
  }
  if (new Set(players.map(({ limits }) => !limits.clock)).size > 1)
    refuseOption('In bughouse, either every team has a clock or none has');
  return bughouseRules(settings);
}

export function planOf(settings: MatchSettings): Plan {
  givenEntries(settings, [...SETTING_NAMES, ...BUGHOUSE_NAMES, ...SHARED_NAMES]);
  const { openings, sprt, games = sprt ? MAX_GAMES : DEFAULT_GAMES } = settings;
  if (openings !== undefined && !(Array.isArray(openings) && openings.length > 0 && openings.every(isObject)))
    refuseOption('openings must be a list of at least one opening, such as readOpenings returns');
  const players = resolvePlayers(settings.players, settings);
  return {
    players,
    games: checkInteger('games', games, 1, MAX_GAMES),
    tournament: oneOf('tournament', settings.tournament ?? 'round-robin', TOURNAMENTS),
    openings,
    seed: checkInteger('seed', settings.seed ?? 1, 0, Number.MAX_SAFE_INTEGER),
    conditions: {
      variant: oneOf('variant', settings.variant ?? 'chess', ALL_VARIANTS),
      bughouse: resolveBughouse(settings, players),
      margin: checkInteger('margin', settings.margin ?? 0, 0, MAX_MILLISECONDS),
      timeout: checkInteger('timeout', settings.timeout ?? 60_000, 1, MAX_MILLISECONDS),
      adjudication: resolveAdjudication(settings),
    },
    sprt: resolveSprt(settings),
  };
}
