import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WHITE_MATES } from '../support/examples.ts';
import { errorsIn, startSession } from '../support/uci.ts';

let uci;
beforeEach(() => {
  uci = startSession();
});
afterEach(() => vi.restoreAllMocks());

const nodesOf = async (...commands) =>
  (await uci.search(...commands, 'go depth 7')).lines.at(-2).match(/ nodes (\d+)/)[1];
const expectToCarryOn = async () =>
  expect(await uci.search(`position fen ${WHITE_MATES}`, 'go depth 3')).toMatchObject({ move: 'a1a8', errors: [] });

test('uci lists the options, each of which takes its own default', async () => {
  const lines = await uci.ask('uci');
  expect(lines[0]).toMatch(/^id name Tandem \d+\.\d+\.\d+$/);
  expect(lines.at(-1)).toBe('uciok');
  expect(lines).toContain('option name Move Overhead type spin default 10 min 0 max 5000');
  expect(lines).toContainEqual(
    expect.stringMatching(/^option name UCI_Variant type combo default chess var chess .*var crazyhouse/),
  );

  const options = lines.map((line) => line.match(/^option name (.+) type \w+(?: default (\S+))?/)).filter(Boolean);
  const standard = ['Hash', 'Threads', 'MultiPV', 'Ponder', 'UCI_Chess960', 'UCI_ShowWDL'];
  expect(options.map(([, name]) => name)).toEqual(expect.arrayContaining(standard));
  expect(await uci.ask(...options.map(([, name, value]) => `setoption name ${name} value ${value}`))).toEqual([]);
});

test('case, tabs and spare spaces do not matter, and debug and register are accepted', async () => {
  const commands = ['', ' \t', '\tsetoption  name move   OVERHEAD\tvalue  30 ', 'debug on', 'register later'];
  expect(await uci.ask(...commands, 'setoption name uci_showwdl value TRUE')).toEqual([]);
  const { lines } = await uci.search(`position fen ${WHITE_MATES}`, 'go depth 3');
  expect(lines.at(-2)).toContain('score mate 1 wdl 1000 0 0 ');
});

test.for([
  ['setoption name Hash value 99999999', 'Hash must be a whole number from 1 to'],
  ['setoption name Hash value 0', 'not 0'],
  ['setoption name Hash', 'not ""'],
  ['setoption name MultiPV value 1.5', 'not "1.5"'],
  ['setoption name Ponder value yes', 'true or false'],
  ['setoption name UCI_Variant value atomic', 'one of chess'],
  ['setoption name Contempt value 1', 'no option "Contempt"'],
  ['setoption name EvalFile value no-such.nnue', 'no-such.nnue'],
  ['setoption name EvalFile value package.json', 'package.json'],
  ['setoption Hash 1', 'Expected "setoption name'],
  ['go perft 0', 'perft depth'],
  ['constructor', 'no command "constructor"'],
])('"%s" is refused, and the engine carries on', async ([command, reason]) => {
  expect(errorsIn(await uci.ask(command))).toEqual([expect.stringContaining(reason)]);
  await expectToCarryOn();
});

test('a hash size for which there is no memory is refused, and the engine carries on', async () => {
  await uci.ask();
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Unable to grow instance memory');
  });
  expect(errorsIn(await uci.ask('setoption name Hash value 512'))).toEqual([expect.stringContaining('512')]);
  await expectToCarryOn();
});

test('replies come in the order of their commands', async () => {
  uci.send('isready', 'position', 'first', 'go perft 0', 'setoption name Hash', 'isready');
  const replies = ['readyok', '"startpos"', '"first"', 'perft', 'Hash', 'readyok'];
  expect(await uci.until('readyok', 2)).toEqual(replies.map((reply) => expect.stringContaining(reply)));
});

test('a command is found after unknown words', async () => {
  uci.send('joho isready');
  expect(await uci.until('readyok')).toEqual([expect.stringContaining('"joho"'), 'readyok']);
});

test('the hash table lasts until ucinewgame or Clear Hash', async () => {
  const fresh = await nodesOf();
  expect(await nodesOf()).not.toBe(fresh);
  expect(await nodesOf('ucinewgame')).toBe(fresh);
  expect(await nodesOf('setoption name Clear Hash')).toBe(fresh);
});

test('EvalFile takes a path with spaces, and can be emptied again', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tandem  value #'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync('dist/chess.nnue', join(folder, 'my net.nnue'));
  const own = await nodesOf();
  expect(await uci.ask(`setoption name EvalFile value ${join(folder, 'my net.nnue')}`)).toEqual([]);
  expect(await nodesOf()).toBe(own);
  expect(await nodesOf('setoption name EvalFile value <empty>')).toBe(own);
});
