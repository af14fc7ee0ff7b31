// Shares a decision's limits between the probes that appraise the boards and the search for each move.
import type { SearchLimits } from '../../wasm/search-types.ts';
import type { Skill } from '../levels-table.ts';
import type { Limits } from '../types.ts';

/** The probes of one board then take about a quarter of the time or nodes. */
const PROBE_NODES_PER_MILLISECOND = 30;
const PROBE_NODE_SHARE = 0.02;
const PROBE_NODES_PER_SQUARED_DEPTH = 40;
const LEAST_PROBE = 100;
const LARGEST_PROBE = 1_000_000;
/** For a team with no move to make, which should say so soon. */
export const IDLE_TIME = 30;
/** A mate this short is played at once. */
const SURE_MATE = 4;
const FORCED_MOVE_DEPTH = 6;

export function probeNodes(
  { nodes = Infinity, depth = Infinity }: Limits,
  time: number,
  skill: Skill | undefined,
): number {
  const allowed = Math.min(
    nodes * PROBE_NODE_SHARE,
    depth ** 2 * PROBE_NODES_PER_SQUARED_DEPTH,
    time * PROBE_NODES_PER_MILLISECOND,
  );
  // A weak level sees as little of the other board as of its own.
  return Math.ceil(Math.min(Math.max(allowed, LEAST_PROBE), LARGEST_PROBE, skill?.nodes ?? Infinity));
}

/** `share` is this move's part of the nodes, and `time` is all its own. */
export function moveLimits(
  { nodes = Infinity, depth = Infinity, mate }: Limits,
  share: number,
  time: number,
  isForced: boolean,
): SearchLimits {
  return {
    nodes: (nodes * share) / 2,
    depth: isForced ? Math.min(depth, FORCED_MOVE_DEPTH) : depth,
    movetime: time,
    mate: mate ?? SURE_MATE,
  };
}
