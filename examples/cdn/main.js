import { createEngine, Game } from 'https://cdn.jsdelivr.net/npm/tandem-chess@0.1.0/dist/index.js';

const [engine, game] = await Promise.all([createEngine(), Game.create()]);
game.play('e4');
const best = await engine.bestMove(game, { movetime: 200 });
document.querySelector('output').textContent = best.san;
