// Plays each level against the one below, and UCI_Elo against Stockfish's. GAMES and VARIANT choose the matches' length
// and rules, and ONLY picks the matches whose names fit a regular expression.
import type { Variant } from '../js/core/variant.ts';
import { LEVELS } from '../js/engine/levels-table.ts';
import { type Pentanomial, strengthOf, sum } from '../js/match/elo.ts';
import { randomMover, type Sparrer, spar, stockfishAt, tandem } from './support/sparring.ts';

const { GAMES = '40', VARIANT = 'chess', ONLY = '' } = process.env;
/** The depth at which Stockfish 19 chooses its move, by UCI_Elo. */
const CHOOSING_DEPTH = { 1320: 1, 1500: 2, 2000: 5, 2500: 7 };

type Pairing = [name: string, target: string, start: () => (Sparrer | Promise<Sparrer>)[]];

const ladder: Pairing[] = [
  ['1 v random', '70–95%', () => [tandem({ level: 1 }), randomMover()]],
  ...LEVELS.map((_, index): Pairing => {
    const level = index + 2;
    return [`${level} v ${level - 1}`, '65–90%', () => [tandem({ level }), tandem({ level: level - 1 })]];
  }),
];
const anchors: Pairing[] = [
  ['1 v Stockfish 1320', 'under 5%', () => [tandem({ level: 1 }), stockfishAt(1320, CHOOSING_DEPTH[1320])]],
  ...([1500, 2000, 2500] as const).map(
    (elo): Pairing => [
      `Elo ${elo} v Stockfish ${elo}`,
      'within 150 Elo',
      () => [tandem({ limitStrength: true, elo }), stockfishAt(elo, CHOOSING_DEPTH[elo])],
    ],
  ),
];

function describe(points: number[]): string {
  const pairs: Pentanomial = [0, 0, 0, 0, 0];
  for (let game = 1; game < points.length; game += 2) pairs[2 * (points[game - 1] + points[game])]++;
  const { elo } = strengthOf(pairs);
  const difference = elo ? `${elo.value.toFixed(0)} ± ${elo.error?.toFixed(0) ?? 'n/a'}` : 'n/a';
  return `${((100 * sum(points)) / points.length).toFixed(1)}% of ${points.length} games, Elo ${difference}`;
}

for (const [name, target, start] of VARIANT === 'chess' ? [...ladder, ...anchors] : ladder) {
  if (!new RegExp(ONLY).test(name)) continue;
  const [first, second] = await Promise.all(start());
  const points = await spar([first, second], Number(GAMES), VARIANT as Variant);
  console.log(`${name.padEnd(26)}${describe(points).padEnd(38)}target ${target}`);
}
