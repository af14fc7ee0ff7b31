// What the engine has been asked by a partner, and what it has told one.
import { BLACK, colorOf, makePiece, opposite, type RoleCode, roleOf } from '../../core/board.ts';
import { makeTalk, parseTalk, type Talk } from '../../game/talk.ts';
import { parseRoleName, type Role, roleName } from '../../notation/letters.ts';
import { type BoardCode, otherBoard } from '../../notation/two-boards.ts';
import { refuseValue } from '../values.ts';
import type { Appraisal } from './appraisal.ts';
import { clockLead, colorAt, isOurTurn, type Table } from './table.ts';
import { fromUnits, isMated, isMating } from './thinker.ts';

/** Enough to give up a good deal for a request, and less than a mate is worth. */
const REQUEST_WORTH = fromUnits(1350);
/** A request about a piece or the pace lapses after the partner has made this many moves. */
const REQUEST_MOVES = 4;

interface Request {
  talk: Talk;
  /** When the engine first weighed it: the partner's move number, how many of the piece it held, and the engine's next move. */
  since?: { move: number; held: number; ownMove: number };
}

const roleIn = ({ piece }: { piece: Role }): RoleCode => parseRoleName(piece) as RoleCode;

/** An answer may be dropped, so only the board can tell that the engine has moved. */
function nextMoveNumber(table: Table, board: BoardCode): number {
  const { fullmoves, turn } = table.boards[board].position;
  return fullmoves + Number(turn === BLACK && !isOurTurn(table, board));
}

export function readTalk(text: string): Talk {
  const vocabulary = 'need, no or move and a piece, or one of sit, go, fast, sitting, mating, mated';
  return parseTalk(text) ?? refuseValue("A partner's message", vocabulary, text);
}

export class Conversation {
  private requests: Request[] = [];
  private said: string[] = [];

  hear(talk: Talk): void {
    const isOverruled = ({ talk: earlier }: Request): boolean => {
      if (talk.kind === 'go') return earlier.kind === 'sit' || earlier.kind === 'no';
      if (talk.kind === 'fast' && earlier.kind === 'sit') return true;
      return talk.kind === 'move'
        ? earlier.kind === 'move' || earlier.kind === 'sit'
        : makeTalk(earlier) === makeTalk(talk);
    };
    this.requests = [...this.requests.filter((request) => !isOverruled(request)), { talk }];
  }

  /** Drops the requests that have been met or have lapsed. `board` is the engine's. */
  update(table: Table, board: BoardCode): void {
    const { position } = table.boards[otherBoard(board)];
    const ownMove = nextMoveNumber(table, board);
    this.requests = this.requests.filter((request) => {
      const { talk } = request;
      const held =
        talk.kind === 'need' ? position.inHand(makePiece(colorAt(table, otherBoard(board)), roleIn(talk))) : 0;
      request.since ??= { move: position.fullmoves, held, ownMove };
      if ((talk.kind === 'move' || talk.kind === 'go') && ownMove !== request.since.ownMove) return false;
      const lasts = talk.kind === 'sit' || position.fullmoves < request.since.move + REQUEST_MOVES;
      return lasts && held <= request.since.held;
    });
  }

  private has(...kinds: Talk['kind'][]): boolean {
    return this.requests.some(({ talk }) => kinds.includes(talk.kind));
  }

  get asksToSit(): boolean {
    return this.has('sit');
  }

  get asksToMove(): boolean {
    return !this.asksToSit && this.has('go', 'fast', 'move');
  }

  /** A partner who is being mated, or whose opponent sits, needs things to happen here. */
  get asksToHurry(): boolean {
    return this.has('fast', 'mated', 'sitting');
  }

  get roleToMove(): RoleCode | undefined {
    for (const { talk } of this.requests) if (talk.kind === 'move') return roleIn(talk);
    return undefined;
  }

  /** `values`, raised for the pieces that the partner wants or fears. */
  weigh(values: readonly number[], table: Table, board: BoardCode): number[] {
    const weighed = [...values];
    const us = colorAt(table, board);
    for (const { talk } of this.requests) {
      if (talk.kind !== 'need' && talk.kind !== 'no') continue;
      const piece = makePiece(talk.kind === 'need' ? opposite(us) : us, roleIn(talk));
      weighed[piece] = Math.max(weighed[piece], REQUEST_WORTH);
    }
    return weighed;
  }

  /** What is worth saying about the engine's own board, and has not been said already. */
  speak(table: Table, board: BoardCode, own: Appraisal): Talk[] {
    const remarks = remarksOn(table, board, own);
    const texts = remarks.map(makeTalk);
    const isWarning = (text: string): boolean => text === 'sit' || text.startsWith('no ');
    const isAllClear = this.said.some(isWarning) && !texts.some(isWarning);
    const news = remarks.filter((_, index) => !this.said.includes(texts[index]));
    this.said = texts;
    return isAllClear ? [...news, { kind: 'go' }] : news;
  }
}

function remarksOn(table: Table, board: BoardCode, { line, lethal }: Appraisal): Talk[] {
  const us = colorAt(table, board);
  const [isWinning, isLosing] = isOurTurn(table, board) ? [isMating, isMated] : [isMated, isMating];
  if (isLosing(line.score)) return [{ kind: 'mated' }, { kind: 'fast' }];
  if (isWinning(line.score)) {
    // The opponent can only sit, and it is the partner who must outlast it.
    const partnerLeads = (clockLead(table, otherBoard(board)) ?? 0) >= 0;
    return isOurTurn(table, board)
      ? [{ kind: 'mating' }]
      : [{ kind: 'mating' }, { kind: partnerLeads ? 'sit' : 'fast' }];
  }
  return lethal.map(
    (piece) => ({ kind: colorOf(piece) === us ? 'need' : 'no', piece: roleName(roleOf(piece)) }) as Talk,
  );
}
