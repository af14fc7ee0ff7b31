import { execFileSync } from 'node:child_process';
import { Game } from '../../js/game/game.ts';
import { TANDEM } from './dist.ts';
import { longGame, longMatch, randomGames } from './games.ts';
import { bpgnOf, pgnOf } from './scale-api.ts';
import { UciProcess } from './uci-process.ts';
import { type Workload, workload } from './workload.ts';

const tandem = (command: string, input = ''): unknown =>
  execFileSync(process.execPath, [TANDEM, ...command.split(' ')], { input, stdio: ['pipe', 'ignore', 'pipe'] });

async function epdOf(positions: number): Promise<string> {
  const openings = (await randomGames(positions)).map(({ moves }) => moves.slice(0, 12).map(({ uci }) => uci));
  return (await Promise.all(openings.map(async (moves) => (await Game.create({ moves })).fen()))).join('\n');
}

export async function* commandWorkloads(): AsyncGenerator<Workload> {
  yield workload('Command: replay, games', 300, pgnOf, (text) => tandem('replay - --json', text));
  yield workload('Command: replay, matches', 100, bpgnOf, (text) => tandem('replay - --json', text));
  yield workload('Command: analyse to depth 4, positions', 30, epdOf, (text) => tandem('analyse - --depth 4', text));
  yield workload('Command: review at 1,000 nodes, games', 1, pgnOf, (text) => tandem('review - --nodes 1000', text));
  yield workload('Command: match at depth 1, games', 2, Number, (games) =>
    tandem(`match tandem tandem --depth 1 --max-moves 40 --concurrency 1 --games ${games}`),
  );
}

export async function* uciWorkloads(): AsyncGenerator<Workload> {
  const [chess, bughouse] = await Promise.all([UciProcess.start('tandem'), UciProcess.start('tandem', 'bughouse')]);
  const moveBy = (engine: UciProcess) => (game: { uciMoves(): string[] }) =>
    engine.ask(`position startpos moves ${game.uciMoves().join(' ')}\ngo depth 1`, 'bestmove');
  yield workload('UCI: a move at depth 1, plies', 80, longGame, moveBy(chess));
  yield workload('UCI: a team move at depth 1, plies', 120, longMatch, moveBy(bughouse));
  yield workload('UCI: a new game, MB of hash', 16, Number, (megabytes) =>
    chess.ask(`setoption name Hash value ${megabytes}\nucinewgame\nposition startpos\ngo depth 1`, 'bestmove'),
  );
  await Promise.all([chess.close(), bughouse.close()]);
}
