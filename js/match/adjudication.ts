import type { Score } from '../wasm/search-types.ts';
import type { Ending } from './job.ts';

/** Rules for ending games early. Scores are in centipawns, and a move is one by each side. */
export interface Adjudication {
  /** Both engines report at most `score` either way for `moves` moves running, `after` moves or more into the game. */
  draw?: { score: number; moves: number; after: number };
  /** Both engines put the same side at least `score` ahead for `moves` moves running. */
  win?: { score: number; moves: number };
  /** A game that lasts this many moves after its opening is drawn. */
  maxMoves: number;
}

function verdict(result: Ending['result'], why: string): Ending {
  return { result, reason: 'adjudication', detail: `Adjudicated: ${why}` };
}

/** Follows the scores of one game. A move with no score breaks every run. */
export class Adjudicator {
  private readonly rules: Adjudication;
  private plies = 0;
  private level = 0;
  private whiteAhead = 0;
  private blackAhead = 0;

  constructor(rules: Adjudication) {
    this.rules = rules;
  }

  /** `score` is from White's side. */
  afterMove(score: Score | undefined): Ending | undefined {
    const { draw, win, maxMoves } = this.rules;
    const cp = !score ? Number.NaN : 'cp' in score ? score.cp : score.mate * Infinity;
    this.plies++;
    if (win) {
      this.whiteAhead = cp >= win.score ? this.whiteAhead + 1 : 0;
      this.blackAhead = -cp >= win.score ? this.blackAhead + 1 : 0;
      if (this.whiteAhead >= 2 * win.moves) return verdict('1-0', 'both engines see White winning');
      if (this.blackAhead >= 2 * win.moves) return verdict('0-1', 'both engines see Black winning');
    }
    if (draw) {
      this.level = Math.abs(cp) <= draw.score ? this.level + 1 : 0;
      if (this.level >= 2 * draw.moves && this.plies >= 2 * draw.after)
        return verdict('1/2-1/2', 'both engines see a draw');
    }
    return this.plies >= 2 * maxMoves ? verdict('1/2-1/2', `the limit of ${maxMoves} moves`) : undefined;
  }
}
