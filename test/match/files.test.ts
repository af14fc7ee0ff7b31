import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { MatchFiles } from '../../js/cli/match-files.ts';
import { planOf } from '../../js/match/settings.ts';
import { isAlive, scratch } from './support.ts';

const planWith = (settings) => planOf({ players: [{}, {}], ...settings });
const gameOf = (id) => ({ id, result: '1-0', pgn: `[White "Réti ${id}"] 1-0\n\n` });

/** Saves whichever of three games are missing, and returns the ids that were there. */
async function complete(pgn, resume = true, settings = {}) {
  const files = await MatchFiles.open(pgn, planWith(settings), resume);
  const found = files.finished.map(({ id }) => id);
  for (const id of [0, 1, 2]) if (!found.includes(id)) files.save(gameOf(id));
  files.close();
  return found;
}

async function saved() {
  const pgn = scratch()('games.pgn');
  await complete(pgn, false);
  return { pgn, journal: `${pgn}.journal` };
}

test('a kill at any byte of a save loses and doubles nothing', async () => {
  const { pgn, journal } = await saved();
  const [games, entries] = [readFileSync(pgn), readFileSync(journal)];
  const lastGame = games.length - Buffer.byteLength(gameOf(2).pgn);
  const cuts = [];
  for (let end = entries.lastIndexOf('{'); end < entries.length; end++) cuts.push([end, lastGame]);
  for (let end = lastGame; end < games.length; end++) cuts.push([entries.length, end]);
  for (const [journalEnd, pgnEnd] of cuts) {
    writeFileSync(journal, entries.subarray(0, journalEnd));
    writeFileSync(pgn, games.subarray(0, pgnEnd));
    expect(await complete(pgn)).toEqual(journalEnd < entries.length ? [0, 1] : [0, 1, 2]);
    expect([readFileSync(pgn), readFileSync(journal)]).toEqual([games, entries]);
  }
});

test('a journal of the first version opens for more games, and its PGN file is written again', async () => {
  const { pgn, journal } = await saved();
  rmSync(pgn);
  writeFileSync(journal, readFileSync(new URL('version-1.journal', import.meta.url)));
  expect(await complete(pgn, true, { games: 500 })).toEqual([0]);
  expect(readFileSync(pgn, 'utf8')).toMatch(/^\[Event "Tandem match"\]/);
});

test.runIf(process.platform === 'linux')(
  'the lock of a dead runner that nothing has reaped is taken over',
  async () => {
    const { pgn } = await saved();
    const parent = spawn('sh', ['-c', 'sleep 0.1 & echo $!; exec sleep 100']);
    onTestFinished(() => parent.kill());
    const [pid] = await once(parent.stdout, 'data');
    await expect.poll(() => isAlive(Number(pid)), { timeout: 30_000 }).toBe(false);
    writeFileSync(`${pgn}.lock`, pid);
    expect(await complete(pgn)).toEqual([0, 1, 2]);
  },
);

test.each([
  ['without --resume', () => {}, [false], 'Add --resume'],
  ['with other limits', () => {}, [true, { nodes: 5 }], 'other settings for players'],
  ['with other openings', () => {}, [true, { openings: [{ moves: ['e4'] }] }], 'other settings for openings'],
  ['with no journal', ({ journal }) => writeFileSync(journal, ''), [], 'Choose another file'],
  ['with games added', ({ pgn }) => appendFileSync(pgn, '1. e4 *'), [], 'has been changed'],
  ['with games edited', ({ pgn }) => writeFileSync(pgn, readFileSync(pgn).subarray(1)), [], 'has been changed'],
  ['replaced by a short file', ({ pgn }) => writeFileSync(pgn, '1. e4 *'), [], 'has been changed'],
  ['with a damaged journal', ({ journal }) => appendFileSync(journal, 'x\n'), [], 'Line 5'],
  [
    'from a later release',
    ({ journal }) => writeFileSync(journal, '{"format":"tandem-match","version":2}\n'),
    [],
    'later release',
  ],
  ['in use', ({ pgn }) => writeFileSync(`${pgn}.lock`, String(process.ppid)), [], `Process ${process.ppid} is writing`],
])('a file %s is refused and left as it is', async (_, change, options, message) => {
  const files = await saved();
  change(files);
  const contents = () => [readFileSync(files.pgn), readFileSync(files.journal)];
  const before = contents();
  await expect(complete(files.pgn, ...options)).rejects.toThrow(message);
  expect(contents()).toEqual(before);
});
