// Seeded random games, compared with chessops at every ply. TANDEM_DEEP raises the positions to over a million.
import { makeUci, parseUci } from 'chessops';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { setupPosition } from 'chessops/variant';
import { expect, test } from 'vitest';
import { Random } from '../../js/core/random.ts';
import { chess960Fen } from '../../js/game/chess960.ts';
import { Game } from '../../js/game/game.ts';

const POSITIONS = process.env.TANDEM_DEEP ? 340_000 : 3000;
const MAX_PLIES = 400;
const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'];

function oracleMoves(oracle) {
  const moves = [];
  for (const [from, targets] of oracle.allDests()) {
    for (const to of targets) {
      const promotes = oracle.board.pawn.has(from) && (to < 8 || to >= 56);
      for (const promotion of promotes ? PROMOTIONS : [undefined]) moves.push({ from, to, promotion });
    }
  }
  for (const role of ['pawn', ...PROMOTIONS].filter((held) => oracle.pockets?.[oracle.turn][held])) {
    for (const to of oracle.dropDests()) if (role !== 'pawn' || (to >= 8 && to < 56)) moves.push({ role, to });
  }
  return moves;
}

/** chessops castles onto the rook, and leaves the letter out of a pawn drop. */
function describeOracleMove(oracle, move) {
  const san = makeSan(oracle, move).replace(/^@/, 'P@');
  return san.startsWith('O') ? san : `${san} ${makeUci(move)}`;
}

/** chessops knows nothing of repetition or fifty moves, and finds insufficient material in crazyhouse too. */
function oracleOutcome(oracle, repetitions) {
  const draw = (reason) => ({ result: '1/2-1/2', reason });
  if (oracle.isCheckmate()) return { result: oracle.turn === 'white' ? '0-1' : '1-0', reason: 'checkmate' };
  if (oracle.isStalemate()) return draw('stalemate');
  if (!oracle.pockets && oracle.isInsufficientMaterial()) return draw('insufficient-material');
  if (repetitions >= 3) return draw('threefold-repetition');
  return !oracle.pockets && oracle.halfmoves >= 100 ? draw('fifty-moves') : null;
}

const sortHands = (fen) => fen.replace(/\[(.*)\]/, (_, hands) => `[${[...hands].sort().join('')}]`);
/** chessops stops the halfmove clock at 150. */
const capClock = (fen) => fen.replace(/ (\d+)(?= \d+$)/, (_, clock) => ` ${Math.min(clock, 150)}`);

function compare(game, oracle, seen) {
  const fen = makeFen(oracle.toSetup());
  const epd = fen.split(' ', 4).join(' ');
  seen.set(epd, (seen.get(epd) ?? 0) + 1);
  const ours = {
    fen: capClock(sortHands(game.fen())),
    check: game.inCheck(),
    moves: game
      .legalMoves()
      .map(({ san, uci, castling }) => (castling ? san : `${san} ${uci}`))
      .sort()
      .join(),
    outcome: game.outcome(),
  };
  const moves = oracleMoves(oracle).map((move) => describeOracleMove(oracle, move));
  const outcome = oracleOutcome(oracle, seen.get(epd));
  expect(ours).toEqual({ fen: sortHands(fen), check: oracle.isCheck(), moves: moves.sort().join(), outcome });
}

test.for(['chess', 'chess960', 'crazyhouse'])('%s agrees with chessops', { timeout: 0 }, async (variant) => {
  const random = new Random(7);
  for (let positions = 0; positions < POSITIONS;) {
    const game = await Game.create({ variant, fen: chess960Fen(variant === 'chess960' ? random.below(960) : 518) });
    const oracle = setupPosition(
      variant === 'crazyhouse' ? variant : 'chess',
      parseFen(game.startFen).unwrap(),
    ).unwrap();
    const seen = new Map();
    const fens = [];
    for (compare(game, oracle, seen); !game.outcome() && fens.length < MAX_PLIES; compare(game, oracle, seen)) {
      const move = random.pick(game.legalMoves());
      fens.push(game.fen());
      expect(game.play(random.pick([move.san, move.uci]))).toEqual(move);
      oracle.play(parseUci(move.uci));
    }
    positions += fens.length + 1;
    if (!game.outcome() && !oracle.pockets) {
      const opponent = game.turn() === 'white' ? 'black' : 'white';
      expect(game.flag(game.turn()).result === '1/2-1/2').toBe(oracle.hasInsufficientMaterial(opponent));
    }
    while (game.undo()) expect(game.fen()).toBe(fens.pop());
  }
});
