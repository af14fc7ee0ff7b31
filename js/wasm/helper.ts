// A helper thread of Lazy SMP. It searches the same position as the main thread, and all that it gives back is what it
// leaves in the shared hash table.
import { instantiateOn } from './load.ts';
import type { Pointer } from './rules.ts';
import type { SearchExports } from './search-exports.ts';
import { adoptPlan, type SearchPlan } from './search-plan.ts';
import type { Port } from './thread.ts';

export interface HelperSeat {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** This helper's own block of memory, and room for a position. */
  block: Pointer;
  position: Pointer;
  /** The number of the search that should be running. Any other must stop. */
  ticket: Int32Array;
  /** The nodes that this helper has searched on that ticket. */
  nodes: BigInt64Array;
}

export type HelperOrder =
  { helper: 'sit'; seat: HelperSeat } | { helper: 'search'; ticket: number; position: Uint8Array; plan: SearchPlan };

type SearchOrder = Extract<HelperOrder, { helper: 'search' }>;

async function sit(seat: HelperSeat): Promise<(order: SearchOrder) => void> {
  let ticket = 0;
  const isWanted = (): boolean => Atomics.load(seat.ticket, 0) === ticket;
  const host = {
    now: (): number => performance.now(),
    // A helper hears through shared memory, so it never has to leave the search.
    pause: (): void => (isWanted() ? void Atomics.store(seat.nodes, 0, BigInt(wasm.nodesSearched())) : wasm.stop()),
    report: (): void => {},
  };
  const wasm: SearchExports = await instantiateOn(seat.module, seat.memory, { host });
  wasm.useThreadMemory(seat.block);

  return (order) => {
    ticket = order.ticket;
    if (order.plan.age === 1) wasm.clearHistories();
    if (!isWanted()) return;
    new Uint8Array(seat.memory.buffer).set(order.position, seat.position);
    adoptPlan(wasm, seat.position, order.plan);
    wasm.setLimits(Infinity, Infinity, Infinity, Infinity, false);
    wasm.deepen(1, 0);
  };
}

/** Makes this worker a helper once it is told to sit. It posts one message, when it is ready. */
export function serveAsHelper(port: Port): void {
  let search: ((order: SearchOrder) => void) | undefined;
  port.listen(async (message) => {
    const order = message as HelperOrder | undefined;
    if (order?.helper === 'search') search?.(order);
    if (order?.helper !== 'sit') return;
    search = await sit(order.seat);
    port.post({ helper: 'ready' });
  });
}
