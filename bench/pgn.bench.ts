// Parsing and replaying every move, variations included. With TANDEM_CORPUS, on real files too.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePgn, startingPosition, walk } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { randomGames } from './support/games.ts';
import { measureRates } from './support/rates.ts';
import { type Comparison, printComparisons, rounded } from './support/report.ts';

const { readPgn, writePgn }: typeof import('../js/index.ts') = await import('tandem-chess' as string);

const STREAMED_BYTES = 200e6;
const CORPUS_FILES = [
  'pgn/chessjs-benchmark.pgn',
  'pgn/lichess_db_100k.pgn',
  'pgn/pychess-world_matches.pgn',
  'crazyhouse-pgn/crazyara-engine_tournament.pgn',
  'books/8moves_v3.pgn',
];

async function readWithTandem(source: Parameters<typeof readPgn>[0]): Promise<number> {
  let games = 0;
  for await (const game of readPgn(source)) {
    if (game.error) throw game.error;
    games++;
  }
  return games;
}

function readWithChessops(text: string): number {
  const games = parsePgn(text);
  for (const { headers, moves } of games) {
    walk(moves, startingPosition(headers).unwrap(), (position, { san }) => {
      const move = parseSan(position, san);
      if (!move) throw new Error(`chessops cannot play ${san}`);
      position.play(move);
    });
  }
  return games.length;
}

async function compare(name: string, text: string): Promise<Comparison> {
  const { tandem, peer } = await measureRates({
    tandem: () => readWithTandem(text),
    peer: () => readWithChessops(text),
  });
  return { measure: `games/s, ${name}`, tandem, peer, peerName: 'chessops', target: 2 };
}

async function reportStreaming(text: string): Promise<void> {
  const bytes = Buffer.from(text);
  const peaks = [0, 0, 0, 0];
  function* file(): Generator<Uint8Array> {
    for (let sent = 0; sent < STREAMED_BYTES; sent += bytes.length) {
      const quarter = Math.floor((4 * sent) / STREAMED_BYTES);
      peaks[quarter] = Math.max(peaks[quarter], Math.round(process.memoryUsage.rss() / 1e6));
      yield bytes;
    }
  }
  const start = performance.now();
  const games = await readWithTandem(file());
  const seconds = rounded((performance.now() - start) / 1000);
  console.log(
    `${STREAMED_BYTES / 1e6} MB, ${games} games, in ${seconds} s; peak MB in each quarter: ${peaks.join(', ')}`,
  );
}

const generated = writePgn(await randomGames(500));
const comparisons = [await compare('random games', generated)];
const corpus = process.env.TANDEM_CORPUS;
if (corpus)
  for (const file of CORPUS_FILES) comparisons.push(await compare(file, readFileSync(join(corpus, file), 'utf8')));
printComparisons(comparisons);
await reportStreaming(generated);
