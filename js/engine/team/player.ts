// The team's mind. Each board is searched alone, with every capture priced by what the piece would do on the other.
import type { MoveCode } from '../../core/move.ts';
import type { Talk } from '../../game/talk.ts';
import { BOARD_CODES, type BoardCode } from '../../notation/two-boards.ts';
import type { Score, SearchLine } from '../../wasm/search-types.ts';
import { withEnd } from '../limits.ts';
import type { Limits } from '../types.ts';
import { Appraiser } from './appraisal.ts';
import { Conversation } from './conversation.ts';
import { Deliberation } from './deliberation.ts';
import type { Outlook } from './sitting.ts';
import { isOurTurn, type Table } from './table.ts';
import { type Thinker, toCentipawns } from './thinker.ts';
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

    // An analysis is no part of the match, and must neither use up a turn's time nor rest on its thought.
    const { conversation, appraiser } = this;
    const turns = thinker.job.isAnalysis ? new Turns() : this.turns;
    const deliberation = new Deliberation(thinker, table, limits, { conversation, appraiser, turns });
    await deliberation.run();
    const { appraisals, moving, sitting, wake } = deliberation;
    const bestAt = (outlooks: Outlook[], board: BoardCode): SearchLine | undefined =>
      outlooks.find((outlook) => outlook.board === board)?.best;
    const lines = BOARD_CODES.map((board) => bestAt([...moving, ...sitting], board) ?? appraisals[board].line);
    return {
      moves: BOARD_CODES.map((board) => bestAt(moving, board)?.moves[0]),
      lines,
      score: teamScore(table, lines),
      wake,
      says: hasPartner && !thinker.job.isStopped ? conversation.speak(table, seat, appraisals[seat]) : [],
      nodes: thinker.nodes,
      time: thinker.elapsed,
      hashfull: thinker.hashfull,
    };
  }
}
