import { quote } from '../core/errors.ts';
import { Game } from '../game/game.ts';
import { MoveError } from '../notation/errors.ts';
import { START_FEN } from '../notation/fen.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnMove } from '../notation/pgn-types.ts';
import type { Score } from '../wasm/search-types.ts';
import { Adjudicator } from './adjudication.ts';
import type { EnginePool } from './engine-pool.ts';
import { EngineFault } from './errors.ts';
import type { Ending, GameJob, GameRecord } from './job.ts';
import { recordOf } from './record.ts';
import { Seat } from './seat.ts';

const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

function forWhite(score: Score, mover: Color): Score {
  if (mover === 'white') return score;
  return 'cp' in score ? { cp: 0 - score.cp } : { mate: 0 - score.mate };
}

/** Runs one game between two engines. `Game` has the last word on every move and ending. */
class Referee {
  readonly seats: Record<Color, Seat>;
  readonly moves: PgnMove[];
  private readonly game: Game;
  private readonly adjudicator: Adjudicator;

  constructor(game: Game, { white, black, conditions }: GameJob) {
    this.game = game;
    this.seats = { white: new Seat(white, conditions), black: new Seat(black, conditions) };
    this.moves = game.history().map(({ san, uci }) => ({ san, uci, comments: ['book'] }));
    this.adjudicator = new Adjudicator(conditions.adjudication);
  }

  async run(pool: EnginePool): Promise<Ending> {
    const { game } = this;
    const isUsualStart = game.variant !== 'chess960' && game.startFen.replace('[]', '') === START_FEN;
    let actor: Color = 'white';
    try {
      for (actor of ['white', 'black'] as const)
        await this.seats[actor].sitDown(pool, isUsualStart ? undefined : game.startFen);
      let ending: Ending | undefined;
      while (!ending) {
        actor = game.turn();
        ending = await this.takeTurn(actor);
      }
      return ending;
    } catch (error) {
      if (error instanceof EngineFault) return this.forfeit(actor, error);
      throw error;
    }
  }

  private async takeTurn(mover: Color): Promise<Ending | undefined> {
    const { game, moves } = this;
    const seat = this.seats[mover];
    const reply = await seat.think({
      moves,
      whiteToMove: mover === 'white',
      opponent: this.seats[opposite(mover)].clock,
    });
    const score = reply.score && forWhite(reply.score, mover);
    if (reply.move === null) {
      game.resign(mover);
    } else {
      const { san, uci } = this.play(reply.move);
      const clock = seat.clock && Math.floor(seat.clock.remaining);
      moves.push({ san, uci, clock, eval: score && { ...score, depth: reply.depth } });
    }

    const outcome = game.outcome();
    if (!outcome) return this.adjudicator.afterMove(score);
    const how = outcome.reason.replaceAll('-', ' ');
    const winner = { '1-0': 'White wins', '0-1': 'Black wins', '1/2-1/2': 'Draw' }[outcome.result];
    return { ...outcome, detail: `${winner} by ${how}` };
  }

  private play(move: string): PgnMove {
    try {
      return this.game.play(move);
    } catch (error) {
      if (!(error instanceof MoveError)) throw error;
      throw new EngineFault('illegal-move', `played the illegal move ${quote(move)}: ${error.reason}`);
    }
  }

  private forfeit(color: Color, fault: EngineFault): Ending {
    const seat = this.seats[color];
    seat.fault = fault;
    const { result } = fault.code === 'time-forfeit' ? this.game.flag(color) : this.game.resign(color);
    const reprieve = result === '1/2-1/2' ? ', but its opponent cannot mate' : '';
    const offender = seat.player.name;
    return { result, reason: fault.code, detail: `${offender} ${fault.message}${reprieve}`, offender };
  }
}

/** Plays one game with engines from `pool`. An engine that misbehaves loses it; any other error rejects. */
export async function playGame(job: GameJob, pool: EnginePool): Promise<GameRecord> {
  const game = await Game.create({ variant: job.conditions.variant, fen: job.opening.fen, moves: job.opening.moves });
  const referee = new Referee(game, job);
  let ending: Ending | undefined;
  try {
    ending = await referee.run(pool);
    return recordOf(job, game, referee.moves, ending);
  } finally {
    await Promise.all(Object.values(referee.seats).map((seat) => seat.leave(ending)));
  }
}
