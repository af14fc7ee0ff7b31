/** Characters in one comment, tag or word. */
export const MAX_TOKEN_LENGTH = 100_000;
/** Characters in one game. */
export const MAX_GAME_LENGTH = 10_000_000;
/** Variations within variations. */
export const MAX_NESTING = 500;
