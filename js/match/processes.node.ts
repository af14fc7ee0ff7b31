import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Link, LinkListener } from './channel.ts';
import { reapOnDeath } from './reaper.node.ts';

/** On Windows, Node's children end with it. Elsewhere each engine leads a process group, with all that it starts. */
const HAS_GROUPS = process.platform !== 'win32';
const LAST_WORDS_LENGTH = 200;
/** How long the pipes of a dead engine are read, should something that it started hold them open. */
const DRAIN_MILLISECONDS = 1000;

/** Not `readline`, which would let a line with no end grow unseen. */
function splitLines(listener: LinkListener): (chunk: string) => void {
  let unfinished = '';
  return (chunk) => {
    const lines = chunk.split('\n');
    if (lines.length === 1) listener.noise(chunk.length);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    for (const line of lines) listener.line(line);
  };
}

/** Starts a program, with no shell, and links to its standard input and output. */
export async function startProcess(
  [program, ...args]: readonly string[],
  directory: string | undefined,
  listener: LinkListener,
): Promise<Link> {
  const child = spawn(program, args, { cwd: directory, detached: HAS_GROUPS, windowsHide: true });
  const release = HAS_GROUPS && child.pid ? reapOnDeath(child.pid) : undefined;
  await once(child, 'spawn');

  let lastWords = '';
  child.stdout.setEncoding('utf8').on('data', splitLines(listener));
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    lastWords = (lastWords + chunk).slice(-LAST_WORDS_LENGTH);
    listener.noise(chunk.length);
  });
  // Writing to an engine that has died fails, and its exit says more.
  child.stdin.on('error', () => {});

  const kill = (): void => {
    try {
      process.kill((HAS_GROUPS ? -1 : 1) * (child.pid as number), 'SIGKILL');
    } catch {
      // It has gone already.
    }
  };
  let running = true;
  child.once('exit', () => {
    running = false;
    if (HAS_GROUPS) kill();
    setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy()), DRAIN_MILLISECONDS).unref();
  });
  const gone = once(child, 'close').then(async ([code, signal]) => {
    const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    listener.ended(lastWords.trim() ? `${how}, saying ${JSON.stringify(lastWords.trim())}` : how);
    await release?.();
  });

  return {
    send: (lines) => void child.stdin.write(`${lines.join('\n')}\n`),
    async close(patience): Promise<void> {
      child.stdin.end();
      const timer = setTimeout(() => running && kill(), patience);
      await gone;
      clearTimeout(timer);
    },
  };
}
