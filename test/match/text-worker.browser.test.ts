import { expect, test } from 'vitest';
import { play } from './replay.ts';

const SCRIPT = `onmessage = ({ data }) => {
  if (data === 'uci') postMessage('id name x\\nuciok');
  if (data === 'isready') postMessage('readyok');
  if (data.startsWith('position')) self.isFirstMove = data === 'position startpos';
  if (data.startsWith('go')) self.isFirstMove ? postMessage('bestmove e2e4') : undefined.crash;
}`;

test('a worker that speaks UCI plays, and forfeits when it throws', async () => {
  const worker = URL.createObjectURL(new Blob([SCRIPT], { type: 'text/javascript' }));
  const { games } = await play({ players: [{ name: 'x', worker }, {}], depth: 1, games: 3 });
  expect(games.map(({ plies, reason, offender }) => [plies, reason, offender])).toEqual([
    [2, 'crash', 'x'],
    [1, 'crash', 'x'],
    [2, 'crash', 'x'],
  ]);
});
