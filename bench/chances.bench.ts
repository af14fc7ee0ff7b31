// Fits what js/wasm/score.ts says of a score's chances to games of Tandem against itself. CHANCES_GAMES names the
// PGN or BPGN that `tandem match` saved, in one variant.
import { createReadStream } from 'node:fs';
import { sum } from '../js/match/elo.ts';
import { readAnyPgn } from '../js/notation/any-pgn.ts';
import { closeness, expectedResult } from '../js/wasm/score.ts';

const POINTS: Record<string, number> = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };
const BANDS = [0, 25, 50, 100, 200, 400, 800];

interface Moment {
  /** The leader's score, and the points that it ended with. */
  cp: number;
  points: number;
}

async function readMoments(path: string): Promise<Moment[]> {
  const moments: Moment[] = [];
  for await (const game of readAnyPgn(createReadStream(path))) {
    if (game.error) throw game.error;
    for (const move of game.moves) {
      const score = move.eval;
      // White on board B is of the second team.
      const points = 'board' in move && move.board === 'b' ? 1 - POINTS[game.result] : POINTS[game.result];
      if (score && 'cp' in score) moments.push({ cp: Math.abs(score.cp), points: score.cp < 0 ? 1 - points : points });
    }
  }
  return moments;
}

/** The factor on the scores that makes the results likeliest, found by halving. */
function fitStretch(moments: Moment[]): number {
  let [low, high] = [0, 20];
  while (high - low > 1e-3) {
    const stretch = (low + high) / 2;
    const slope = sum(moments.map(({ cp, points }) => cp * (points - expectedResult(stretch * cp))));
    [low, high] = slope > 0 ? [stretch, high] : [low, stretch];
  }
  return low;
}

if (process.env.CHANCES_GAMES) {
  const moments = await readMoments(process.env.CHANCES_GAMES);
  const stretch = fitStretch(moments);
  const level = sum(moments.map(({ cp }) => closeness(expectedResult(stretch * cp))));
  const draws = moments.filter(({ points }) => points === 0.5).length;
  console.log(`${moments.length} positions. Scores should be ${stretch.toFixed(2)} times as large, and the share of`);
  console.log(`level positions that are drawn is ${(draws / level).toFixed(2)}.`);
  console.table(
    BANDS.map((from, band) => {
      const inside = moments.filter(({ cp }) => cp >= from && cp < (BANDS[band + 1] ?? Infinity));
      const percent = (of: (moment: Moment) => number): number =>
        Math.round((100 * sum(inside.map(of))) / inside.length);
      const [predicted, scored] = [percent(({ cp }) => expectedResult(cp)), percent(({ points }) => points)];
      return { from, positions: inside.length, predicted, scored, drawn: percent(({ points }) => +(points === 0.5)) };
    }),
  );
} else {
  console.log('Skipped: set CHANCES_GAMES to the games of a match of Tandem against itself.');
}
