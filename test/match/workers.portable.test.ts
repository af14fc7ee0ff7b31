import { expect, test } from 'vitest';
import { match } from '../../js/match/match.ts';
import { play } from './replay.ts';

test.each(['chess', 'chess960', 'crazyhouse'])('Tandem plays itself at %s between workers', async (variant) => {
  const players = [
    { name: 'deep', nodes: 3000, options: { Hash: 1 } },
    { name: 'shallow', depth: 1 },
  ];
  const { report, games } = await play({ players, variant, concurrency: 2, maxMoves: 40 });
  expect(report.players.map(({ faults }) => faults)).toEqual([{}, {}]);
  expect(games.map(({ white }) => white)).toEqual(['deep', 'shallow']);
  expect(games[0].pgn).toContain('[%eval ');
});

test.each([
  [{ network: 'missing.nnue' }, 'refused its options'],
  [{ assets: 'missing/' }, 'Could not start x'],
  [{ worker: 'missing.js' }, 'Could not start x'],
  [{ command: ['missing-engine'] }, 'Could not start x'],
])('%j stops the match', (player, message) =>
  expect(match({ players: [{ name: 'x', ...player }, {}] })).rejects.toThrow(message),
);
