import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { expect } from 'vitest';
import { match } from '../../js/match/match.ts';

/** Every game of a PGN text as chessops reads it. */
export function replay(pgn) {
  return parsePgn(pgn).map(({ headers, moves }) => {
    const position = startingPosition(headers).unwrap();
    const nodes = [...moves.mainline()];
    for (const { san } of nodes) {
      const move = parseSan(position, san);
      expect(move, san).toBeDefined();
      position.play(move);
    }
    return { tags: Object.fromEntries(headers), nodes, position, fen: makeFen(position.toSetup()) };
  });
}

/** Plays a match, and has chessops confirm each game's record. */
export async function play(options) {
  const games = [];
  const report = await match({ games: 2, ...options, onGame: (game) => games.push(game) });
  for (const game of games) {
    const [{ tags, nodes, position, fen }, ...others] = replay(game.pgn);
    expect(others).toEqual([]);
    expect([tags.White, tags.Black, tags.Result, nodes.length]).toEqual([
      game.white,
      game.black,
      game.result,
      game.plies,
    ]);
    expect(fen.split(/[ [/]/).slice(0, 8)).toEqual(game.fen.split(/[ [/]/).slice(0, 8));
    expect(position.isCheckmate()).toBe(game.reason === 'checkmate');
  }
  return { report, games: games.sort((a, b) => a.id - b.id) };
}
