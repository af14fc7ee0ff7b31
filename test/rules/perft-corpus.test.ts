import { describe, expect, test } from 'vitest';
import { corpus, readCorpus } from '../support/corpus.ts';
import { positionOf } from '../support/positions.ts';

// TANDEM_DEEP checks every count, which takes about an hour.
const deep = Boolean(process.env.TANDEM_DEEP);
const mostLeaves = deep ? Infinity : 200_000;
const CACHED_FROM = 20_000_000;

function readCases(file) {
  const text = readCorpus('perft', file);
  const records = file.endsWith('.epd') ? text.trim().split('\n') : text.split(/^epd /m).slice(1);
  return records.map((record) => ({
    fen: record.match(/^[^;\n]+/)[0],
    counts: [...record.matchAll(/(?:;D|^perft )(\d+) (\d+)/gm)].map(([, depth, leaves]) => [
      Number(depth),
      Number(leaves),
    ]),
  }));
}

describe.skipIf(!corpus)('published perft counts', () => {
  test.for([
    ['tricky.perft', 'chess', 18],
    ['crazyhouse.perft', 'crazyhouse', 5],
    ['ethereal-standard.epd', 'chess', 128],
    ['chess960.perft', 'chess960', 960],
    ['random.perft', 'chess', 6838],
  ])('%s', { timeout: 0 }, ([file, variant, size]) => {
    const cases = readCases(file);
    expect(cases).toHaveLength(size);
    for (const { fen, counts } of cases) {
      const position = positionOf(fen, variant);
      for (const [depth, leaves] of counts.filter(([, leaves]) => leaves <= mostLeaves)) {
        const cacheBytes = leaves > CACHED_FROM ? Math.min(leaves / 32, 2 ** 28) : 0;
        expect(Number(position.perft(depth, cacheBytes)), `${fen} at depth ${depth}`).toBe(leaves);
      }
    }
  });
});
