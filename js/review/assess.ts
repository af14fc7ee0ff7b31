// Turns the engine's findings into figures for each move and each player.
import { parseFen } from '../notation/fen.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnGame } from '../notation/pgn-types.ts';
import type { Score } from '../wasm/search-types.ts';
import type { Finding } from './examine.ts';
import {
  cappedCentipawns,
  gameAccuracy,
  judge,
  mean,
  moveAccuracy,
  toTenths,
  volatilities,
  winPercent,
  winPercentLost,
} from './formulas.ts';
import { scoreFor } from './scores.ts';
import type { Judgement, Review, ReviewedMove, Standing } from './types.ts';

/** Further on, a short search's line is guesswork. */
const LINE_PLIES = 8;

const seenBy = (color: Color, { score, turn }: Finding): Score => scoreFor(color, score, turn);
const whitePercent = (finding: Finding): number => winPercent(seenBy('white', finding));
export const byColor = <Value>(of: (color: Color) => Value): Record<Color, Value> => ({
  white: of('white'),
  black: of('black'),
});

function standingOf(finding: Finding): Standing {
  return { score: finding.score, winChance: Math.round(100 * whitePercent(finding)) / 10_000 };
}

function betterLine({ better }: Finding): ReviewedMove['better'] {
  if (!better) return null;
  return { moves: better.moves.slice(0, LINE_PLIES), san: better.san.slice(0, LINE_PLIES), score: better.score };
}

export function assess(game: PgnGame, findings: readonly Finding[]): Omit<Review, 'pgn'> {
  const { tags, variant, startFen, result } = game;
  const { fullmoves, turn } = parseFen(startFen);
  const weights = volatilities(findings.map(whitePercent));
  const plies = weights.map((weight, ply) => {
    const color = findings[ply].turn;
    const [before, after] = [seenBy(color, findings[ply]), seenBy(color, findings[ply + 1])];
    const loss = winPercentLost(before, after);
    const centipawns = Math.max(0, cappedCentipawns(before) - cappedCentipawns(after));
    return { color, weight, loss, centipawns, accuracy: moveAccuracy(loss), judgement: judge(before, after) };
  });
  const pliesOf = (color: Color): typeof plies => plies.filter((ply) => ply.color === color);
  const figure = (of: (own: typeof plies) => number): Record<Color, number | null> =>
    byColor((color) => (pliesOf(color).length > 0 ? toTenths(of(pliesOf(color))) : null));
  const count = (color: Color, label: Judgement): number =>
    pliesOf(color).filter(({ judgement }) => judgement === label).length;

  return {
    tags,
    variant,
    startFen,
    result,
    accuracy: figure(gameAccuracy),
    averageLoss: figure((own) => mean(own.map(({ centipawns }) => centipawns))),
    counts: byColor((color) => ({
      inaccuracy: count(color, 'inaccuracy'),
      mistake: count(color, 'mistake'),
      blunder: count(color, 'blunder'),
    })),
    start: standingOf(findings[0]),
    moves: plies.map(({ color, loss, accuracy, judgement }, ply) => ({
      number: fullmoves + ((turn + ply) >> 1),
      color,
      san: game.moves[ply].san,
      uci: game.moves[ply].uci,
      ...standingOf(findings[ply + 1]),
      loss: toTenths(loss),
      accuracy: toTenths(accuracy),
      judgement,
      better: betterLine(findings[ply]),
    })),
  };
}
