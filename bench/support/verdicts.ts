import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PgnGame } from '../../js/notation/pgn-types.ts';
import { Stockfish, type Verdict } from './stockfish.ts';

const DEPTH = 18;
const CACHE = process.env.VERDICT_CACHE ?? join(tmpdir(), 'tandem-verdicts');

/** Stockfish's move and score in each position of a game, the last included. They are slow to get, so they are kept. */
export async function verdictsOn(game: PgnGame): Promise<Verdict[]> {
  const moves = game.moves.map(({ uci }) => uci);
  const file = join(
    CACHE,
    `${createHash('sha1')
      .update(`${DEPTH} ${moves.join(' ')}`)
      .digest('hex')}.json`,
  );
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));

  const stockfish = await Stockfish.start(['stockfish'], { Hash: 64 });
  const verdicts: Verdict[] = [];
  for (let ply = moves.length; ply >= 0; ply--) verdicts[ply] = await stockfish.search(moves.slice(0, ply), DEPTH);
  await stockfish.close();
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(file, JSON.stringify(verdicts));
  return verdicts;
}
