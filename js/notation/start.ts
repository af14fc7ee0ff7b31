import { RULE_FLAGS, type Variant } from '../core/variant.ts';
import { Position } from '../wasm/position.ts';
import type { Rules } from '../wasm/rules.ts';
import { makeFen, parseFen, START_FEN } from './fen.ts';

/** Where a game begins. */
export interface Start {
  /** The caller's own copy. */
  position: Position;
  /** As Tandem writes it. */
  fen: string;
}

/** Most games begin from the same position, so it is set up once. */
const usualStarts = new WeakMap<Rules, Partial<Record<Variant, Start>>>();

function setUp(rules: Rules, variant: Variant, fen: string): Start {
  const position = Position.fromSetup(rules, RULE_FLAGS[variant], parseFen(fen));
  return { position, fen: makeFen(position.toSetup()) };
}

/** Throws a PositionError if `fen` cannot be read or played from. */
export function startFrom(rules: Rules, variant: Variant, fen: string = START_FEN): Start {
  if (fen !== START_FEN) return setUp(rules, variant, fen);
  const starts = usualStarts.get(rules) ?? {};
  usualStarts.set(rules, starts);
  starts[variant] ??= setUp(rules, variant, fen);
  return { position: starts[variant].position.clone(), fen: starts[variant].fen };
}
