import { nodesPerSecond } from './analysis.ts';
import { EngineCore } from './core.ts';
import type { Job } from './job.ts';
import type { Addresses } from './rig.ts';
import type { PositionInput } from './types.ts';

export const BENCH_DEPTH = 14;
export const MAX_BENCH_DEPTH = 64;

const after = (moves: string): string[] => moves.split(' ');

/** Openings, middlegames and endings, then Chess960 and crazyhouse. */
const POSITIONS: PositionInput[] = [
  {},
  { moves: after('e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3 e7e5 d4b3 c8e6 f2f3') },
  { moves: after('d2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6 g1f3 e8g8 f1e2 e7e5 e1g1 b8c6 d4d5 c6e7') },
  { fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1' },
  { fen: '2rq1rk1/pb2bppp/1p2pn2/4N3/3P4/P1NQ3R/1PB2PPP/3R2K1 b - - 0 19' },
  { fen: '3r2k1/1p3pp1/p1n4p/8/2B1R3/1P4P1/P4PKP/8 w - - 2 29' },
  { fen: '8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 b - - 1 41' },
  { fen: '8/1p3k2/p2p2p1/P2P1p1p/1P3P1P/4K1P1/8/8 w - - 0 45' },
  { variant: 'chess960', fen: 'nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq - 0 1' },
  { variant: 'crazyhouse', moves: after('d2d4 d7d5 g1f3 g8f6 c1g5 e7e6 g5f6 d8f6') },
  { variant: 'crazyhouse', fen: 'r1bqk2r/ppp2ppp/2n5/2b1p3/2B5/5N2/PPPP1PPP/R1BQK2R[NPnp] w KQkq - 0 8' },
];

export interface BenchResult {
  nodes: number;
  time: number;
  nps: number;
}

export const benchSummary = ({ nodes, nps }: BenchResult): string => `${nodes} nodes ${nps} nps`;

/**
 * Searches each position to the limits of `job`. It loads an engine of its own, so that the node count is the same
 * everywhere, whatever the settings.
 */
export async function runBench(
  job: Job,
  onPosition: (text: string) => void,
  addresses?: Addresses,
): Promise<BenchResult> {
  const core = await EngineCore.load(addresses);
  const total = { nodes: 0, time: 0 };
  for (const [index, input] of POSITIONS.entries()) {
    core.newGame();
    const { nodes, time } = await core.search(core.readRoot(input), job);
    total.nodes += nodes;
    total.time += time;
    onPosition(`position ${index + 1} of ${POSITIONS.length}: ${nodes} nodes`);
  }
  return { nodes: total.nodes, time: Math.round(total.time), nps: nodesPerSecond(total) };
}
