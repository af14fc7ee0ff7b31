import { createEngine, Game } from 'tandem-chess';

const [engine, game] = await Promise.all([createEngine(), Game.create()]);
game.play('e4');
const best = await engine.bestMove(game, { movetime: 200 });
console.log(`After 1. e4, Tandem plays ${best.san}`);
await engine.dispose();
