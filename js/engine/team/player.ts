// The team's mind. Each board is searched alone, with every capture priced by what the piece would do on the other.
import type { MoveCode } from '../../core/move.ts';
import type { Talk } from '../../game/talk.ts';
import { BOARD_CODES, type BoardCode, otherBoard } from '../../notation/two-boards.ts';
import type { Score, SearchLine } from '../../wasm/search-types.ts';
import { withEnd } from '../limits.ts';
import type { Limits } from '../types.ts';
import { type Appraisal, Appraiser } from './appraisal.ts';
import { Conversation } from './conversation.ts';
import { IDLE_TIME, moveLimits, probeNodes } from './effort.ts';
import { moveBudget } from './pace.ts';
import { findMove, type View } from './seat.ts';
import { feedsMate, isOpponentStuck, type Outlook, prefersSitting, sittingAllowance } from './sitting.ts';
import { canMove, clockLead, isOurTurn, type Table } from './table.ts';
import { isMated, isMating, type Thinker, toCentipawns } from './thinker.ts';
import { Turns } from './turns.ts';

export interface Decision {
  /** By board. Undefined is a pass. */
  moves: (MoveCode | undefined)[];
  /** By board: the best line, scored for the side to move there. */
  lines: SearchLine[];
  /** For the team. */
  score: Score;
  /** After how many milliseconds a seat that sits wants to be asked again. */
  wake?: number;
  says: Talk[];
  nodes: number;
  time: number;
  hashfull: number;
}

/** An analysis starts with this many nodes, and takes three times as many each round. */
const FIRST_ROUND_NODES = 20_000;
const ROUNDS = 20;

/** A mate on just one board is the team's score. Otherwise the boards add up. */
function teamScore(table: Table, lines: SearchLine[]): Score {
  const signs = BOARD_CODES.map((board) => (isOurTurn(table, board) ? 1 : -1));
  const mates = lines.flatMap(({ score }, board) =>
    'mate' in score ? [{ mate: signs[board] * score.mate || 0 }] : [],
  );
  if (mates.length === 1 && mates[0].mate !== 0) return mates[0];
  return { cp: lines.reduce((sum, { score }, board) => sum + signs[board] * toCentipawns(score), 0) };
}

export class TeamPlayer {
  readonly conversation = new Conversation();
  private readonly appraiser = new Appraiser();
  private readonly turns = new Turns();

  /** `onProgress` hears each decision: one, or ever better ones in an analysis. */
  async play(thinker: Thinker, table: Table, onProgress?: (decision: Decision) => void): Promise<Decision> {
    const { job } = thinker;
    const roundLimits = (round: number): Limits =>
      job.isOpenEnded ? { nodes: FIRST_ROUND_NODES * 3 ** round } : withEnd(job.limits);
    let decision = await this.decide(thinker, table, roundLimits(0));
    onProgress?.(decision);
    for (let round = 1; job.isOpenEnded && round < ROUNDS && !job.isStopped && !('mate' in decision.score); round++) {
      const deeper = await this.decide(thinker, table, roundLimits(round));
      if (job.isStopped) break;
      decision = { ...deeper, says: [...decision.says, ...deeper.says] };
      onProgress?.(decision);
    }
    return decision;
  }

  private async decide(thinker: Thinker, table: Table, limits: Limits): Promise<Decision> {
    const [seat, secondSeat] = table.seats;
    const hasPartner = secondSeat === undefined;
    if (hasPartner) this.conversation.update(table, seat);

    const movers = table.seats.filter((board) => canMove(table, board));
    const thinking = movers.find((board) => !this.turns.declined(table, board)) ?? movers.at(0);
    const idleTime = table.clocks ? IDLE_TIME : (limits.movetime ?? Infinity);
    const time = thinking === undefined ? idleTime : this.timeFor(table, thinking, limits, false);
    const nodes = probeNodes(limits, time / (table.clocks ? 1 : 2), thinker.skill);
    const appraisals: Appraisal[] = [];
    for (const board of BOARD_CODES) appraisals.push(await this.appraiser.appraise(thinker, table, board, nodes));

    const views = this.mostPressedFirst(movers.map((board) => this.viewFrom(table, board, appraisals)));
    const { moving, sitting } = await this.consider(thinker, views, limits);
    const bestAt = (outlooks: Outlook[], board: BoardCode): SearchLine | undefined =>
      outlooks.find((outlook) => outlook.board === board)?.best;
    const lines = BOARD_CODES.map((board) => bestAt([...moving, ...sitting], board) ?? appraisals[board].line);
    const wake = Math.min(...sitting.map(({ board }) => sittingAllowance(table, board)));
    if (!thinker.job.isStopped) {
      for (const outlook of sitting) this.turns.sit(outlook);
      for (const { board } of moving) this.endTurn(board);
    }
    return {
      moves: BOARD_CODES.map((board) => bestAt(moving, board)?.moves[0]),
      lines,
      score: teamScore(table, lines),
      wake: Number.isFinite(wake) ? wake : undefined,
      says: hasPartner && !thinker.job.isStopped ? this.conversation.speak(table, seat, appraisals[seat]) : [],
      nodes: thinker.nodes,
      time: thinker.elapsed,
      hashfull: thinker.hashfull,
    };
  }

  private viewFrom(table: Table, board: BoardCode, appraisals: Appraisal[]): View {
    const isPartnerSitting = this.turns.declined(table, otherBoard(board)) !== undefined;
    return { table, board, own: appraisals[board], other: appraisals[otherBoard(board)], isPartnerSitting };
  }

  private mostPressedFirst(views: View[]): View[] {
    const ease = ({ table, board, own }: View): number => {
      if (table.mustMove === board) return -Infinity;
      if (!table.blind && isMating(own.line.score)) return -Number.MAX_VALUE;
      return this.turns.declined(table, board) ? Number.MAX_VALUE : (clockLead(table, board) ?? 0);
    };
    return views.sort((a, b) => ease(a) - ease(b));
  }

  /** On the clock, the first move found is played at once: making it brings the question back for the other seat. */
  private async consider(
    thinker: Thinker,
    views: View[],
    limits: Limits,
  ): Promise<Record<'moving' | 'sitting', Outlook[]>> {
    const moving: Outlook[] = [];
    const sitting: Outlook[] = [];
    let charged = 0;
    for (const [index, view] of views.entries()) {
      const { table, board, other } = view;
      const declined = this.turns.stillDeclined(table, board);
      if (declined && this.sits({ ...view, best: declined })) {
        sitting.push({ ...view, best: declined });
        continue;
      }
      const isRace = !table.blind && table.clocks !== undefined && isOpponentStuck(table, board, other);
      const allowed = this.timeFor(table, board, limits, isRace);
      const time = table.clocks
        ? allowed - (thinker.elapsed - charged)
        : (allowed - thinker.elapsed) / (views.length - index);
      const isForced = table.boards[board].position.countMoves() === 1;
      const searchLimits = moveLimits(limits, 1 / views.length, Math.max(time, allowed / 4), isForced);
      const outlook = { ...view, best: await findMove(thinker, view, this.conversation, searchLimits) };
      this.turns.charge(table, board, thinker.elapsed - charged, thinker.job.isStopped);
      charged = thinker.elapsed;
      // A mate ends the match, so nothing may be played beside it.
      if (table.boards[board].position.after(outlook.best.moves[0]).isCheckmate())
        return { moving: [outlook], sitting: [] };
      (this.sits(outlook) ? sitting : moving).push(outlook);
      if (table.clocks && moving.length > 0) break;
    }
    // Two seats that sit wait only for each other.
    const [better] = sitting.sort((a, b) => toCentipawns(b.best.score) - toCentipawns(a.best.score));
    if (sitting.length === 2 && !isMated(better.best.score)) moving.push(sitting.shift() as Outlook);
    return { moving, sitting };
  }

  private timeFor(table: Table, board: BoardCode, limits: Limits, isRace: boolean): number {
    const hurry = isRace || this.conversation.asksToHurry;
    const declined = this.turns.declined(table, otherBoard(board));
    return this.turns.timeLeft(table, board, moveBudget(table, board, limits, { hurry, declined }));
  }

  private sits(outlook: Outlook): boolean {
    const { table, board, best } = outlook;
    if (table.blind || sittingAllowance(table, board) === 0) return false;
    if (this.conversation.asksToSit) return !isMating(best.score);
    if (this.conversation.asksToMove) return isMated(best.score) || feedsMate(outlook);
    return prefersSitting(outlook);
  }

  private endTurn(board: BoardCode): void {
    this.turns.end(board);
    this.conversation.moved();
  }
}
