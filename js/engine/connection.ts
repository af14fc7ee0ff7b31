import { type Remote, wrap } from 'comlink';
import { EngineError, messageOf, OptionError } from '../core/errors.ts';
import type { Thread } from '../wasm/thread.ts';
import { endpointOf, isNotice, type WorkerApi } from './messages.ts';
import type { Report } from './searches.ts';
import type { EngineService } from './service.ts';

/** The client's line to its worker. Every call settles, whatever becomes of the worker. */
export class Connection {
  readonly followers = new Map<number, (report: Report) => void>();
  private announceEnd: (reason: unknown) => void = () => {};
  readonly ended = new Promise<unknown>((resolve) => {
    this.announceEnd = resolve;
  });
  private readonly thread: Thread;
  private readonly remote: Remote<WorkerApi>;
  private readonly pending = new Set<(reason: unknown) => void>();
  private readonly lineListeners = new Set<(line: string) => void>();
  private ending: { reason: unknown; closed: void | Promise<void> } | undefined;

  constructor(thread: Thread) {
    this.thread = thread;
    this.remote = wrap<WorkerApi>(endpointOf(thread));
    thread.listen((message) => this.receive(message));
  }

  open(...addresses: Parameters<WorkerApi['open']>): Promise<void> {
    return this.track(() => this.remote.open(...addresses));
  }

  call<Result>(ask: (service: Remote<EngineService>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.track(() => ask(this.remote.service as unknown as Remote<EngineService>), signal);
  }

  /** A call whose outcome nobody waits for: it fails only if the engine is gone, and then has nothing left to do. */
  tell(ask: (service: Remote<EngineService>) => Promise<void>): Promise<void> {
    return this.call(ask).catch(() => {});
  }

  send(line: string): void {
    this.throwIfEnded();
    this.thread.post(String(line));
  }

  onLine(listener: (line: string) => void): () => void {
    this.lineListeners.add(listener);
    this.updateKeepAlive();
    return () => {
      this.lineListeners.delete(listener);
      this.updateKeepAlive();
    };
  }

  private throwIfEnded(): void {
    if (this.ending) throw this.ending.reason;
  }

  /** Ends the worker. Calls under way, and all later ones, reject with `reason`. */
  async end(reason: unknown = new EngineError('disposed', 'The engine has been disposed of')): Promise<void> {
    if (!this.ending) {
      this.thread.keepAlive(true);
      this.ending = { reason, closed: this.thread.close() };
      for (const reject of this.pending) reject(reason);
      this.announceEnd(reason);
    }
    await this.ending.closed;
  }

  private async track<Result>(ask: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    this.throwIfEnded();
    signal?.throwIfAborted();
    let reject: (reason: unknown) => void = () => {};
    const abort = (): void => reject(signal?.reason);
    try {
      return await new Promise<Result>((resolve, rejectCall) => {
        reject = (reason) => rejectCall(isCloneError(reason) ? notData(reason) : reason);
        this.pending.add(reject);
        this.updateKeepAlive();
        signal?.addEventListener('abort', abort);
        ask().then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      this.pending.delete(reject);
      this.updateKeepAlive();
    }
  }

  private receive(message: unknown): void {
    if (this.ending) return;
    if (typeof message === 'string') {
      for (const listener of [...this.lineListeners]) listener(message);
    } else if (isNotice(message)) {
      if (message.notice === 'quit') void this.end();
      else this.followers.get(message.search)?.(message.analysis);
    }
  }

  /** An idle engine that nobody listens to lets Node exit. */
  private updateKeepAlive(): void {
    if (!this.ending) this.thread.keepAlive(this.pending.size + this.lineListeners.size > 0);
  }
}

const isCloneError = (error: unknown): boolean => error instanceof DOMException && error.name === 'DataCloneError';

const notData = (cause: unknown): OptionError =>
  new OptionError('invalid-option', `Positions and options must be plain data: ${messageOf(cause)}`, { cause });
