export * from '../search/index';
export { runBatch } from './backpropagate';
export { useModel } from './model';
export { optimise, roundParameters } from './optimise';
export { packSample } from './sample';
