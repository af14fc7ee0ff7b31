// `go perft` through UCI, with no cache. Both engines count the moves of the last ply without playing them.
import { START_FEN } from '../js/notation/fen.ts';
import { type Comparison, printComparisons } from './support/report.ts';
import { timeInTurn } from './support/timing.ts';
import { UciProcess } from './support/uci-process.ts';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const FULL_HANDS = 'r1bqk2r/ppp2ppp/2n5/2b1p3/2B5/5N2/PPPP1PPP/R1BQK2R[NPnp] w KQkq - 0 8';

const CASES = [
  { name: 'start', fen: START_FEN, depth: 6, leaves: 119_060_324, variant: 'chess', peerName: 'sf19-lite' },
  { name: 'Kiwipete', fen: KIWIPETE, depth: 5, leaves: 193_690_690, variant: 'chess', peerName: 'sf19-lite' },
  {
    name: 'ending',
    fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
    depth: 7,
    leaves: 178_633_661,
    variant: 'chess',
    peerName: 'sf19-lite',
  },
  { name: 'crazyhouse', fen: FULL_HANDS, depth: 4, leaves: 65_455_251, variant: 'crazyhouse', peerName: 'sf10' },
];

const ROUNDS = 5;

const comparisons: Comparison[] = [];
for (const { name, fen, depth, leaves, variant, peerName } of CASES) {
  const engines = [await UciProcess.start('tandem', variant), await UciProcess.start(peerName, variant)];
  const counter = (engine: UciProcess) => async (): Promise<void> => {
    const total = (await engine.ask(`position fen ${fen}\ngo perft ${depth}`, 'Nodes searched')).at(-1);
    if (total !== `Nodes searched: ${leaves}`) throw new Error(`An engine said "${total}", not ${leaves}`);
  };
  const times = await timeInTurn(
    ROUNDS,
    engines.map((engine) => [counter(engine)]),
  );
  await Promise.all(engines.map((engine) => engine.close()));
  const [tandem, peer] = times.map((milliseconds) => leaves / milliseconds / 1000);
  comparisons.push({ measure: `${name}, M leaves/s`, tandem, peer, peerName, target: 2 });
}
printComparisons(comparisons);
