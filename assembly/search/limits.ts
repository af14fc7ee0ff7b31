// When to stop. Times are in milliseconds.
import { now, pause } from './host';
import { CLOCK_SHARE, tuned } from './parameters';
import { MAX_DEPTH } from './score';

const POLL_NODES: u64 = 512;
const PAUSE_INTERVAL: f64 = 2;

export let nodes: u64 = 0;
/** Once set, every score that comes back is meaningless. */
export let aborted: bool = false;
export let depthLimit: i32 = MAX_DEPTH;

let nodeLimit: u64 = 0;
let softNodeLimit: f64 = 0;
let moveTime: f64 = 0;
/** What a move should take, and what it must never exceed. */
let plannedTime: f64 = 0;
let longestTime: f64 = 0;
let lastNeed: f64 = 1;
let startTime: f64 = 0;
/** Carries over from one search to the next, so that a run of short ones pauses too. */
let nextPause: f64 = 0;
let nextPoll: u64 = 0;
let pondering: bool = false;
let stopRequested: bool = false;
/** The first depth always finishes, so that there is a move and a score to give. */
let mayAbort: bool = false;

/** Starts the count and the clock. Pass Infinity for no limit. */
export function setLimits(depth: f64, maxNodes: f64, softNodes: f64, time: f64, ponder: bool): void {
  depthLimit = i32(min<f64>(depth, MAX_DEPTH));
  nodeLimit = u64(min<f64>(maxNodes, f64.MAX_SAFE_INTEGER));
  softNodeLimit = softNodes;
  moveTime = time;
  plannedTime = Infinity;
  longestTime = Infinity;
  pondering = ponder;
  startTime = now();
  nodes = 0;
  nextPoll = 0;
  aborted = false;
  stopRequested = false;
  mayAbort = false;
}

/** Budgets a move. `movesToGo` is Infinity when no time will be added but the increment. */
export function setClock(remaining: f64, increment: f64, movesToGo: f64, overhead: f64): void {
  const usable = max<f64>(0, remaining - overhead);
  const share = max<f64>(f64(tuned(CLOCK_SHARE)) / 1000, 0.7 / movesToGo);
  // Keeps enough for the overhead of the moves to come, which the increment may not cover.
  const reserve = min<f64>(usable * 0.95, max<f64>(0, 2 * overhead - increment) * min<f64>(movesToGo - 1, 20));
  const spendable = usable - reserve;
  plannedTime = spendable * share + increment * 0.6;
  longestTime = min<f64>(plannedTime * 4, spendable * (movesToGo === 1 ? 0.85 : 0.5));
}

export function stop(): void {
  stopRequested = true;
}

/** Time spent pondering counts towards the plan, but the clock itself starts only now. */
export function ponderhit(): void {
  if (!pondering) return;
  pondering = false;
  if (elapsed() >= plannedTime * lastNeed) stopRequested = true;
  longestTime += elapsed();
  moveTime += elapsed();
}

export function elapsed(): f64 {
  return now() - startTime;
}

export function countNode(): void {
  nodes++;
}

export function isPollDue(): bool {
  return nodes >= nextPoll;
}

function isOverLimit(time: f64): bool {
  return stopRequested || nodes >= nodeLimit || (!pondering && time >= min(moveTime, longestTime));
}

export function poll(): void {
  const time = now();
  if (time >= nextPause) {
    pause();
    nextPause = now() + PAUSE_INTERVAL;
  }
  aborted = mayAbort && isOverLimit(time - startTime);
  nextPoll = mayAbort ? min(nodes + POLL_NODES, nodeLimit) : nodes + POLL_NODES;
}

export function isOnClock(): bool {
  return plannedTime < Infinity && !pondering;
}

/** Asked after each depth. `need` scales the planned time by how unsettled the choice is. */
export function mayDeepen(need: f64): bool {
  const time = elapsed();
  lastNeed = need;
  mayAbort = true;
  nextPoll = min(nextPoll, nodeLimit);
  return !isOverLimit(time) && f64(nodes) < softNodeLimit && (pondering || time < plannedTime * need);
}
