// The generator hands its moves to a sink. A sink is only a cursor, passed and returned by value,
// so it stays in a register, and the generator is compiled once for each kind of sink.
import { Bitboard, count, first, withoutFirst } from '../core/bitboard';
import { encodeMove, encodePromotion, Move, MoveKind, NORMAL } from '../core/move';
import { KNIGHT, QUEEN } from '../core/piece';
import { Square } from '../core/square';

/** Writes each move as 32 bits, which leaves the upper half to whoever sorts them. */
@unmanaged
export class MoveWriter {
  @inline
  add(move: Move): MoveWriter {
    store<i32>(changetype<usize>(this), move);
    return changetype<MoveWriter>(changetype<usize>(this) + 4);
  }

  @inline
  addAll(kind: MoveKind, from: Square, targets: Bitboard): MoveWriter {
    let writer: MoveWriter = this;
    const stem = encodeMove(kind, from, 0);
    for (let rest = targets; rest; rest = withoutFirst(rest)) writer = writer.add(stem | first(rest));
    return writer;
  }

  /** Each pawn reaches its target by adding `step` to its square. */
  @inline
  addPawnMoves(step: i32, targets: Bitboard): MoveWriter {
    let writer: MoveWriter = this;
    for (let rest = targets; rest; rest = withoutFirst(rest)) {
      writer = writer.add(encodeMove(NORMAL, first(rest) - step, first(rest)));
    }
    return writer;
  }

  addPromotions(step: i32, targets: Bitboard): MoveWriter {
    let writer: MoveWriter = this;
    for (let rest = targets; rest; rest = withoutFirst(rest)) {
      const to = first(rest);
      for (let role = QUEEN; role >= KNIGHT; role--) writer = writer.add(encodePromotion(role, to - step, to));
    }
    return writer;
  }
}

/** Only counts: the cursor is the total. */
@unmanaged
export class MoveCounter {
  @inline
  get total(): i32 {
    return changetype<i32>(this);
  }

  @inline
  add(_move: Move): MoveCounter {
    return changetype<MoveCounter>(this.total + 1);
  }

  @inline
  addAll(_kind: MoveKind, _from: Square, targets: Bitboard): MoveCounter {
    return changetype<MoveCounter>(this.total + count(targets));
  }

  @inline
  addPawnMoves(_step: i32, targets: Bitboard): MoveCounter {
    return changetype<MoveCounter>(this.total + count(targets));
  }

  @inline
  addPromotions(_step: i32, targets: Bitboard): MoveCounter {
    return changetype<MoveCounter>(this.total + 4 * count(targets));
  }
}
