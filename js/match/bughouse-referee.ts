import { quote } from '../core/errors.ts';
import type { BughouseGame } from '../game/bughouse-game.ts';
import type { Outcome } from '../game/outcome.ts';
import type { BpgnMove } from '../notation/bpgn-types.ts';
import { BOARDS, type Board } from '../notation/two-boards.ts';
import { Adjudicator } from './adjudication.ts';
import { hangAfter } from './channel.ts';
import type { EnginePool } from './engine-pool.ts';
import { EngineFault } from './errors.ts';
import type { Ending, GameJob, GameRecord } from './job.ts';
import { startBughouse } from './openings.ts';
import { MAX_MILLISECONDS } from './player.ts';
import { bughouseRecordOf } from './record.ts';
import { endingOf, forWhite, legally } from './rulings.ts';
import { untimedDeadline } from './seat.ts';
import { type Member, Team } from './team.ts';
import { colorOn, type Decision } from './team-driver.ts';

/** The flag ends a timed search, whose question then is withdrawn. */
const NO_DEADLINE = hangAfter(Number.POSITIVE_INFINITY, 'move');

/** Runs one game between two teams. `BughouseGame` keeps the clocks, and has the last word on every move and ending. */
class BughouseReferee {
  readonly teams: Team[];
  readonly moves: BpgnMove[];
  private readonly game: BughouseGame;
  private readonly job: GameJob;
  private readonly adjudicators: Record<Board, Adjudicator>;
  /** An ending that the game does not know of. */
  private ruling: Ending | undefined;

  constructor(game: BughouseGame, job: GameJob) {
    this.game = game;
    this.job = job;
    this.teams = [new Team(job.white, 'white'), new Team(job.black, 'black')];
    this.moves = game.history().map(({ board, san, uci }) => ({ board, san, uci, comments: ['book'] }));
    const { adjudication } = job.conditions;
    this.adjudicators = { a: new Adjudicator(adjudication), b: new Adjudicator(adjudication) };
  }

  get members(): Member[] {
    return this.teams.flatMap((team) => team.members);
  }

  async run(pool: EnginePool): Promise<Ending> {
    for (const team of this.teams) {
      await team
        .sitDown(this.game, pool, this.job.conditions)
        .catch((error) => this.forfeit(team, team.members, error));
      if (this.ruling) return this.ruling;
    }
    await (this.game.clocks() ? this.playInRealTime(pool.signal) : this.playMoveForMove());
    return this.ruling ?? this.ending();
  }

  private get isOver(): boolean {
    return this.ruling !== undefined || this.game.outcome() !== null;
  }

  /** Everybody on turn thinks at once, and events count in the order that they arrive. */
  private async playInRealTime(signal: AbortSignal): Promise<void> {
    const { game } = this;
    let flagTimer: ReturnType<typeof setTimeout> | undefined;
    let abort = (): void => {};
    let isPlaying = true;
    signal.throwIfAborted();
    game.resumeClock();
    try {
      await new Promise<void>((resolve, reject) => {
        abort = () => reject(signal.reason);
        signal.addEventListener('abort', abort);
        const watchFlags = (): void => {
          clearTimeout(flagTimer);
          const left = BOARDS.map((board) => game.clock(board)?.[game.turn(board)] ?? 0);
          if (!isPlaying || this.isOver) resolve();
          else flagTimer = setTimeout(watchFlags, Math.ceil(Math.min(...left, MAX_MILLISECONDS)));
        };
        const serve = async (member: Member): Promise<void> => {
          while (isPlaying && !this.isOver) {
            member.catchUp();
            // An engine that sees both boards is asked even with no legal move, since it may have something to say.
            const isAsked = member.driver.seesBothBoards ? member.boardsOnTurn(game).length > 0 : member.canMove(game);
            const decision = isAsked ? await this.consult(member) : undefined;
            watchFlags();
            if (isPlaying) await member.rest(decision?.wake);
          }
        };
        watchFlags();
        for (const member of this.members) serve(member).then(resolve, reject);
      });
    } finally {
      isPlaying = false;
      clearTimeout(flagTimer);
      signal.removeEventListener('abort', abort);
    }
  }

  /** One engine thinks at a time, so that the game does not depend on which is the faster. */
  private async playMoveForMove(): Promise<void> {
    const { game } = this;
    let last: Team | undefined;
    const passes = new Set<Member>();
    while (!this.isOver) {
      if (game.demandableBoard()) game.demandMove();
      const ready = this.members.filter((member) => member.canMove(game) && !passes.has(member));
      const member =
        ready.find((one) => one.boardsOnTurn(game).some((board) => game.mustMove(board))) ??
        ready.find(({ team }) => team !== last) ??
        ready[0];
      const plies = this.moves.length;
      await this.consult(member);
      last = member.team;
      if (this.moves.length > plies) passes.clear();
      else passes.add(member);
    }
  }

  private async consult(member: Member): Promise<Decision | undefined> {
    const { team, driver } = member;
    try {
      const decision = await driver.decide(
        this.game.clocks() ? NO_DEADLINE : untimedDeadline(team.player, this.job.conditions),
      );
      if (decision && !this.isOver) this.carryOut(member, decision);
      return decision;
    } catch (error) {
      this.forfeit(team, [member], error);
      return undefined;
    }
  }

  private carryOut(member: Member, decision: Decision): void {
    const { game } = this;
    const onTurn = member.boardsOnTurn(game);
    if (decision.resigns) return void game.resign(onTurn[0], game.turn(onTurn[0]));
    for (const board of BOARDS) {
      const [move, name] = [decision.moves[board], board.toUpperCase()];
      if (move !== undefined && !onTurn.includes(board))
        throw new EngineFault('illegal-move', `played ${quote(move)} on board ${name}, where it was not its turn`);
    }
    const moving = onTurn.filter((board) => decision.moves[board] !== undefined);
    const shirked = onTurn.find((board) => !moving.includes(board) && game.mustMove(board));
    for (const board of moving) if (!this.isOver) this.play(board, decision);
    // A mate on the other board leaves nothing to demand.
    if (shirked && !this.isOver)
      throw new EngineFault('illegal-move', `passed on board ${shirked.toUpperCase()}, where a move was demanded`);
    member.isSitting = moving.length === 0;
    if (member.isSitting) for (const board of onTurn) if (!this.isOver) game.pass(board);
  }

  private play(board: Board, { moves, score, depth }: Decision): void {
    const { game } = this;
    const mover = game.turn(board);
    const move = legally(moves[board] as string, (text) => game.play(board, text));
    const clock = game.clock(board)?.[mover];
    const { san, uci } = move;
    this.moves.push({
      board,
      san,
      uci,
      clock: clock && Math.floor(clock),
      eval: score && { ...forWhite(score, mover), depth },
    });
    if (!this.isOver) this.ruling = this.adjudicators[board].afterMove(undefined);
    for (const member of this.members) {
      if (!this.isOver) member.driver.notice(move, mover);
      member.rouse();
    }
  }

  /** Rethrows anything but a fault, unless the game is over: a flag may fall at any instant. */
  private forfeit({ color, player }: Team, culprits: Member[], error: unknown): void {
    if (error instanceof EngineFault) for (const member of culprits) member.isUnsound = true;
    if (this.isOver) return;
    if (!(error instanceof EngineFault)) throw error;
    const result = color === 'white' ? '0-1' : '1-0';
    this.ruling = { result, reason: error.code, detail: `${player.name} ${error.message}`, offender: player.name };
  }

  private ending(): Ending {
    const { game, job } = this;
    const outcome = game.outcome() as Outcome;
    const ending = endingOf(outcome, job.white.name, job.black.name);
    const board = game.decidingBoard();
    const detail = board ? `${ending.detail} on board ${board.toUpperCase()}` : ending.detail;
    if (outcome.reason !== 'timeout') return { ...ending, detail };
    const loser = this.members.find(
      ({ team, boards }) => board && boards.includes(board) && colorOn(board, team.color) === game.turn(board),
    );
    if (!board || !loser) return { ...ending, reason: 'time-forfeit', detail };
    const doing = game.isWaiting(board) ? 'waiting for a piece' : loser.isSitting ? 'sitting' : 'thinking';
    const offender = loser.team.player.name;
    return { ...ending, reason: 'time-forfeit', detail: `${detail}, where ${offender} was ${doing}`, offender };
  }
}

/** Plays one game with engines from `pool`. A team whose engine misbehaves loses it; any other error rejects. */
export async function playBughouse(job: GameJob, pool: EnginePool): Promise<GameRecord> {
  const [white, black] = [job.white.limits.clock, job.black.limits.clock];
  const timeControl = white && { a: { white, black }, b: { white: black, black: white } };
  const game = await startBughouse(job.opening, { ...job.conditions.bughouse, timeControl });
  game.pauseClock();
  const referee = new BughouseReferee(game, job);
  let ending: Ending | undefined;
  try {
    ending = await referee.run(pool);
    return bughouseRecordOf(job, game, referee.moves, ending);
  } finally {
    await Promise.all(referee.members.map((member) => member.leave(ending)));
  }
}
