// Times review(), and compares its labels with those that follow from Stockfish's scores at depth 18. It needs
// `stockfish` on the PATH, and real games: REVIEW_GAMES names a PGN file, of which the thirty shortest are judged.
import { createReadStream } from 'node:fs';
import { type Judgement, type PgnGame, readPgn, review } from '../js/index.ts';
import { judge } from '../js/review/formulas.ts';
import type { Score } from '../js/wasm/search-types.ts';
import type { Verdict } from './support/stockfish.ts';
import { time } from './support/timing.ts';
import { verdictsOn } from './support/verdicts.ts';

const GAMES = 30;
const LEAST_PLIES = 20;
const TIMED_PLIES = 80;

/** Mate on the board is `mate 0` for the loser. */
const forOpponent = (score: Score): Score => ('cp' in score ? { cp: -score.cp } : { mate: -score.mate || 1 });

function referenceLabels({ moves }: PgnGame, verdicts: Verdict[]): (Judgement | null)[] {
  return moves.map(({ uci }, ply) =>
    uci === verdicts[ply].move ? null : judge(verdicts[ply].score, forOpponent(verdicts[ply + 1].score)),
  );
}

async function compareLabels(games: PgnGame[]): Promise<void> {
  const none = (): Record<Judgement | 'none', number> => ({ blunder: 0, mistake: 0, inaccuracy: 0, none: 0 });
  const table = { blunder: none(), mistake: none(), inaccuracy: none(), none: none() };
  for (const game of games) {
    const { moves } = await review(game);
    for (const [ply, label] of referenceLabels(game, await verdictsOn(game)).entries()) {
      table[label ?? 'none'][moves[ply].judgement ?? 'none']++;
    }
  }
  console.log(`${games.length} games. Rows are Stockfish's labels, and columns are Tandem's.`);
  console.table(table);
  const flagged = (row: keyof typeof table): number => table[row].blunder + table[row].mistake;
  const blunders = flagged('blunder') + table.blunder.inaccuracy + table.blunder.none;
  const alarms = flagged('blunder') + flagged('mistake') + flagged('inaccuracy') + flagged('none');
  console.log(`Blunders labelled a mistake or a blunder: ${flagged('blunder')} of ${blunders} (target: 85%)`);
  console.log(`Mistakes and blunders that Stockfish does not fault at all: ${flagged('none')} of ${alarms}`);
}

async function timeReview(game: PgnGame): Promise<void> {
  const { p50 } = await time(3, () => review({ ...game, moves: game.moves.slice(0, TIMED_PLIES) }));
  console.log(`${TIMED_PLIES} plies, starting the engine included: ${(p50 / 1000).toFixed(2)} s (target: under 5)`);
}

if (process.env.REVIEW_GAMES) {
  const games: PgnGame[] = [];
  for await (const game of readPgn(createReadStream(process.env.REVIEW_GAMES))) {
    if (!game.error && game.variant === 'chess' && !game.tags.FEN && game.moves.length >= LEAST_PLIES) games.push(game);
  }
  games.sort((a, b) => a.moves.length - b.moves.length);
  const long = games.find(({ moves }) => moves.length >= TIMED_PLIES);
  if (long) await timeReview(long);
  await compareLabels(games.slice(0, GAMES));
} else {
  console.log('Skipped: set REVIEW_GAMES to a PGN file of real games.');
}
