import { type Deadline, hangAfter } from './channel.ts';
import type { ClockReading, Engagement, Reply, Turn } from './driver.ts';
import type { EnginePool, Lease } from './engine-pool.ts';
import { EngineFault } from './errors.ts';
import type { Player } from './player.ts';
import type { Conditions } from './settings.ts';

/** Engines take a fixed time as a target and not as a deadline, so they get at least this many milliseconds more. */
const MOVETIME_GRACE = 1000;

export function engagementOf(player: Player, { variant, bughouse, timeout }: Conditions): Engagement {
  return { player, variant, bughouse, timeout };
}

function flagAfter(allowed: number, grace: number): Deadline {
  return {
    milliseconds: allowed + grace,
    fault: () => new EngineFault('time-forfeit', `lost on time, with no move in its ${Math.round(allowed)} ms`),
  };
}

/** For a move that no clock limits. */
export function untimedDeadline({ limits: { movetime } }: Player, { margin, timeout }: Conditions): Deadline {
  return movetime ? flagAfter(movetime, Math.max(margin, MOVETIME_GRACE)) : hangAfter(timeout, 'move');
}

/** One player in one game: its engine and its clock. */
export class Seat {
  readonly player: Player;
  clock: ClockReading | undefined;
  /** How it misbehaved, if it has. */
  fault: EngineFault | undefined;
  private readonly conditions: Conditions;
  private lease: Lease | undefined;

  constructor(player: Player, conditions: Conditions) {
    this.player = player;
    this.conditions = conditions;
    const { clock } = player.limits;
    this.clock = clock && { remaining: clock.base, increment: clock.increment };
  }

  async sitDown(pool: EnginePool, fen: string | undefined): Promise<void> {
    this.lease = await pool.acquire(engagementOf(this.player, this.conditions));
    await this.lease.driver.newGame(fen);
  }

  /** Has the engine think, on its own clock. */
  async think(turn: Omit<Turn, 'own' | 'deadline'>): Promise<Reply> {
    const deadline = this.deadline();
    const start = performance.now();
    const reply = await (this.lease as Lease).driver.think({ ...turn, own: this.clock, deadline });
    const spent = performance.now() - start;
    if (this.clock) {
      if (spent > deadline.milliseconds) throw deadline.fault();
      this.clock.remaining = Math.max(0, this.clock.remaining - spent) + this.clock.increment;
    }
    return reply;
  }

  /** Tells a sound engine the result and keeps it for another game. Any other is ended. */
  async leave(ending: { result: string; reason: string } | undefined): Promise<void> {
    const sound = ending && !this.fault;
    if (sound) this.lease?.driver.endGame(ending.result, ending.reason);
    await this.lease?.release(Boolean(sound));
  }

  private deadline(): Deadline {
    const { clock, player, conditions } = this;
    return clock ? flagAfter(clock.remaining, conditions.margin) : untimedDeadline(player, conditions);
  }
}
