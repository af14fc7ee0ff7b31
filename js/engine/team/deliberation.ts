// One decision: which seat thinks, for how long, and whether it then moves or sits.
import { BOARD_CODES, type BoardCode, otherBoard } from '../../notation/two-boards.ts';
import type { Limits } from '../types.ts';
import type { Appraisal, Appraiser } from './appraisal.ts';
import type { Conversation } from './conversation.ts';
import { IDLE_TIME, moveLimits, probeNodes } from './effort.ts';
import { moveBudget } from './pace.ts';
import { findMove, type View } from './seat.ts';
import { feedsMate, isOpponentStuck, type Outlook, prefersSitting, sittingAllowance } from './sitting.ts';
import { canMove, clockLead, type Table } from './table.ts';
import { isMated, isMating, type Thinker, toCentipawns } from './thinker.ts';
import type { Turns } from './turns.ts';

/** What outlasts a decision. */
export interface Memory {
  conversation: Conversation;
  appraiser: Appraiser;
  turns: Turns;
}

export class Deliberation {
  readonly appraisals: Appraisal[] = [];
  readonly moving: Outlook[] = [];
  readonly sitting: Outlook[] = [];
  private readonly thinker: Thinker;
  private readonly table: Table;
  private readonly limits: Limits;
  private readonly memory: Memory;
  private charged = 0;

  constructor(thinker: Thinker, table: Table, limits: Limits, memory: Memory) {
    this.thinker = thinker;
    this.table = table;
    this.limits = limits;
    this.memory = memory;
  }

  async run(): Promise<void> {
    const { table, thinker } = this;
    const { appraiser, turns } = this.memory;
    const movers = table.seats.filter((board) => canMove(table, board));
    const nodes = probeNodes(this.limits, this.timeToAppraise(movers) / (table.clocks ? 1 : 2), thinker.skill);
    for (const board of BOARD_CODES) this.appraisals.push(await appraiser.appraise(thinker, table, board, nodes));

    const views = movers.map((board) => this.viewFrom(board));
    await this.consider(views.sort((a, b) => this.ease(a) - this.ease(b)));
    if (thinker.job.isStopped) return;
    for (const outlook of this.sitting) turns.sit(outlook);
    for (const { board } of this.moving) turns.end(board);
  }

  /** After how many milliseconds a seat that sits on the clock wants to be asked again. */
  get wake(): number | undefined {
    const wake = Math.min(
      ...this.sitting.map(({ board }) => sittingAllowance(this.table, board, this.thinker.elapsed)),
    );
    return Number.isFinite(wake) ? wake : undefined;
  }

  /** Both clocks run meanwhile, so the seat with less time sets the pace. */
  private timeToAppraise(movers: BoardCode[]): number {
    const { table, limits } = this;
    if (movers.length === 0) return table.clocks ? IDLE_TIME : (limits.movetime ?? Infinity);
    const undecided = movers.filter((board) => !this.memory.turns.declined(table, board));
    return Math.min(...(undecided.length > 0 ? undecided : movers).map((board) => this.timeFor(board, false)));
  }

  private viewFrom(board: BoardCode): View {
    const { table, appraisals } = this;
    const isPartnerSitting = this.memory.turns.declined(table, otherBoard(board)) !== undefined;
    return { table, board, own: appraisals[board], other: appraisals[otherBoard(board)], isPartnerSitting };
  }

  /** The seat with the least thinks first. */
  private ease({ table, board, own }: View): number {
    if (table.mustMove === board) return -Infinity;
    if (!table.blind && isMating(own.line.score)) return -Number.MAX_VALUE;
    return this.memory.turns.declined(table, board) ? Number.MAX_VALUE : (clockLead(table, board) ?? 0);
  }

  /** On the clock, the first move found is played at once: making it brings the question back for the other seat. */
  private async consider(views: View[]): Promise<void> {
    const { table, moving, sitting } = this;
    for (const [index, view] of views.entries()) {
      const outlook = this.stillSitting(view) ?? (await this.search(view, views.length, views.length - index));
      if (table.boards[view.board].position.after(outlook.best.moves[0]).isCheckmate()) {
        // A mate ends the match, so nothing may be played beside it.
        moving.splice(0, Infinity, outlook);
        sitting.length = 0;
        return;
      }
      (this.sits(outlook) ? sitting : moving).push(outlook);
      if (table.clocks && moving.length > 0) return;
    }
    // Two seats that sit wait only for each other.
    const [better] = sitting.sort((a, b) => toCentipawns(b.best.score) - toCentipawns(a.best.score));
    if (sitting.length === 2 && !isMated(better.best.score)) moving.push(sitting.shift() as Outlook);
  }

  /** An old line will do to sit on, but not to play, as it might have to be if the other seat sits too. */
  private stillSitting(view: View): Outlook | undefined {
    const best = this.sitting.length === 0 ? this.memory.turns.stillDeclined(view.table, view.board) : undefined;
    return best && this.sits({ ...view, best }) ? { ...view, best } : undefined;
  }

  private async search(view: View, seats: number, seatsLeft: number): Promise<Outlook> {
    const { thinker } = this;
    const { table, board, other } = view;
    const isRace = !table.blind && table.clocks !== undefined && isOpponentStuck(table, board, other);
    const allowed = this.timeFor(board, isRace);
    const time = table.clocks ? allowed - (thinker.elapsed - this.charged) : (allowed - thinker.elapsed) / seatsLeft;
    const isForced = table.boards[board].position.countMoves() === 1;
    const limits = moveLimits(this.limits, 1 / seats, Math.max(time, allowed / 4), isForced);
    const best = await findMove(thinker, view, this.memory.conversation, limits);
    this.memory.turns.charge(table, board, thinker.elapsed - this.charged, thinker.job.isStopped);
    this.charged = thinker.elapsed;
    return { ...view, best };
  }

  private timeFor(board: BoardCode, isRace: boolean): number {
    const { table, limits } = this;
    const { conversation, turns } = this.memory;
    const pressure = { hurry: isRace || conversation.asksToHurry, declined: turns.declined(table, otherBoard(board)) };
    return turns.timeLeft(table, board, moveBudget(table, board, limits, pressure));
  }

  private sits(outlook: Outlook): boolean {
    const { table, board, best } = outlook;
    const { conversation } = this.memory;
    if (table.blind || sittingAllowance(table, board, this.thinker.elapsed) === 0) return false;
    if (conversation.asksToSit) return !isMating(best.score);
    if (conversation.asksToMove) return isMated(best.score) || feedsMate(outlook);
    return prefersSitting(outlook);
  }
}
