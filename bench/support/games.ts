import { Random } from '../../js/core/random.ts';
import { BughouseGame } from '../../js/game/bughouse-game.ts';
import { Game } from '../../js/game/game.ts';
import type { PgnGame } from '../../js/notation/pgn-types.ts';
import { BOARDS } from '../../js/notation/two-boards.ts';

const PLIES = 75;
const CAPTURE_CHANCE = 0.1;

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

/** Seeded random moves that do not end the game. Few are captures, so that it can go on. */
export async function longGame(plies: number): Promise<Game> {
  const random = new Random(2);
  const game = await Game.create();
  for (let played = 0; played < plies;) {
    const move = random.pick(game.legalMoves());
    if (move.captured && random.next() > CAPTURE_CHANCE) continue;
    game.play(move);
    if (game.outcome()) game.undo();
    else played++;
  }
  return game;
}

/** Likewise on two boards, where captured pieces come back. */
export async function longMatch(plies: number): Promise<BughouseGame> {
  const random = new Random(3);
  const match = await BughouseGame.create();
  for (let played = 0; played < plies;) {
    const board = random.pick(BOARDS.filter((each) => !match.isWaiting(each)));
    match.play(board, random.pick(match.legalMoves(board)));
    if (match.outcome() || match.isWaiting(board)) match.undo();
    else played++;
  }
  return match;
}
