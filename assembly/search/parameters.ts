// Each tunable is a pair: its value without drops, and with them. Scores are in the network's units,
// and reductions in parts of a ply (ONE_PLY).
import { Role } from '../core/piece';

export const ONE_PLY: i32 = 1024;

export const ASPIRATION_WINDOW = memory.data<i32>([18, 40]);

/** Deeper than this, a pass must prove the lead: it sees mating attacks, which a margin does not. */
export const REVERSE_FUTILITY_DEPTH = memory.data<i32>([3, 7]);
export const REVERSE_FUTILITY_MARGIN = memory.data<i32>([75, 130]);
export const RAZORING_MARGIN = memory.data<i32>([450, 700]);
export const NULL_MOVE_REDUCTION = memory.data<i32>([4, 4]);
export const NULL_MOVE_SURPLUS_PER_PLY = memory.data<i32>([220, 350]);
export const PROBCUT_MARGIN = memory.data<i32>([240, 400]);

export const LATE_MOVE_BASE = memory.data<i32>([3, 4]);
/** Deeper than this, a side that has sacrificed gets to try its quiet threats. */
export const FUTILITY_DEPTH = memory.data<i32>([3, 8]);
export const FUTILITY_BASE = memory.data<i32>([130, 200]);
export const FUTILITY_PER_PLY = memory.data<i32>([110, 160]);
export const HISTORY_PRUNING_PER_PLY = memory.data<i32>([2200, 2200]);
export const QUIET_EXCHANGE_MARGIN = memory.data<i32>([22, 35]);
export const NOISY_EXCHANGE_MARGIN = memory.data<i32>([95, 160]);
export const CHECK_EXCHANGE_MARGIN = memory.data<i32>([220, 250]);

export const SINGULAR_DEPTH = memory.data<i32>([6, 6]);
/** In sixteenths, for each ply of depth. */
export const SINGULAR_MARGIN = memory.data<i32>([20, 40]);
export const DOUBLE_EXTENSION_MARGIN = memory.data<i32>([18, 40]);

export const REDUCTION_BASE = memory.data<i32>([850, 850]);
export const REDUCTION_SLOPE = memory.data<i32>([360, 410]);
export const CUT_NODE_REDUCTION = memory.data<i32>([1600, 1600]);
export const CHECK_RELIEF = memory.data<i32>([900, 1000]);
export const HISTORY_PER_PLY = memory.data<i32>([6000, 6000]);
/** A reduced move that turns out to have cost its player this much is reduced further. */
export const HINDSIGHT_MARGIN = memory.data<i32>([120, 220]);
export const DEEPER_SEARCH_MARGIN = memory.data<i32>([50, 100]);

export const QUIESCENCE_MARGIN = memory.data<i32>([170, 300]);
export const QUIESCENCE_CHECKS = memory.data<i32>([0, 1]);
export const THREAT_ORDER_WEIGHT = memory.data<i32>([4, 4]);
/** In quarters: the history that a quiet move earns for each unit by which it raises the evaluation. */
export const EVALUATION_CREDIT = memory.data<i32>([16, 8]);
export const CHECK_ORDER_BONUS = memory.data<i32>([8000, 8000]);

/** The share of the clock that a move should take, in thousandths. */
export const CLOCK_SHARE = memory.data<i32>([42, 52]);

/** For exchanges and move order, by role. */
const ROLE_VALUES = memory.data<i32>([0, 0, 100, 140, 320, 330, 330, 330, 500, 400, 980, 640, 0, 0]);

/** In sixteenths. */
const MATERIAL_WORTH = memory.data<i32>([28, 32]);

let column: usize = 0;

export function useParameters(drops: bool): void {
  column = drops ? 4 : 0;
}

export function tuned(parameter: usize): i32 {
  return load<i32>(parameter + column);
}

export function roleValue(role: Role): i32 {
  return tuned(ROLE_VALUES + (role << 3));
}

/** How far winning `material` can move the score. With drops a capture counts twice. */
export function worthOf(material: i32): i32 {
  return (material * tuned(MATERIAL_WORTH)) >> 4;
}
