import { EngineFault } from './errors.ts';

/** A way to send text to a running engine. */
export interface Link {
  /** One or more lines, with no newline at the end. */
  send(lines: readonly string[]): void;
  /** Ends the engine, after `patience` milliseconds if it does not go by itself, and resolves once it is gone. */
  close(patience: number): Promise<void>;
}

/** What a link tells of its engine. */
export interface LinkListener {
  line(text: string): void;
  /** Output that is not (or not yet) a line of the protocol, which still counts towards a flood. */
  noise(length: number): void;
  /** `how` follows the engine's name: "exited with code 1". */
  ended(how: string): void;
}

/** How long to wait for an answer, and the fault if none comes. */
export interface Deadline {
  milliseconds: number;
  fault(): EngineFault;
}

/** Gives the answer once a line completes it. */
export type Reader<Answer> = (line: string) => Answer | undefined;

/** The most that an engine may print from one question to the next. */
const MAX_LINES = 100_000;
const MAX_CHARACTERS = 16_000_000;
/** Waits are counted in ticks, so that time for which the runner was suspended does not make a hang. */
const TICK = 1000;
const QUIT_PATIENCE = 1000;

export function hangAfter(milliseconds: number, awaited: string): Deadline {
  return { milliseconds, fault: () => new EngineFault('hang', `sent no ${awaited} within ${milliseconds / 1000} s`) };
}

/** Questions and answers with one engine, whatever its protocol. After a fault the engine is ended for good. */
export class Channel implements LinkListener {
  /** Is shown every line, whether or not a question is open. */
  eavesdrop: ((line: string) => void) | undefined;
  private link: Link | undefined;
  private waiter: { hear(line: string): void; reject(error: unknown): void } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failure: unknown;
  private closing: Promise<void> | undefined;
  private lines = 0;
  private characters = 0;

  static async open(connect: (listener: LinkListener) => Promise<Link>): Promise<Channel> {
    const channel = new Channel();
    channel.link = await connect(channel);
    return channel;
  }

  send(...lines: string[]): void {
    if (!this.failure && lines.length > 0) this.link?.send(lines);
  }

  /** Sends `lines`, then shows `read` each line that comes until it has its answer. Lines that nobody awaits are dropped. */
  ask<Answer>(lines: string[], deadline: Deadline, read: Reader<Answer>): Promise<Answer> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const hear = (line: string): void => {
        const answer = read(line);
        if (answer === undefined) return;
        this.stopWaiting();
        resolve(answer);
      };
      this.waiter = { hear, reject };
      this.lines = this.characters = 0;
      this.countDown(deadline.milliseconds, deadline);
      this.send(...lines);
    });
  }

  /** Rejects the open question, if there is one, and leaves the engine running. */
  withdraw(): boolean {
    const { waiter } = this;
    this.stopWaiting();
    waiter?.reject(new DOMException('The question was withdrawn', 'AbortError'));
    return waiter !== undefined;
  }

  line(text: string): void {
    if (++this.lines > MAX_LINES) this.fail(new EngineFault('flood', `printed over ${MAX_LINES} lines at a stretch`));
    this.noise(text.length);
    try {
      this.eavesdrop?.(text.trim());
      this.waiter?.hear(text.trim());
    } catch (error) {
      this.fail(error);
    }
  }

  noise(length: number): void {
    this.characters += length;
    if (this.characters > MAX_CHARACTERS)
      this.fail(new EngineFault('flood', `printed over ${MAX_CHARACTERS / 1e6} MB at a stretch`));
  }

  ended(how: string): void {
    this.fail(new EngineFault('crash', how));
  }

  /** Ends the engine at once, and rejects the present question and every later one with `error`. */
  fail(error: unknown): void {
    this.failure ??= error;
    this.waiter?.reject(this.failure);
    this.stopWaiting();
    this.closing ??= this.link?.close(0);
  }

  /** Asks an idle engine to leave, and ends any other. Both protocols say `quit`. */
  async close(): Promise<void> {
    if (!this.failure && !this.waiter) {
      this.send('quit');
      this.closing = this.link?.close(QUIT_PATIENCE);
    }
    this.fail(new DOMException('The engine was shut down', 'AbortError'));
    await this.closing;
  }

  private countDown(left: number, deadline: Deadline): void {
    // The last, empty tick lets an answer that has already arrived be read first.
    const next = left > 0 ? () => this.countDown(left - TICK, deadline) : () => this.fail(deadline.fault());
    this.timer = setTimeout(next, Math.max(0, Math.min(Math.ceil(left), TICK)));
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.waiter = undefined;
  }
}
