// Each library lists the legal moves and plays one, through its public API, along the same games.
import { Chess as ChessJs } from 'chess.js';
import { Chess, type Move, parseUci } from 'chessops';
import { randomGames } from './support/games.ts';
import { measureRates } from './support/rates.ts';
import { printComparisons } from './support/report.ts';

const { Game }: typeof import('../js/index.ts') = await import('tandem-chess' as string);

const games = (await randomGames(100)).map(({ moves }) => moves);
const plies = games.flat().length;
/** chess.js would take seconds over them all. */
const fewGames = games.slice(0, 10);
const chessopsGames = games.map((moves) => moves.map(({ uci }) => parseUci(uci) as Move));

const rates = await measureRates({
  async tandem() {
    for (const moves of games) {
      const game = await Game.create();
      for (const { san } of moves) if (game.legalMoves().length) game.play(san);
    }
    return plies;
  },
  // The least that chessops can do: sets of destinations, and a ready-made move played unchecked.
  chessops() {
    for (const moves of chessopsGames) {
      const position = Chess.default();
      for (const move of moves) if (position.allDests().size) position.play(move);
    }
    return plies;
  },
  chessJs() {
    for (const moves of fewGames) {
      const game = new ChessJs();
      for (const { san } of moves) if (game.moves().length) game.move(san);
    }
    return fewGames.flat().length;
  },
});

printComparisons([
  { measure: 'plies/s, to chessops', tandem: rates.tandem, peer: rates.chessops, peerName: 'chessops', target: 2 },
  { measure: 'plies/s, to chess.js', tandem: rates.tandem, peer: rates.chessJs, peerName: 'chess.js', target: 10 },
]);
