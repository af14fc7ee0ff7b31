export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** Ra8 mates, and nothing else does. */
export const WHITE_MATES = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
/** Ra1 mates, and nothing else does. */
export const BLACK_MATES = 'r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1';
/** In crazyhouse, N@f7 mates. */
export const DROP_MATES = '6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1';
export const BLACK_IS_MATED = 'R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1';
export const STALEMATE = '7k/5Q2/8/8/8/8/8/4K3 b - - 0 1';
export const NO_WHITE_KING = '4k3/8/8/8/8/8/8/8 w - - 0 1';
export const CAN_CASTLE = 'k7/8/8/8/8/8/8/4K2R w K - 0 1';

export const knightShuffle = (plies) =>
  Array.from({ length: plies }, (_, ply) => ['g1f3', 'g8f6', 'f3g1', 'f6g8'][ply % 4]);
