import { playBughouse } from './bughouse-referee.ts';
import { EnginePool } from './engine-pool.ts';
import type { GameJob, GameRecord } from './job.ts';
import { enginesOf } from './player.ts';
import { playGame } from './referee.ts';
import { engagementOf } from './seat.ts';
import type { Plan } from './settings.ts';

/** Where games are played: on this machine, or by the workers of a queue. */
export interface Venue {
  /** Rejects if the match cannot be played there. */
  prepare(plan: Pick<Plan, 'players' | 'conditions'>): Promise<void>;
  play(job: GameJob): Promise<GameRecord>;
  /** Games still being played reject. */
  close(): Promise<void>;
}

export class LocalVenue implements Venue {
  private readonly pool = new EnginePool();

  async prepare({ players, conditions }: Pick<Plan, 'players' | 'conditions'>): Promise<void> {
    await Promise.all(enginesOf(players).map((engine) => this.pool.prepare(engagementOf(engine, conditions))));
  }

  play(job: GameJob): Promise<GameRecord> {
    const { variant } = job.conditions;
    return variant === 'bughouse' ? playBughouse(job, this.pool) : playGame(job, variant, this.pool);
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
