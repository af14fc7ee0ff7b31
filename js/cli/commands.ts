export { perft } from './perft.ts';
export { replay } from './replay.ts';
