/** One end of the line between a worker and its owner, alike on every platform. */
export interface Port {
  post(message: unknown): void;
  listen(listener: (message: unknown) => void): void;
  /** Ends the worker, from either end. */
  close(): void | Promise<void>;
}

/** The owner's end. */
export interface Thread extends Port {
  onFailure(listener: (reason: string) => void): void;
  /** Whether the worker keeps the process from exiting, where there is a process. */
  keepAlive(isNeeded: boolean): void;
}

/** A Web Worker, or a Worker from node:worker_threads. */
export interface AnyWorker {
  postMessage(message: unknown): void;
  terminate(): unknown;
}
