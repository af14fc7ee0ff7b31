import { createEngine, Game } from 'tandem-chess';

const [engine, game] = await Promise.all([createEngine(), Game.create()]);
game.play('e4');
const best = await engine.bestMove(game, { movetime: 200 });
document.querySelector('output').textContent = best.san;
