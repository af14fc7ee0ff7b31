import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const FAKE_ENGINE = join(import.meta.dirname, 'fake-engine.js');

/** A process with the flags of random-player.js. */
export const fake = (name, flags = {}, settings = {}) => ({
  name,
  command: [process.execPath, FAKE_ENGINE, ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)],
  ...settings,
});

/** Gives paths in a folder that is removed after the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'tandem-match-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}

export const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []);
export const pidsIn = (log) => linesOf(log).flatMap((line) => (line.startsWith('pid ') ? Number(line.slice(4)) : []));

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that has died lingers where nothing reaps it, as in a container.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
