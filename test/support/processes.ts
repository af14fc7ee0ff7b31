import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Runs Node to its end, which shows that it exits by itself. With `input` null, standard input stays open. */
export function startNode(parameters, { input = '', ...options } = {}) {
  const child = spawn(process.execPath, parameters, { timeout: 100_000, killSignal: 'SIGKILL', ...options });
  if (input !== null) child.stdin.end(input);
  let stdout = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => (stdout += chunk));
  const outcome = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stderr,
    stdout,
    lines: stdout.split('\n').slice(0, -1),
  }));
  return { child, outcome };
}

export const runNode = (parameters, options) => startNode(parameters, options).outcome;
export const runTandem = (parameters, options) => runNode(['dist/tandem.js', ...parameters], options);
export const runScript = (source, options) => runNode(['--input-type=module', '--eval', source], options);
