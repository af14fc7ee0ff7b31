import type { Random } from '../core/random.ts';
import type { RuleFlags } from '../core/variant.ts';
import { parseFen, START_FEN } from '../notation/fen.ts';
import { Position } from '../wasm/position.ts';
import type { Rules } from '../wasm/rules.ts';

const SHUFFLED_SHARE = 0.1;
const MOST_RANDOM_PLIES = 6;

function shuffledFen(random: Random): string {
  const backRank = (): string => random.shuffle([...'rnbqkbnr']).join('');
  return `${backRank()}/pppppppp/8/8/8/8/PPPPPPPP/${backRank().toUpperCase()} w - - 0 1`;
}

/** A few random moves from the usual start or, now and then, from shuffled back ranks. No book is used, so any book can judge the result. */
export function randomOpening(rules: Rules, flags: RuleFlags, random: Random): Position {
  const fen = random.next() < SHUFFLED_SHARE ? shuffledFen(random) : START_FEN;
  const position = Position.fromSetup(rules, flags, parseFen(fen));
  for (let plies = 1 + random.below(MOST_RANDOM_PLIES); plies > 0 && position.countMoves() > 0; plies--) {
    position.play(random.pick(position.legalMoves()));
  }
  return position;
}
