import { expect } from 'vitest';
import { Game } from '../../js/game/game.ts';

/** A live game in which `moves`, separated by spaces, have been played. */
export async function gameAfter(moves, options) {
  const game = await Game.create(options);
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

export const withCode = (code) => expect.objectContaining({ code });
