import { createInterface } from 'node:readline';
import { EngineCore } from '../engine/core.ts';
import { Scheduler } from '../engine/scheduler.ts';
import { UciSession } from './session.ts';

/** Speaks UCI on standard input and output. It needs no worker, since the search yields often enough to hear input. */
export function serveStdio(): void {
  const scheduler = new Scheduler(EngineCore.load());
  const print = (line: string): void => void process.stdout.write(`${line}\n`);
  const session = new UciSession(scheduler, print, () => process.stdin.destroy());
  // The GUI has gone, so nobody is left to tell.
  process.stdout.on('error', () => process.exit());
  createInterface({ input: process.stdin })
    .on('line', (line) => session.receive(line))
    .on('close', () => session.end());
}
