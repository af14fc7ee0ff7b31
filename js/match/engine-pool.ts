import { messageOf } from '../core/errors.ts';
import { Channel } from './channel.ts';
import { connect } from './connect.ts';
import type { Driver, Engagement } from './driver.ts';
import { EngineFault, MatchError } from './errors.ts';
import { UciDriver } from './uci-driver.ts';
import { UciTeamDriver } from './uci-team-driver.ts';
import { XboardDriver } from './xboard-driver.ts';
import { XboardTeamDriver } from './xboard-team-driver.ts';

const DRIVERS = { uci: UciDriver, xboard: XboardDriver };
const TEAM_DRIVERS = { uci: UciTeamDriver, xboard: XboardTeamDriver };

/** A started engine, lent out for one game. */
export interface Lease {
  driver: Driver;
  /** Gives the engine back. One that is not `sound` is ended, and its player gets a new one next time. */
  release(sound: boolean): Promise<void>;
}

/** Keeps engines running between games, and ends them all at the end. */
export class EnginePool {
  private readonly running = new Set<Promise<Channel>>();
  private readonly idle = new Map<string, Lease[]>();
  private readonly closed = new AbortController();

  /** Aborted when the pool is closed. */
  get signal(): AbortSignal {
    return this.closed.signal;
  }

  /** Rejects with an EngineFault if a new engine misbehaves as it starts. */
  async acquire(engagement: Engagement): Promise<Lease> {
    this.closed.signal.throwIfAborted();
    const key = JSON.stringify(engagement);
    const idle = this.idle.get(key) ?? [];
    this.idle.set(key, idle);
    return idle.pop() ?? this.start(engagement, idle);
  }

  /** Makes sure that an engine starts at all, since one that never does would only forfeit every game. */
  async prepare(engagement: Engagement): Promise<void> {
    try {
      await (await this.acquire(engagement)).release(true);
    } catch (cause) {
      if (!(cause instanceof EngineFault)) throw cause;
      const { name, protocol } = engagement.player;
      const hint = cause.code === 'hang' ? `. Is its protocol ${protocol}?` : '';
      throw new MatchError('engine-unavailable', `Could not start ${name}: it ${cause.message}${hint}`, { cause });
    }
  }

  /** Games still being played reject, with no result. */
  async close(): Promise<void> {
    this.closed.abort();
    await Promise.allSettled([...this.running].map(async (opening) => (await opening).close()));
  }

  private async start(engagement: Engagement, idle: Lease[]): Promise<Lease> {
    const opening = Channel.open((listener) => connect(engagement, listener));
    this.running.add(opening);
    const channel = await opening.catch((cause) => {
      const { name, directory } = engagement.player;
      const message = `Could not start ${name}${directory ? ` in ${directory}` : ''}: ${messageOf(cause)}`;
      throw new MatchError('engine-unavailable', message, { cause });
    });
    const end = async (): Promise<void> => {
      await channel.close();
      this.running.delete(opening);
    };
    const driver = new (engagement.bughouse ? TEAM_DRIVERS : DRIVERS)[engagement.player.protocol](channel, engagement);
    await driver.start().catch(async (error) => {
      await end();
      throw error;
    });
    const lease: Lease = {
      driver,
      release: async (sound) => void (sound && driver.reusable ? idle.push(lease) : await end()),
    };
    return lease;
  }
}
