// Nodes a second, as each engine counts them, by the clock outside: the median over seven positions at one second each.

import type { Fn } from 'tinybench';
import { printComparisons } from './support/report.ts';
import { timeInTurn } from './support/timing.ts';
import { UciProcess } from './support/uci-process.ts';

const POSITIONS = [
  'startpos',
  'startpos moves e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8',
  'startpos moves d2d4 d7d5 c2c4 c7c6 g1f3 g8f6 b1c3 e7e6 c1g5 d5c4 e2e4 b7b5 e4e5 h7h6 g5h4 g7g5',
  'startpos moves c2c4 e7e5 b1c3 g8f6 g2g3 d7d5 c4d5 f6d5 f1g2 d5b6 g1f3 b8c6 e1g1 f8e7',
  'fen r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
  'fen 2r2rk1/pp3ppp/2n1b3/3p4/3N4/2P3P1/P3PPBP/R4RK1 w - - 0 18',
  'fen 8/3r1pk1/4p1p1/1p5p/1P1n1P1P/2R3P1/5KB1/8 w - - 0 40',
];

/** Each call searches the next position, and gives the milliseconds for a million nodes. */
function searcher(engine: UciProcess): Fn {
  let searches = 0;
  return async () => {
    await engine.ask(`ucinewgame\nposition ${POSITIONS[searches++]}\nisready`, 'readyok');
    const start = performance.now();
    const output = await engine.ask('go movetime 1000', 'bestmove');
    const nodes = Number([...output.join('\n').matchAll(/ nodes (\d+)/g)].at(-1)?.[1]);
    return { overriddenDuration: (1e6 * (performance.now() - start)) / nodes };
  };
}

const engines = [await UciProcess.start('tandem'), await UciProcess.start('sf19-lite')];
const times = await timeInTurn(
  POSITIONS.length,
  engines.map((engine) => [searcher(engine)]),
);
await Promise.all(engines.map((engine) => engine.close()));
const [tandem, peer] = times.map((milliseconds) => 1e6 / milliseconds);
printComparisons([{ measure: 'search, k nodes/s', tandem, peer, peerName: 'sf19-lite', target: 2 }]);
