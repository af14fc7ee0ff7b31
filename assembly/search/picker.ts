// Hands out moves in the order most likely to cause a cutoff, generating and scoring them only when it must.
import { contains, first, withoutFirst } from '../core/bitboard';
import { DROP, encodeMove, isDrop, isPromotion, Move, NO_MOVE, originOf, promotedRole, targetOf } from '../core/move';
import { makePiece, PAWN, QUEEN, Role, roleOf } from '../core/piece';
import { Table } from '../core/table';
import { DROPPED, dropTargets, listMoves, NOISY, QUIET } from '../rules/generate';
import { isLegal } from '../rules/legality';
import { checkingSquares } from '../rules/threats';
import { exchangeWins, isNoisy, materialGain } from './exchange';
import { Frame } from './frame';
import { captureScore, pieceSquare, quietScore } from './history';
import { CHECK_ORDER_BONUS, roleValue, THREAT_ORDER_WEIGHT, tuned } from './parameters';
import { clamp } from './score';

/** Which quiet moves are still wanted. */
export enum Quiets {
  None,
  CheckingDrops,
  Checks,
  All,
}

enum Stage {
  HashMove,
  ListNoisy,
  GoodNoisy,
  Killer,
  ListQuiet,
  Quiet,
  BadNoisy,
}

/** Scores sit in the upper half of a move's word, so the greatest word is the best move and no two are equal. */
function scored(move: Move, score: i32): i32 {
  return (clamp(score, -32_000, 32_000) << 16) | move;
}

/** What history needs time to learn: flee an attack, keep out of one, and check. */
function tacticalBonus(frame: Frame, move: Move, role: Role): i32 {
  const flees = i32(contains(frame.threats, originOf(move))) & i32(!isDrop(move));
  const dares = i32(contains(frame.threats, targetOf(move)));
  const checks = contains(frame.checkingSquares[role], targetOf(move));
  if (checks) return tuned(CHECK_ORDER_BONUS) >> dares;
  return (flees - dares) * roleValue(role) * tuned(THREAT_ORDER_WEIGHT);
}

/** Cuts the frame's list down to the checks whose words are below `limit`, and returns how many are left. */
function keepChecks(frame: Frame, length: i32, limit: i32): i32 {
  let kept = 0;
  for (let index = 0; index < length; index++) {
    const word = frame.moves[index];
    frame.moves[kept] = word;
    kept += i32(frame.givesCheck(word & 0xffff)) & i32(word < limit);
  }
  return kept;
}

@unmanaged
export class Picker {
  frame: Frame;
  stage: Stage;
  quiets: Quiets;
  hashMove: Move;
  killer: Move;
  length: i32;
  remaining: i32;
  lastPicked: i32;
  badCount: i32;
  badPicked: i32;

  /** Picking all quiet moves needs `frame.survey()` first. */
  @inline
  static start(frame: Frame, hashMove: Move, quiets: Quiets): Picker {
    const picker = changetype<Picker>(frame.pickerAddress);
    picker.frame = frame;
    picker.stage = Stage.HashMove;
    picker.quiets = quiets;
    picker.hashMove = hashMove;
    picker.killer = NO_MOVE;
    picker.badCount = 0;
    picker.badPicked = 0;
    return picker;
  }

  /** Whether the moves now coming are captures that lose material. */
  @inline
  get isAtBadNoisy(): bool {
    return this.stage === Stage.BadNoisy;
  }

  /** Gives up on the quiet moves that do not check. */
  skipToChecks(): void {
    if (this.quiets !== Quiets.All) return;
    this.quiets = Quiets.Checks;
    if (this.stage === Stage.Quiet) this.beginList(keepChecks(this.frame, this.length, this.lastPicked));
  }

  /** NO_MOVE when there are no more. */
  next(): Move {
    const frame = this.frame;
    const position = frame.position;
    if (this.stage === Stage.HashMove) {
      this.stage = Stage.ListNoisy;
      if (this.hashMove !== NO_MOVE && isLegal(position, this.hashMove)) return this.hashMove;
    }
    if (this.stage === Stage.ListNoisy) {
      this.stage = Stage.GoodNoisy;
      this.listNoisy();
    }
    if (this.stage === Stage.GoodNoisy) {
      for (let move = this.pick(); move !== NO_MOVE; move = this.pick()) {
        if (exchangeWins(position, move, -captureScore(frame, move) / 64)) return move;
        frame.postponed[this.badCount++] = u16(move);
      }
      this.stage = Stage.Killer;
    }
    if (this.stage === Stage.Killer) {
      this.stage = Stage.ListQuiet;
      const killer = frame.killer;
      if (
        this.quiets === Quiets.All &&
        killer !== this.hashMove &&
        !isNoisy(position, killer) &&
        isLegal(position, killer)
      ) {
        this.killer = killer;
        return killer;
      }
    }
    if (this.stage === Stage.ListQuiet) {
      this.stage = Stage.Quiet;
      if (this.quiets >= Quiets.Checks) this.listQuiet();
      if (this.quiets === Quiets.CheckingDrops) this.listCheckingDrops();
    }
    if (this.stage === Stage.Quiet) {
      const move = this.quiets === Quiets.None ? NO_MOVE : this.pick();
      if (move !== NO_MOVE) return move;
      this.stage = Stage.BadNoisy;
    }
    return this.badPicked < this.badCount ? i32(frame.postponed[this.badPicked++]) : NO_MOVE;
  }

  private listNoisy(): void {
    const frame = this.frame;
    const moves = frame.moves;
    const length = listMoves(frame.position, NOISY, moves);
    for (let index = 0; index < length; index++) {
      const move = moves[index];
      const isUnderpromotion = isPromotion(move) && promotedRole(move) !== QUEEN;
      const gain = isUnderpromotion ? 0 : materialGain(frame.position, move);
      moves[index] = scored(move, 12 * gain + captureScore(frame, move));
    }
    this.beginList(length);
  }

  private listQuiet(): void {
    const frame = this.frame;
    const position = frame.position;
    const moves = frame.moves;
    let length = listMoves(position, QUIET | DROPPED, moves);
    if (this.quiets === Quiets.Checks) length = keepChecks(frame, length, i32.MAX_VALUE);
    for (let index = 0; index < length; index++) {
      const move = moves[index];
      const piece = position.mover(move);
      moves[index] = scored(move, quietScore(frame, move, piece) + tacticalBonus(frame, move, roleOf(piece)));
    }
    this.beginList(length);
  }

  private listCheckingDrops(): void {
    const frame = this.frame;
    const position = frame.position;
    let length = 0;
    for (let role = PAWN; role <= QUEEN; role++) {
      const piece = makePiece(position.turn, role);
      if (!position.inHand(piece)) continue;
      for (let rest = dropTargets(position, role) & checkingSquares(position, role); rest; rest = withoutFirst(rest)) {
        const to = first(rest);
        frame.moves[length++] = scored(encodeMove(DROP, role, to), frame.replies[pieceSquare(piece, to)]);
      }
    }
    this.beginList(length);
  }

  private beginList(length: i32): void {
    this.length = length;
    this.remaining = length;
    this.lastPicked = i32.MAX_VALUE;
    // Repeating a move fills the last vector without adding a choice.
    v128.store(changetype<usize>(this.frame.moves.from(length)), i32x4.splat(this.frame.moves[0]));
  }

  /** The best of the list that has not been handed out yet. */
  private pick(): Move {
    while (this.remaining > 0) {
      this.remaining--;
      this.lastPicked = greatestBelow(this.frame.moves, this.length, this.lastPicked);
      const move = this.lastPicked & 0xffff;
      if (move !== this.hashMove && move !== this.killer) return move;
    }
    return NO_MOVE;
  }
}

/** Subtracting `limit` wraps the words below it to the top of the unsigned range, so nothing needs sorting or removing. */
function greatestBelow(words: Table<i32>, length: i32, limit: i32): i32 {
  const limits = i32x4.splat(limit);
  let best = i32x4.splat(0);
  for (let index = 0; index < length; index += 4) {
    best = i32x4.max_u(best, i32x4.sub(v128.load(changetype<usize>(words.from(index))), limits));
  }
  best = i32x4.max_u(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  best = i32x4.max_u(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
  return i32x4.extract_lane(best, 0) + limit;
}
