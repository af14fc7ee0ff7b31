import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { TrainingError } from './errors.ts';

export interface TeacherLine {
  depth: number;
  cp: number;
  moves: string[];
}

const EXACT_LINE = /^info depth (\d+) .* score cp (-?\d+) nodes .* pv (.+)/;
/** A search that finds only mates has no score, but not this many in a row. */
const MOST_SEARCHES_WITHOUT_SCORE = 100;

/** An outside UCI engine, asked for one shallow search after another. */
export class Teacher {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly program: string;
  private failure: TrainingError | undefined;
  private searchesWithoutScore = 0;
  private lines: TeacherLine[] = [];
  private pending: { resolve(lines: TeacherLine[]): void; reject(error: Error): void } | undefined;

  constructor([program, ...args]: string[], options: Record<string, string | number>) {
    this.program = program;
    this.child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.on('error', (error) => this.fail(`did not start: ${error.message}`));
    this.child.on('close', () => this.fail('exited'));
    this.child.stdin.on('error', () => this.fail('stopped reading'));
    createInterface(this.child.stdout).on('line', (line) => this.hear(line));
    this.child.stdin.write('uci\n');
    for (const [name, value] of Object.entries(options))
      this.child.stdin.write(`setoption name ${name} value ${value}\n`);
  }

  /** The lines of every depth up to `depth`, shallowest first, leaving out mates and bounds. */
  search(fen: string, depth: number): Promise<TeacherLine[]> {
    if (this.failure) return Promise.reject(this.failure);
    this.lines = [];
    this.child.stdin.write(`position fen ${fen}\ngo depth ${depth}\n`);
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
    });
  }

  close(): void {
    this.child.kill();
  }

  private hear(line: string): void {
    const match = EXACT_LINE.exec(line);
    if (match) this.lines.push({ depth: Number(match[1]), cp: Number(match[2]), moves: match[3].trimEnd().split(' ') });
    else if (line.startsWith('bestmove')) this.finishSearch();
  }

  private finishSearch(): void {
    this.searchesWithoutScore = this.lines.length > 0 ? 0 : this.searchesWithoutScore + 1;
    if (this.searchesWithoutScore > MOST_SEARCHES_WITHOUT_SCORE) this.fail('gives no line with a score in centipawns');
    else this.pending?.resolve(this.lines);
  }

  private fail(reason: string): void {
    this.failure ??= new TrainingError('teacher-failed', `The teacher ${this.program} ${reason}`);
    this.pending?.reject(this.failure);
  }
}
