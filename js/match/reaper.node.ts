import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';

/**
 * A killed runner cannot clean up, and a hung engine does not notice that its input has closed. This program reads
 * `+N` and `-N` as process groups come and go, and kills those that are left when its own input ends.
 */
const PROGRAM = `
  const leaders = new Set();
  require('node:readline').createInterface({ input: process.stdin })
    .on('line', (line) => leaders[line[0] === '+' ? 'add' : 'delete'](Number(line.slice(1))))
    .on('close', () => leaders.forEach((leader) => { try { process.kill(-leader, 'SIGKILL'); } catch {} }));
`;

interface Reaper {
  input: Writable;
  gone: Promise<unknown>;
  groups: number;
}

let current: Reaper | undefined;

function startReaper(): Reaper {
  const child = spawn(process.execPath, ['--eval', PROGRAM], {
    stdio: ['pipe', 'ignore', 'ignore'],
    // Out of the runner's own group, which may be killed as a whole, and free of its loaders and debuggers.
    detached: true,
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  // The match can go on without its reaper.
  child.stdin.on('error', () => {});
  return {
    input: child.stdin,
    gone: new Promise((resolve) => child.on('exit', resolve).on('error', resolve)),
    groups: 0,
  };
}

/** Has the process group of `leader` killed if this process dies. Returns what to call once the group has ended. */
export function reapOnDeath(leader: number): () => Promise<void> {
  current ??= startReaper();
  const reaper = current;
  reaper.groups++;
  reaper.input.write(`+${leader}\n`);
  return async () => {
    reaper.input.write(`-${leader}\n`);
    if (--reaper.groups > 0) return;
    current = undefined;
    reaper.input.end();
    await reaper.gone;
  };
}
