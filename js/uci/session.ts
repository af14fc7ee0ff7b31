import { quote } from '../core/errors.ts';
import { VERSION } from '../core/version.ts';
import { BENCH_DEPTH, benchSummary, MAX_BENCH_DEPTH, runBench } from '../engine/bench.ts';
import type { EngineCore } from '../engine/core.ts';
import { Job } from '../engine/job.ts';
import { divide } from '../engine/perft.ts';
import { hasTwoBoards, type Root, type Roots } from '../engine/root.ts';
import type { Scheduler, Task } from '../engine/scheduler.ts';
import { readTalk } from '../engine/team/conversation.ts';
import type { PositionInput, Settings } from '../engine/types.ts';
import { refuseOption } from '../engine/values.ts';
import { MAX_PERFT_DEPTH } from '../wasm/rules.ts';
import { bestMoveLine, errorLine, infoLines, NO_BEST_MOVE, teamInfoLine, teamMoveLines } from './format.ts';
import { optionLines, parseSetOption } from './options.ts';
import { parseDepth, parseGo, parsePosition } from './parse.ts';

export const MAX_LINE_LENGTH = 1_000_000;

/** `quit` lets these finish: scripts pipe it straight after them, and half a count is of no use. */
class Count extends Job {}

function readPosition(core: EngineCore, input: PositionInput): Root | Roots {
  return hasTwoBoards(input, core.settings) ? core.readRoots(input) : core.readRoot(input);
}

/** The UCI face of the engine: lines in, lines out. */
export class UciSession {
  private readonly scheduler: Scheduler;
  private readonly print: (line: string) => void;
  private readonly onEnd: () => void;
  /** Undefined after a refused `position`. The root is read from the input again when the settings change. */
  private current: { input: PositionInput; read?: { root: Root | Roots; settings: Settings } } | undefined = {
    input: {},
  };
  private showWdl = false;
  private hasEnded = false;

  private readonly commands: Record<string, (words: string[], text: string) => void> = {
    uci: () => this.answer([`id name Tandem ${VERSION}`, 'id author the Tandem authors', ...optionLines(), 'uciok']),
    isready: () => this.isReady(),
    setoption: (_, text) => this.queue((core) => this.setOption(core, text)),
    ucinewgame: () => this.queue((core) => core.newGame()),
    position: (words) => this.queue((core) => this.setPosition(core, words)),
    go: (words) => (words[0] === 'perft' ? this.perft(words[1]) : this.go(words)),
    stop: () => void this.scheduler.stop(),
    ponderhit: () => this.scheduler.ponderhit(),
    ptell: (_, text) => this.hear(text),
    bench: ([depth]) => this.bench(depth),
    quit: () => this.quit(),
    // There is nothing more to tell, and nothing to register.
    debug: () => {},
    register: () => {},
  };

  constructor(scheduler: Scheduler, print: (line: string) => void, onEnd: () => void) {
    this.scheduler = scheduler;
    this.print = print;
    this.onEnd = onEnd;
  }

  /** As the protocol asks, words before the first known command are skipped. */
  receive(line: string): void {
    if (this.hasEnded) return;
    const words = line.slice(0, MAX_LINE_LENGTH).match(/\S+/g) ?? [];
    const start = words.findIndex((word) => Object.hasOwn(this.commands, word));
    if (words.length > 0 && start !== 0) this.answer([errorLine(`There is no command ${quote(words[0] as string)}`)]);
    if (start < 0) return;
    const [name, ...rest] = words.slice(start);
    if (line.length > MAX_LINE_LENGTH) {
      this.refuseLongLine(name);
      return;
    }
    try {
      this.commands[name](rest, line.slice(line.indexOf(name) + name.length));
    } catch (error) {
      this.answer([errorLine(error)]);
    }
  }

  /** No more input will come: bounded searches finish, and an endless one stops. */
  end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.scheduler.stopEndless();
    void this.scheduler.whenIdle().then(this.onEnd);
  }

  private quit(): void {
    void this.scheduler.stop((job) => !(job instanceof Count));
    this.end();
  }

  /** Prints after the replies to earlier commands, but does not wait for a search. */
  private answer(lines: string[]): void {
    void this.scheduler.interject(() => this.printAll(lines));
  }

  private printAll(lines: string[]): void {
    for (const line of lines) this.print(line);
  }

  private queue(task: Task<void>): void {
    this.scheduler.run(task).catch((error) => this.print(errorLine(error)));
  }

  private queueJob(job: Job, task: Task<void>, ...afterFailure: string[]): void {
    this.scheduler.runJob(job, task).catch((error) => this.printAll([errorLine(error), ...afterFailure]));
  }

  private refuseLongLine(command: string): void {
    const reason = `The line is longer than ${MAX_LINE_LENGTH} characters`;
    if (command === 'go') {
      this.queueJob(new Job({}), () => refuseOption(reason), NO_BEST_MOVE);
      return;
    }
    this.queue(() => {
      if (command === 'position') this.current = undefined;
      refuseOption(reason);
    });
  }

  private isReady(): void {
    if (!this.scheduler.isBusy) this.queue((core) => core.prepare());
    this.answer(['readyok']);
  }

  private async setOption(core: EngineCore, text: string): Promise<void> {
    const { clearHash, showWdl = this.showWdl, ponder: _, ...changes } = parseSetOption(text);
    await core.configure(changes);
    if (clearHash) core.newGame();
    this.showWdl = showWdl;
    if ((changes.threads ?? 0) > core.status.threads)
      this.print('info string using 1 thread: more need a cross-origin isolated page');
  }

  private setPosition(core: EngineCore, words: string[]): void {
    this.current = undefined;
    const input = parsePosition(words);
    this.current = { input, read: { root: readPosition(core, input), settings: core.settings } };
  }

  private rootOn(core: EngineCore): Root | Roots {
    const current = this.current ?? refuseOption('There is no position, because the last one was refused');
    const { settings } = core;
    if (current.read?.settings !== settings) current.read = { root: readPosition(core, current.input), settings };
    return current.read.root;
  }

  private go(words: string[]): void {
    let command: ReturnType<typeof parseGo>;
    try {
      command = parseGo(words);
    } catch (error) {
      this.queueJob(new Job({}), () => Promise.reject(error), NO_BEST_MOVE);
      return;
    }
    const job = new Job(command.limits);
    const search = async (core: EngineCore): Promise<void> => {
      if (command.complaint) this.print(errorLine(command.complaint));
      const root = this.rootOn(core);
      if (!('position' in root)) return this.goAsTeam(core, root, job);
      const result = await core.search(root, job, (progress) => this.printAll(infoLines(root, progress, this.showWdl)));
      this.print(bestMoveLine(root, result));
    };
    this.queueJob(job, search, NO_BEST_MOVE);
  }

  private async goAsTeam(core: EngineCore, roots: Roots, job: Job): Promise<void> {
    const decision = await core.decide(roots, job, (progress) =>
      this.print(teamInfoLine(roots[0], progress, this.showWdl)),
    );
    this.printAll(teamMoveLines(decision));
  }

  private hear(text: string): void {
    const talk = readTalk(text.trim());
    this.scheduler.runSoon((core) => core.hear(talk)).catch((error) => this.print(errorLine(error)));
  }

  private perft(word: string | undefined): void {
    const depth = parseDepth('The perft depth', word, MAX_PERFT_DEPTH);
    const job = new Count({ depth });
    this.queueJob(job, async (core) => {
      const root = this.rootOn(core);
      if (!('position' in root)) refuseOption('Perft needs the FEN of one board');
      const total = await divide(root, depth, job, (move, leaves) => this.print(`${move}: ${leaves}`));
      this.printAll(total === undefined ? ['info string perft stopped'] : ['', `Nodes searched: ${total}`]);
    });
  }

  private bench(word = String(BENCH_DEPTH)): void {
    const job = new Count({ depth: parseDepth('The bench depth', word, MAX_BENCH_DEPTH) });
    this.queueJob(job, async (core) => {
      const result = await runBench(job, (text) => this.print(`info string ${text}`), core.addresses);
      this.print(job.isStopped ? 'info string bench stopped' : benchSummary(result));
    });
  }
}
