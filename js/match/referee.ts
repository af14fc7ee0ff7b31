import type { Variant } from '../core/variant.ts';
import type { Game } from '../game/game.ts';
import { START_FEN } from '../notation/fen.ts';
import type { Color } from '../notation/letters.ts';
import type { PgnMove } from '../notation/pgn-types.ts';
import { Adjudicator } from './adjudication.ts';
import type { EnginePool } from './engine-pool.ts';
import { EngineFault } from './errors.ts';
import type { Ending, GameJob, GameRecord } from './job.ts';
import { startGame } from './openings.ts';
import { recordOf } from './record.ts';
import { endingOf, forWhite, legally, opposite } from './rulings.ts';
import { Seat } from './seat.ts';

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
      const { san, uci } = legally(reply.move, (move) => game.play(move));
      const clock = seat.clock && Math.floor(seat.clock.remaining);
      moves.push({ san, uci, clock, eval: score && { ...score, depth: reply.depth } });
    }

    const outcome = game.outcome();
    return outcome ? endingOf(outcome) : this.adjudicator.afterMove(score);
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
export async function playGame(job: GameJob, variant: Variant, pool: EnginePool): Promise<GameRecord> {
  const game = await startGame(job.opening, variant);
  const referee = new Referee(game, job);
  let ending: Ending | undefined;
  try {
    ending = await referee.run(pool);
    return recordOf(job, game, referee.moves, ending);
  } finally {
    await Promise.all(Object.values(referee.seats).map((seat) => seat.leave(ending)));
  }
}
