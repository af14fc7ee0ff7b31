import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Shells report a death by signal N as this plus N. */
const SIGNAL_EXIT = 128;

/** Lets a long command end in good order. The reason for the abort is the exit code that a shell would report. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort(SIGNAL_EXIT + constants.signals[signal]));
  return stop.signal;
}
