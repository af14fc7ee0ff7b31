import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { play } from './replay.ts';
import { random } from './virtual.ts';

const folders = [...process.env.PATH.split(delimiter), '/usr/games'];
const find = (program) => folders.map((folder) => join(folder, program)).find((path) => existsSync(path));

/** White's best move shows that the engine has understood the whole position. */
const OPENINGS = {
  chess: [{ moves: ['f3', 'e5', 'Kf2', 'Qg5', 'd3', 'a6'] }, 'Bxg5'],
  chess960: [{ fen: '2rkr3/2p1p3/8/8/8/8/8/RK6 w Q - 0 1' }, 'O-O-O#'],
  crazyhouse: [{ fen: '6rk/6pp/8/8/8/8/8/4K3[Nq] w - - 0 1' }, 'N@f7#'],
};

test.for([
  ['stockfish', 'uci', 'chess'],
  ['stockfish', 'uci', 'chess960'],
  ['fairy-stockfish', 'uci', 'crazyhouse'],
  ['fairy-stockfish', 'xboard', 'crazyhouse'],
  ['fairy-stockfish', 'xboard', 'chess960'],
  ['sjeng', 'xboard', 'chess'],
  ['sjeng', 'xboard', 'crazyhouse'],
])('%s over %s plays %s', async ([program, protocol, variant], { skip }) => {
  skip(!find(program), `${program} is not installed`);
  const [opening, best] = OPENINGS[variant];
  const players = [{ command: [find(program)], protocol }, random('random')];
  const { games } = await play({ players, variant, openings: [opening], depth: 3, maxMoves: 25 });
  expect(games[0].pgn).toContain(`. ${best}`);
  expect(games.map(({ offender, detail }) => offender && detail)).toEqual([undefined, undefined]);
});
