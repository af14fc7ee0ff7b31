// Mates a lone king that Stockfish defends, from seeded random starts. GAMES is the number for each ending.
import { PositionError } from '../js/core/errors.ts';
import { Random } from '../js/core/random.ts';
import { Game } from '../js/game/game.ts';
import { UciProcess } from './support/uci-process.ts';

const { GAMES = '10' } = process.env;
const MOVETIME = 100;
const ENDINGS = ['KQ', 'KR', 'KBB', 'KBN'];

const random = new Random(1);
const shade = (square: number): number => (square + (square >> 3)) % 2;
const touch = (a: number, b: number): boolean => Math.abs((a % 8) - (b % 8)) < 2 && Math.abs((a >> 3) - (b >> 3)) < 2;

/** White is to move and has a win: the lone king attacks nothing, and two bishops are of different colours. */
async function randomStart(pieces: string): Promise<Game> {
  const [prey, ...hunters] = random.shuffle([...Array(64).keys()]).slice(0, pieces.length + 1);
  if (hunters.some((square) => touch(square, prey)) || (pieces === 'KBB' && shade(hunters[1]) === shade(hunters[2])))
    return randomStart(pieces);
  const board = Array.from({ length: 64 }, (_, square) => `k${pieces}`[[prey, ...hunters].indexOf(square)] ?? '1');
  const ranks = board.join('').replace(/.{8}(?!$)/g, '$&/');
  return Game.create({ fen: `${ranks.replace(/1+/g, (run) => String(run.length))} w - - 0 1` }).catch((error) => {
    if (error instanceof PositionError) return randomStart(pieces);
    throw error;
  });
}

const engines = [await UciProcess.start('tandem'), await UciProcess.start('sf19-lite')];
const rows: Record<string, object> = {};
for (const ending of ENDINGS) {
  const lengths: number[] = [];
  for (let round = 0; round < Number(GAMES); round++) {
    const game = await randomStart(ending);
    for (let ply = 0; !game.outcome(); ply++) {
      const go = `position fen ${game.startFen} moves ${game.uciMoves().join(' ')}\ngo movetime ${MOVETIME}`;
      game.play((await engines[ply % 2].ask(go, 'bestmove')).slice(-1)[0].split(' ')[1]);
    }
    if (game.outcome()?.reason === 'checkmate') lengths.push(Math.ceil(game.uciMoves().length / 2));
    else console.log(`Drawn by ${game.outcome()?.reason}, from ${game.startFen}`);
  }
  rows[ending] = { mated: `${lengths.length} of ${GAMES}`, 'most moves': Math.max(...lengths) };
}
console.table(rows);
await Promise.all(engines.map((engine) => engine.close()));
