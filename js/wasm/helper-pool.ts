import { startWorker, threadOf } from '#platform';
import { AssetError } from '../core/errors.ts';
import type { HelperOrder, HelperSeat } from './helper.ts';
import type { Position } from './position.ts';
import type { SearchPlan } from './search-plan.ts';
import type { Thread } from './thread.ts';

export type Place = Omit<HelperSeat, 'ticket' | 'nodes'>;

/** Threads need shared memory, which a page has only if it is cross-origin isolated. */
export function canUseThreads(): boolean {
  return typeof SharedArrayBuffer === 'function';
}

function order(thread: Thread, message: HelperOrder): void {
  thread.post(message);
}

/** The main thread's side of its helpers. It never waits for one that is searching. */
export class HelperPool {
  private readonly ticket = new Int32Array(new SharedArrayBuffer(4));
  private readonly helpers: { thread: Thread; nodes: BigInt64Array }[] = [];

  static async start(script: URL, places: Place[]): Promise<HelperPool> {
    const pool = new HelperPool();
    try {
      await Promise.all(places.map(async (place) => pool.hire(script, place)));
    } catch (error) {
      pool.close();
      throw error;
    }
    return pool;
  }

  private async hire(script: URL, place: Place): Promise<void> {
    const thread = threadOf(startWorker(script));
    const nodes = new BigInt64Array(new SharedArrayBuffer(8));
    this.helpers.push({ thread, nodes });
    await new Promise((resolve, reject) => {
      thread.listen(resolve);
      thread.onFailure((reason) =>
        reject(new AssetError('asset-unavailable', `Could not start a thread on ${script}: ${reason}`)),
      );
      order(thread, { helper: 'sit', seat: { ...place, ticket: this.ticket, nodes } });
    });
    thread.keepAlive(false);
  }

  get size(): number {
    return this.helpers.length;
  }

  get nodes(): number {
    return this.helpers.reduce((sum, { nodes }) => sum + Number(Atomics.load(nodes, 0)), 0);
  }

  begin({ pointer, rules }: Position, plan: SearchPlan): void {
    const ticket = Atomics.add(this.ticket, 0, 1) + 1;
    const position = rules.bytes.slice(pointer, pointer + rules.positionBytes);
    for (const { thread, nodes } of this.helpers) {
      Atomics.store(nodes, 0, 0n);
      order(thread, { helper: 'search', ticket, position, plan });
    }
  }

  end(): void {
    Atomics.add(this.ticket, 0, 1);
  }

  close(): void {
    this.end();
    for (const { thread } of this.helpers) void thread.close();
  }
}
