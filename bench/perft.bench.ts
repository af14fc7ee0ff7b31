// `go perft` through UCI, with no cache. Both engines count the moves of the last ply without playing them.
import { START_FEN } from '../js/notation/fen.ts';
import { type Comparison, printComparisons } from './support/report.ts';
import { time } from './support/timing.ts';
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

async function millionsPerSecond(
  name: string,
  { fen, depth, leaves, variant }: (typeof CASES)[number],
): Promise<number> {
  const engine = await UciProcess.start(name, variant);
  engine.send(`position fen ${fen}`);
  const { p50 } = await time(3, async () => {
    const total = (await engine.ask(`go perft ${depth}`, 'Nodes searched')).at(-1);
    if (total !== `Nodes searched: ${leaves}`) throw new Error(`${name} said "${total}", not ${leaves}`);
  });
  await engine.close();
  return leaves / p50 / 1000;
}

const comparisons: Comparison[] = [];
for (const perftCase of CASES) {
  const { name, peerName } = perftCase;
  const tandem = await millionsPerSecond('tandem', perftCase);
  const peer = await millionsPerSecond(peerName, perftCase);
  comparisons.push({ measure: `${name}, M leaves/s`, tandem, peer, peerName, target: 2 });
}
printComparisons(comparisons);
