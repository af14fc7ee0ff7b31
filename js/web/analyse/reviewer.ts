import { type Judgement, type Review, review } from '../../index.ts';
import type { Host } from '../host.ts';
import { Latest } from '../tasks.ts';
import type { Study } from './study.ts';

export type Findings = Pick<Review, 'start' | 'moves' | 'accuracy' | 'counts'>;

const NAGS: Readonly<Record<Judgement, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const LAST_MOVE_GLYPH = 6;

/** Glyphs and better lines, but not the review's English comments. The game's own glyphs stand. */
function annotate(study: Study, { moves }: Findings): void {
  moves.forEach(({ judgement, better, score }, ply) => {
    const move = study.mainLine[ply];
    if (score.mate !== 0) move.eval = score.mate === undefined ? { cp: score.cp } : { mate: score.mate };
    if (!judgement) return;
    const { nags = [] } = move;
    if (nags.every((nag) => nag > LAST_MOVE_GLYPH)) move.nags = [NAGS[judgement], ...nags];
    const line = better?.san.map((san, index) => ({ san, uci: better.moves[index] }));
    if (line) study.suggest(move, line);
  });
  study.refresh();
}

const fits = (findings: Findings, study: Study): boolean =>
  findings.moves.every(({ uci }, ply) => study.mainLine[ply]?.uci === uci);

/** The review of a study's main line. */
export class Reviewer {
  /** From 0 to 1 while a review runs. */
  progress: number | undefined;
  readonly #host: Host;
  readonly #study: Study;
  readonly #task = new Latest();
  #findings: Findings | undefined;

  constructor(host: Host, study: Study, findings?: Findings) {
    this.#host = host;
    this.#study = study;
    this.#findings = findings;
  }

  /** Undefined once the moves that were reviewed have been changed. */
  get findings(): Findings | undefined {
    return this.#findings && fits(this.#findings, this.#study) ? this.#findings : undefined;
  }

  run(): Promise<void> {
    const onProgress = ({ done, total }: { done: number; total: number }): void => {
      this.progress = done / total;
      this.#host.requestUpdate();
    };
    return this.#task.run(async (signal) => {
      onProgress({ done: 0, total: 1 });
      try {
        const game = structuredClone(this.#study.tree);
        const { start, moves, accuracy, counts } = await review(game, { signal, onProgress });
        this.#findings = { start, moves, accuracy, counts };
        if (this.findings) annotate(this.#study, this.findings);
      } finally {
        this.progress = undefined;
      }
    });
  }

  cancel(): void {
    this.#task.cancel();
  }
}
