export { analyse } from './analyse.ts';
export { bench } from './bench.ts';
export { match } from './match.ts';
export { perft } from './perft.ts';
export { play } from './play.ts';
export { replay } from './replay.ts';
export { review } from './review.ts';
export { uci } from './uci.ts';
