import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { parseFen } from '../../js/notation/fen.ts';
import { parseNetworkFile } from '../../js/wasm/network.ts';
import { referenceScore } from '../eval/reference.ts';

const folder = mkdtempSync(join(tmpdir(), 'tandem-train-'));
const samples = join(folder, 'samples.bin');
const commandLine = (script, args) => [`js/cli/${script}.ts`, ...args.map(String)];
const run = (script, ...args) => spawnSync(process.execPath, commandLine(script, args), { encoding: 'utf8' });
const MATE_FREE_LINE = 'info depth 1 multipv 1 score cp 5 nodes 1 time 1 pv a2a3';
const hasStockfish = !spawnSync('stockfish', ['quit']).error;

beforeAll(() => {
  expect(spawnSync(process.execPath, ['scripts/build.js', 'train']).status).toBe(0);
  expect(run('datagen', samples, '--count', 10_000, '--nodes', 30).status).toBe(0);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('the generator resumes after a torn write, keeping what it had', () => {
  const before = readFileSync(samples);
  appendFileSync(samples, 'torn');
  expect(run('datagen', samples, '--count', 20_000, '--nodes', 30).status).toBe(0);
  const after = readFileSync(samples);
  expect(after.length % 32).toBe(0);
  expect(after.length).toBeGreaterThan(20_000 * 32);
  expect(after.subarray(0, before.length).equals(before)).toBe(true);
});

test('the generator leaves a file that is not its own alone', () => {
  const notes = join(folder, 'notes.txt');
  writeFileSync(notes, 'my notes');
  expect(run('datagen', notes)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not a file of chess samples/),
  });
  expect(readFileSync(notes, 'utf8')).toBe('my notes');
  expect(run('datagen', samples, '--variant', 'crazyhouse').stderr).toMatch(/not a file of crazyhouse samples/);
});

test('a teacher that is missing is named', () => {
  const { status, stderr } = run('datagen', join(folder, 'none.bin'), '--teacher', 'no-such-engine');
  expect(status).toBe(1);
  expect(stderr).toMatch(/The teacher no-such-engine/);
});

test.for([
  ['dies between searches', `console.log('${MATE_FREE_LINE}\\nbestmove a2a3'); process.exit()`, /exited with code 0/],
  ['never gives a score', "console.log('bestmove 0000')", /no line with a score/],
  ['lacks the variant', '', /does not play crazyhouse/, 'crazyhouse'],
])('a teacher that %s ends the run', ([name, answer, message, variant = 'chess']) => {
  const script = join(folder, `${name}.cjs`);
  const hear = `if (text.includes('uci')) console.log('uciok'); if (text.includes('go ')) { ${answer} }`;
  writeFileSync(script, `process.stdin.on('data', (text) => { ${hear} });`);
  const result = run('datagen', `${script}.bin`, '--variant', variant, '--teacher', process.execPath, script);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('bughouse self-play passes pieces between the boards', () => {
  const file = join(folder, 'bughouse.bin');
  expect(run('datagen', file, '--variant', 'bughouse', '--count', 500, '--nodes', 30).status).toBe(0);
  const bytes = readFileSync(file);
  const pieceCounts = [];
  for (let start = 32; start < bytes.length; start += 32) {
    const onBoard = bytes.readBigUInt64LE(start).toString(2).replaceAll('0', '').length;
    const inHand = bytes.subarray(start + 27, start + 32).reduce((sum, byte) => sum + (byte & 15) + (byte >> 4), 0);
    pieceCounts.push(onBoard + inHand);
  }
  expect(Math.max(...pieceCounts)).toBeGreaterThan(32);
  expect(Math.min(...pieceCounts)).toBeLessThan(32);
});

test.skipIf(!hasStockfish)('Stockfish labels positions', () => {
  const taught = join(folder, 'taught.bin');
  expect(run('datagen', taught, '--teacher', 'stockfish', '--count', 500).status).toBe(0);
  expect(statSync(taught).size).toBeGreaterThan(500 * 32);
});

test.for([
  ['a missing folder to write in', [samples, '--out', join(folder, 'missing/net.nnue')], /Could not write .*ENOENT/],
  ['a folder for its network', [samples, '--out', folder], /Could not write .*it is a folder/],
  ['a folder for its samples', [folder, '--out', join(folder, 'net.nnue')], /not a file of chess samples/],
])('training with %s is refused at once', ([, args, message]) => {
  expect(run('train', ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('training learns the worth of material, and a killed run resumes to the same network', async () => {
  const options = (out) => [
    samples,
    '--out',
    out,
    '--width',
    64,
    '--king-buckets',
    2,
    '--samples',
    1.6e6,
    '--rate',
    0.02,
    '--save-every',
    20,
  ];
  const [whole, resumed] = [join(folder, 'whole.nnue'), join(folder, 'resumed.nnue')];
  expect(run('train', ...options(whole)).status).toBe(0);
  const network = parseNetworkFile(readFileSync(whole), whole);
  const board = 'r1bq1rk1/ppp2ppp/2n2n2/3p4/3P4/2N2N2/PPP2PPP/R1BQ1RK1 w - - 0 1';
  const scoreWithout = (queen) => referenceScore(network, parseFen(board.replace(queen, '1')));
  expect(scoreWithout('q') - scoreWithout('Q')).toBeGreaterThan(400);

  const child = spawn(process.execPath, commandLine('train', options(resumed)), { stdio: 'ignore' });
  const exited = once(child, 'exit');
  await vi.waitUntil(() => existsSync(`${resumed}.checkpoint`) || existsSync(resumed), {
    timeout: 100_000,
    interval: 5,
  });
  child.kill('SIGKILL');
  await exited;
  expect(run('train', ...options(resumed)).status).toBe(0);
  expect(readFileSync(resumed).equals(readFileSync(whole))).toBe(true);
});
