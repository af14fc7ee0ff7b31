import { type Pentanomial, type Strength, strengthOf } from './elo.ts';
import type { GameSummary } from './job.ts';
import { pairingsOf } from './schedule.ts';
import type { Plan } from './settings.ts';
import { type SprtStatus, sprtStatus } from './sprt.ts';

interface Tally {
  wins: number;
  draws: number;
  losses: number;
  /** Only finished pairs count here, and so towards Elo. */
  pairs: Pentanomial;
}

/** One player's results against all of its opponents. */
export interface PlayerReport extends Tally, Strength {
  name: string;
  /** How often it misbehaved, by fault. */
  faults: Record<string, number>;
}

/** The results of `first` against `second`. */
export interface PairingReport extends Tally, Strength {
  first: string;
  second: string;
}

export interface MatchReport {
  games: number;
  planned: number;
  /** In the order they were given. */
  players: PlayerReport[];
  pairings: PairingReport[];
  /** How many games ended for each reason. */
  endings: Record<string, number>;
  /** Games with the players, length and final position of an earlier one. They make error bars too narrow. */
  repeats: number;
  sprt?: SprtStatus;
}

const WHITE_HALF_POINTS = { '1-0': 2, '1/2-1/2': 1, '0-1': 0 };
const OUTCOMES = ['losses', 'draws', 'wins'] as const;

const emptyTally = (): Tally => ({ wins: 0, draws: 0, losses: 0, pairs: [0, 0, 0, 0, 0] });
const reportOf = (tally: Tally): Tally & Strength => ({
  ...tally,
  pairs: [...tally.pairs],
  ...strengthOf(tally.pairs),
});

function increment(counts: Record<string, number>, key: string): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

interface Account {
  overall: Tally;
  against: Map<string, Tally>;
  faults: Record<string, number>;
}

/** Counts games, which may come in any order, once each. */
export class Standings {
  private readonly plan: Plan;
  private readonly pairings: [string, string][];
  private readonly accounts = new Map<string, Account>();
  /** By game id. */
  private readonly whiteHalfPoints = new Map<number, number>();
  private readonly distinct = new Set<string>();
  private readonly endings: Record<string, number> = {};

  constructor(plan: Plan) {
    this.plan = plan;
    this.pairings = pairingsOf(plan).map(([first, second]) => [first.name, second.name]);
    for (const { name } of plan.players)
      this.accounts.set(name, { overall: emptyTally(), against: new Map(), faults: {} });
    for (const [first, second] of this.pairings) {
      this.account(first).against.set(second, emptyTally());
      this.account(second).against.set(first, emptyTally());
    }
  }

  has(id: number): boolean {
    return this.whiteHalfPoints.has(id);
  }

  /** Whether the schedule has a game of this id between these players. */
  expects({ id, white, black, result }: GameSummary): boolean {
    const pairing = this.pairings[Math.floor(id / 2) % this.pairings.length];
    return pairing?.[id % 2] === white && pairing[1 - (id % 2)] === black && Object.hasOwn(WHITE_HALF_POINTS, result);
  }

  add({ id, white, black, result, reason, offender, plies, fen }: GameSummary): void {
    if (this.has(id)) return;
    const halfPoints = WHITE_HALF_POINTS[result];
    const twin = this.whiteHalfPoints.get(id ^ 1);
    const pairHalfPoints = twin === undefined ? undefined : halfPoints + 2 - twin;
    this.credit(white, black, halfPoints, pairHalfPoints);
    this.credit(black, white, 2 - halfPoints, pairHalfPoints === undefined ? undefined : 4 - pairHalfPoints);
    this.whiteHalfPoints.set(id, halfPoints);
    this.distinct.add(`${id % (2 * this.pairings.length)} ${plies} ${fen}`);
    increment(this.endings, reason);
    if (offender) increment(this.account(offender).faults, reason);
  }

  report(): MatchReport {
    const pairings = this.pairings.map(([first, second]) => ({
      first,
      second,
      ...reportOf(this.account(first).against.get(second) as Tally),
    }));
    return {
      games: this.whiteHalfPoints.size,
      planned: this.plan.games * pairings.length,
      players: [...this.accounts].map(([name, { overall, faults }]) => ({
        name,
        ...reportOf(overall),
        faults: { ...faults },
      })),
      pairings,
      endings: { ...this.endings },
      repeats: this.whiteHalfPoints.size - this.distinct.size,
      sprt: this.plan.sprt && sprtStatus(pairings[0].pairs, this.plan.sprt),
    };
  }

  private account(name: string): Account {
    return this.accounts.get(name) as Account;
  }

  private credit(name: string, opponent: string, halfPoints: number, pairHalfPoints: number | undefined): void {
    const { overall, against } = this.account(name);
    for (const tally of [overall, against.get(opponent) as Tally]) {
      tally[OUTCOMES[halfPoints]]++;
      if (pairHalfPoints !== undefined) tally.pairs[pairHalfPoints]++;
    }
  }
}
