export { perft } from './perft.ts';
