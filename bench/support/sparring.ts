// Untimed games inside one process, which is many times cheaper than a match between workers at these few nodes.
import { Random } from '../../js/core/random.ts';
import type { Variant } from '../../js/core/variant.ts';
import { EngineCore } from '../../js/engine/core.ts';
import { Job } from '../../js/engine/job.ts';
import { FULL_STRENGTH } from '../../js/engine/levels-table.ts';
import type { Settings } from '../../js/engine/types.ts';
import { Game } from '../../js/game/game.ts';
import { makeUciMove } from '../../js/notation/uci-move.ts';
import { peerArguments } from './peers.ts';
import { Stockfish } from './stockfish.ts';

/** What full strength gets for a move. The levels stop at their own budgets, before the greater limit. */
const FULL_STRENGTH_NODES = 30_000;
const AMPLE_NODES = 1e7;
const MOST_PLIES = 400;

export interface Sparrer {
  /** `round` numbers the games of a match. */
  move(game: Game, round: number): Promise<string>;
  close?(): Promise<void>;
}

export async function tandem(settings: Partial<Settings>): Promise<Sparrer> {
  const core = await EngineCore.load();
  const nodes = settings.level === FULL_STRENGTH ? FULL_STRENGTH_NODES : AMPLE_NODES;
  await core.configure({ hash: 1, ...settings });
  return {
    async move(game, round) {
      await core.configure({ seed: `${JSON.stringify(settings)} ${round}` });
      const root = core.readRoot({ variant: game.variant, moves: game.uciMoves() });
      const { lines } = await core.search(root, new Job({ nodes }));
      return makeUciMove(lines[0].moves[0], root.chess960);
    },
  };
}

export function randomMover(): Sparrer {
  const random = new Random(1);
  return { move: async (game) => random.pick(game.legalMoves()).uci };
}

/** Under UCI_Elo, Stockfish chooses its move at a low depth and keeps it, so any `depth` from there up plays alike. */
export async function stockfishAt(elo: number, depth: number, command?: string[]): Promise<Sparrer> {
  const options = { UCI_LimitStrength: true, UCI_Elo: elo };
  const stockfish = await Stockfish.start(command ?? [process.execPath, ...peerArguments('sf19-lite')], options);
  return {
    move: async (game) => (await stockfish.search(game.uciMoves(), depth)).move,
    close: () => stockfish.close(),
  };
}

/** The first player's points in each game. Colours alternate, and every game starts from the first move. */
export async function spar(players: [Sparrer, Sparrer], games: number, variant: Variant = 'chess'): Promise<number[]> {
  const points: number[] = [];
  for (let round = 0; round < games; round++) {
    const game = await Game.create({ variant });
    for (let ply = 0; ply < MOST_PLIES && !game.outcome(); ply++) {
      game.play(await players[(ply + round) % 2].move(game, round));
    }
    const whitePoints = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 }[game.outcome()?.result ?? '1/2-1/2'];
    points.push(round % 2 === 0 ? whitePoints : 1 - whitePoints);
  }
  await Promise.all(players.map((player) => player.close?.()));
  return points;
}
