import type { BughouseRules } from '../core/variant.ts';
import type { PgnMove, PgnResult } from './pgn-types.ts';
import type { Board } from './two-boards.ts';

export interface BpgnMove extends Pick<PgnMove, 'san' | 'uci' | 'nags' | 'comments' | 'clock' | 'eval'> {
  board: Board;
}

export interface BpgnMatch extends BughouseRules {
  /** In the order of the file. */
  tags: Record<string, string>;
  variant: 'bughouse';
  /** Both boards. */
  startFen: string;
  /** Comments before the first move. */
  comments?: string[];
  /** Of both boards, in the order that they were made. */
  moves: BpgnMove[];
  /** As recorded. */
  result: PgnResult;
  /** `1-0` is a win for White on A and Black on B. It differs from `result` where a file gives that of board B. */
  teamResult: PgnResult;
  /** Both boards at the end. */
  fen: string;
  /** Faults in the file that did not keep it from being read. */
  warnings?: string[];
  error?: undefined;
}
