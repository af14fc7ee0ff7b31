import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { TANDEM_UCI } from './dist.ts';
import { peerArguments } from './peers.ts';

/** Tandem or a peer as a process of its own, so that both are driven in the same way. */
export class UciProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  constructor(name: string) {
    this.child = spawn(process.execPath, name === 'tandem' ? [TANDEM_UCI] : peerArguments(name));
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** With one thread and 16 MB of hash, which is the default of each. */
  static async start(name: string, variant = 'chess'): Promise<UciProcess> {
    const engine = new UciProcess(name);
    await engine.ask('uci', 'uciok');
    if (variant !== 'chess') engine.send(`setoption name UCI_Variant value ${variant}`);
    await engine.ask('isready', 'readyok');
    return engine;
  }

  send(command: string): void {
    this.child.stdin.write(`${command}\n`);
  }

  /** The output up to the first line that starts with `prefix`. */
  async ask(command: string, prefix: string): Promise<string[]> {
    this.send(command);
    const output: string[] = [];
    while (!output.at(-1)?.startsWith(prefix)) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`The engine exited after "${command}"`);
      output.push(value);
    }
    return output;
  }

  async close(): Promise<void> {
    this.child.kill();
    await once(this.child, 'close');
  }
}
