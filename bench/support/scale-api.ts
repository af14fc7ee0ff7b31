import { longGame, longMatch, randomGames } from './games.ts';
import { type Workload, workload } from './workload.ts';

const tandem: typeof import('../../js/index.ts') = await import('tandem-chess' as string);
const { BughouseGame, createEngine, Game, match, readBpgn, readPgn, review, writeBpgn, writePgn } = tandem;

async function drain(source: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of source);
}

export const pgnOf = async (games: number): Promise<string> => writePgn(await randomGames(games));

export const bpgnOf = async (matches: number): Promise<string> =>
  writeBpgn(Array(matches).fill((await longMatch(120)).toBpgn()));

export async function* apiWorkloads(): AsyncGenerator<Workload> {
  yield workload('API: Game, plies', 80, longGame, async (played) => {
    const game = await Game.create();
    for (const move of played.uciMoves()) game.play(move) && game.legalMoves() && game.fen() && game.outcome();
    game.toPgn();
    while (game.undo());
  });
  yield workload('API: BughouseGame, plies', 120, longMatch, async (played) => {
    const game = await BughouseGame.create();
    for (const { board, uci } of played.history()) game.play(board, uci) && game.legalMoves(board) && game.outcome();
    game.toBpgn();
    while (game.undo());
  });
  yield workload('API: readPgn, games', 300, pgnOf, (text) => drain(readPgn(text)));
  yield workload('API: writePgn, games', 300, randomGames, writePgn);
  yield workload('API: readBpgn, matches', 100, bpgnOf, (text) => drain(readBpgn(text)));
  yield workload('API: review at 1,000 nodes, plies', 80, longGame, (game) => review(game, { nodes: 1000 }));
  yield workload('API: match at depth 1, games', 2, Number, (games) =>
    match({ players: [{}, {}], games, depth: 1, maxMoves: 40, concurrency: 1 }),
  );

  const engine = await createEngine();
  yield workload('API: bestMove at depth 1, plies', 80, longGame, (game) => engine.bestMove(game, { depth: 1 }));
  yield workload('API: teamMove at depth 1, plies', 120, longMatch, (game) => engine.teamMove(game, { depth: 1 }));
  yield workload('API: analyse to depth 10, lines', 2, Number, async (multiPv) => {
    await engine.newGame();
    await drain(engine.analyse({}, { depth: 10, multiPv }));
  });
  await engine.dispose();
}
