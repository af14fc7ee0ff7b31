// Nodes a second, as each engine counts them, by the clock outside: the median over six positions at one second each.
import { printComparisons } from './support/report.ts';
import { time } from './support/timing.ts';
import { UciProcess } from './support/uci-process.ts';

const POSITIONS = [
  'startpos',
  'startpos moves e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8',
  'startpos moves d2d4 d7d5 c2c4 c7c6 g1f3 g8f6 b1c3 e7e6 c1g5 d5c4 e2e4 b7b5 e4e5 h7h6 g5h4 g7g5',
  'fen r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
  'fen 2r2rk1/pp3ppp/2n1b3/3p4/3N4/2P3P1/P3PPBP/R4RK1 w - - 0 18',
  'fen 8/3r1pk1/4p1p1/1p5p/1P1n1P1P/2R3P1/5KB1/8 w - - 0 40',
];

async function thousandsPerSecond(name: string): Promise<number> {
  const engine = await UciProcess.start(name);
  let searches = 0;
  const msPerThousandNodes = async (): Promise<{ overriddenDuration: number }> => {
    await engine.ask(`ucinewgame\nposition ${POSITIONS[searches++ % POSITIONS.length]}\nisready`, 'readyok');
    const start = performance.now();
    const output = await engine.ask('go movetime 1000', 'bestmove');
    const nodes = Number([...output.join('\n').matchAll(/ nodes (\d+)/g)].at(-1)?.[1]);
    return { overriddenDuration: (1000 * (performance.now() - start)) / nodes };
  };
  const { p50 } = await time(POSITIONS.length, msPerThousandNodes);
  await engine.close();
  return 1000 / p50;
}

const [tandem, peer] = [await thousandsPerSecond('tandem'), await thousandsPerSecond('sf19-lite')];
printComparisons([{ measure: 'search, k nodes/s', tandem, peer, peerName: 'sf19-lite', target: 3 }]);
