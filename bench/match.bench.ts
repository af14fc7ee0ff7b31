// The runner's own processor time for each move: pipes, protocol, referee, clocks, PGN and statistics. The engines are
// real processes that answer at once, and their time is not counted.
import { join } from 'node:path';
import { Bench } from 'tinybench';
import { match } from '../js/match/match.ts';
import type { Protocol } from '../js/match/player.ts';
import { processorTime } from './support/processor.ts';
import { rounded } from './support/report.ts';

const TARGET_MILLISECONDS = 0.2;
const command = [process.execPath, join(import.meta.dirname, '../test/match/fake-engine.js')];
const openings = [...'abcdefgh'].flatMap((file) => [{ moves: [`${file}3`] }, { moves: [`${file}4`] }]);

const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
const rows: Record<string, object> = {};

for (const [variant, protocol] of [
  ['chess', 'uci'],
  ['chess', 'xboard'],
  ['crazyhouse', 'uci'],
] as [variant: 'chess' | 'crazyhouse', protocol: Protocol][]) {
  const name = `${variant} over ${protocol}`;
  bench.add(
    name,
    async () => {
      let moves = 0;
      const start = processorTime();
      await match({
        players: [
          { command, protocol },
          { command, protocol },
        ],
        variant,
        openings,
        games: 160,
        maxMoves: 70,
        tc: '60+1',
        onGame: ({ plies }) => (moves += plies - 1),
      });
      const cost = (processorTime() - start) / moves;
      rows[name] = { moves, 'ms a move': rounded(cost), target: TARGET_MILLISECONDS, met: cost < TARGET_MILLISECONDS };
    },
    { async: true },
  );
}
await bench.run();
console.table(rows);
