import { expect, test } from 'vitest';
import { searcherFor } from '../support/searcher.ts';

const { searcher, search, positionOf } = await searcherFor('chess');

test.for([
  ['queen', '8/8/8/4k3/8/8/8/KQ6 w - - 0 1'],
  ['rook', '8/8/8/4k3/8/8/8/KR6 w - - 0 1'],
  ['two bishops', '8/8/8/4k3/8/8/8/KBB5 w - - 0 1'],
  ['bishop and knight', '8/8/8/4k3/8/8/8/KBN5 w - - 0 1'],
])('mates a lone king with %s within fifty moves', async ([, fen]) => {
  const position = positionOf(fen);
  const history = [];
  while (position.countMoves() > 0 && !position.hasMadeNoProgress(50)) {
    const limits = { nodes: position.turn === 0 ? 100_000 : 10_000, mate: 5 };
    const { lines } = await searcher.search({ position, history, limits });
    history.push(position.key);
    position.play(lines[0].moves[0]);
  }
  expect(position.isCheckmate()).toBe(true);
});

test.for([
  ['a lone bishop', '8/8/8/4k3/8/8/8/KB6 w - - 0 1'],
  ['two knights', '8/8/8/4k3/8/8/8/KNN5 w - - 0 1'],
  ['knight against bishop', '8/8/6b1/4k3/8/8/8/K1N5 w - - 0 1'],
  ['the wrong bishop', '7k/8/8/7P/4K3/8/8/1B6 w - - 0 1'],
  ["a rook's pawn", 'k7/8/8/P7/P3K3/8/8/8 w - - 0 1'],
])('%s is no advantage', async ([, fen]) => {
  for (const depth of [1, 6, 14]) expect((await search(fen, { depth })).score).toEqual({ cp: 0 });
});
