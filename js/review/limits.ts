import { checkLimits, isBounded } from '../engine/limits.ts';
import type { ReviewLimits } from './types.ts';

export const DEFAULT_NODES = 40_000;
export const MAX_REVIEW_PLIES = 5000;
export const MAX_CONCURRENCY = 256;

export function limitsOf({ nodes, depth, movetime }: ReviewLimits): ReviewLimits {
  const limits = { nodes, depth, movetime };
  checkLimits(limits);
  return isBounded(limits) ? limits : { nodes: DEFAULT_NODES };
}
