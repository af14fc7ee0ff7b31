export { analyse } from './analyse.ts';
export { bench } from './bench.ts';
export { perft } from './perft.ts';
export { replay } from './replay.ts';
export { uci } from './uci.ts';
