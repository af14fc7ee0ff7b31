export { ReviewError } from './errors.ts';
export { reviewGraph } from './graph.ts';
export type { ReviewInput } from './input.ts';
export { type ReviewFailure, type ReviewGamesOptions, reviewGames } from './many.ts';
export { type ReviewOptions, review } from './review.ts';
export type { Judgement, Review, ReviewedMove, ReviewLimits, ReviewProgress, Standing } from './types.ts';
