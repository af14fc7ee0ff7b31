import { Random } from '../../js/core/random.ts';
import { Game } from '../../js/game/game.ts';
import type { PgnGame } from '../../js/notation/pgn-types.ts';

const PLIES = 75;

/** Seeded random games, with the tags that a server gives them. */
export async function randomGames(count: number): Promise<PgnGame[]> {
  const random = new Random(1);
  const games: PgnGame[] = [];
  while (games.length < count) {
    const game = await Game.create();
    for (let ply = 0; ply < PLIES && !game.outcome(); ply++) game.play(random.pick(game.legalMoves()));
    const [WhiteElo, BlackElo] = [0, 1].map(() => String(1000 + random.below(1500)));
    const players = { White: `player${random.below(1e6)}`, Black: `player${random.below(1e6)}` };
    games.push(game.toPgn({ Event: 'Rated Blitz game', ...players, WhiteElo, BlackElo, TimeControl: '180+2' }));
  }
  return games;
}
