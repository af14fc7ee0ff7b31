// When captured pieces leave for another board, each is worth what it will do there.
import { GOLDEN_RATIO, Key } from '../core/keys';
import { Piece } from '../core/piece';
import { RuleFlags } from '../rules/flags';
import { Frame } from './frame';
import { tradeValues } from './thread';

let isTrading: bool = false;
/** Scores found under other rules or values must not be believed, so both are part of the hash table's key. */
let salt: Key = 0;

export function clearTradeValues(rules: RuleFlags): void {
  isTrading = false;
  salt = GOLDEN_RATIO * rules;
}

/** What capturing `piece` gains the capturer, beyond its absence from this board. Set every piece code, or none. */
export function setTradeValue(piece: Piece, value: i32): void {
  tradeValues()[piece] = value;
  isTrading = true;
  salt = (salt + u64(value) + 1) * GOLDEN_RATIO;
}

/** The key under which the hash table knows this frame. */
export function tableKey(frame: Frame): Key {
  return frame.position.key + salt + GOLDEN_RATIO * frame.traded;
}

/** Brings the balance of the captures since the root up to date, for a frame that has just been entered. */
export function noteTrade(frame: Frame): void {
  if (isTrading) frame.traded = -frame.parent.traded - tradeValues()[frame.position.booty];
}
