// The random player as a process, with the misbehaviours that only a process can have.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { logger, randomPlayer } from './random-player.js';

const { values: flags } = parseArgs({ strict: false });
const log = logger(flags.log);
const say = (line) => process.stdout.write(`${line}\n`);
const pour = (stream, text) => stream.write(text, () => pour(stream, text));

const hear = randomPlayer(flags, say, {
  crash: () => process.stderr.write('out of cheese\n', () => process.exit(3)),
  kill: () => process.kill(process.pid, 'SIGKILL'),
  'hang-with-child': () => {
    log(`pid ${spawn('sleep', ['1000']).pid}`);
    log('hanging');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  chatter: () => {
    log('hanging');
    setInterval(() => say('info nodes 1'), 10);
  },
  flood: () => pour(process.stdout, 'info string flood\n'.repeat(5000)),
  'endless-line': () => pour(process.stdout, 'x'.repeat(1 << 16)),
  'flood-stderr': () => pour(process.stderr, 'flood\n'.repeat(10_000)),
});

log(`pid ${process.pid}`);
createInterface({ input: process.stdin }).on('line', (line) => (line === 'quit' ? process.exit(0) : hear(line)));
