import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { messageOf, TandemError } from '../core/errors.ts';
import { MatchError } from '../match/errors.ts';
import type { GameRecord, GameSummary } from '../match/job.ts';
import type { Plan } from '../match/settings.ts';
import { conflict, headerOf, recover, sizeOf } from './match-journal.ts';

function isRunning(pid: number): boolean {
  try {
    if (pid <= 0 || pid === process.pid) return false;
    process.kill(pid, 0);
    // A killed runner still takes signals until it is reaped, which in a container may be never.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A match's PGN file, with its journal and the lock that keeps a second runner out. */
export class MatchFiles {
  finished: GameSummary[] = [];
  private readonly pgn: string;
  private readonly journal: string;
  private readonly lock: string;
  /** Held back until the first game, so that a match which fails to start leaves nothing in the way of the next try. */
  private header = '';
  private isLocked = false;

  private constructor(pgn: string) {
    this.pgn = pgn;
    this.journal = `${pgn}.journal`;
    this.lock = `${pgn}.lock`;
  }

  static async open(pgn: string, plan: Plan, resume: boolean): Promise<MatchFiles> {
    const files = new MatchFiles(pgn);
    const { journal } = files;
    try {
      if (statSync(pgn, { throwIfNoEntry: false })?.isFile() === false) conflict(`${pgn} is not an ordinary file`);
      files.takeLock();
      if (sizeOf(journal)) {
        if (!resume) conflict(`${journal} holds an earlier match. Add --resume to continue it, or choose another file`);
        files.finished = await recover(journal, pgn, plan);
      } else if (sizeOf(pgn)) {
        conflict(`${pgn} exists, and has no ${journal} to resume from. Choose another file`);
      }
      if (!sizeOf(journal)) files.header = `${JSON.stringify(headerOf(plan))}\n`;
      return files;
    } catch (error) {
      files.close();
      throw files.explain(error);
    }
  }

  /** The journal goes first, so that a kill can only leave the PGN file behind it. */
  save(game: GameRecord): void {
    try {
      appendFileSync(this.journal, `${this.header}${JSON.stringify(game)}\n`);
      this.header = '';
      appendFileSync(this.pgn, game.pgn);
    } catch (error) {
      throw this.explain(error);
    }
  }

  close(): void {
    if (this.isLocked) rmSync(this.lock, { force: true });
  }

  private explain(cause: unknown): TandemError {
    if (cause instanceof TandemError) return cause;
    return new MatchError('file-unavailable', `Could not save games to ${this.pgn}: ${messageOf(cause)}`, { cause });
  }

  /** The lock names its process, so one that a killed runner left is taken over at once. */
  private takeLock(): void {
    const owner = sizeOf(this.lock) ? Number(readFileSync(this.lock, 'utf8')) : 0;
    if (Number.isNaN(owner)) conflict(`${this.lock} is in the way`);
    if (isRunning(owner))
      conflict(`Process ${owner} is writing to ${this.pgn}. If that is not a match, delete ${this.lock}`);
    rmSync(this.lock, { force: true });
    writeFileSync(this.lock, `${process.pid}\n`, { flag: 'wx' });
    this.isLocked = true;
  }
}
