// Comments, and the `[%clk]` and `[%eval]` commands inside them.
import type { PgnEvaluation, PgnMove } from './pgn-types.ts';

const ZERO = 48;
const COMMAND =
  /\[%(?:clk\s+(?:(\d{1,5}):)?(\d{1,5}):(\d\d?)(\.\d+)?|eval\s+(#)?([-+–−]?\d{1,6}(?:\.\d+)?)(?:,(\d{1,4}))?)\s*\]\s*/g;

/** Keeps the line breaks, but not the spaces and blank lines around them. */
export function tidyComment(text: string): string {
  if (!text.includes('\n')) return text.trim();
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).join('\n');
}

/** `Number` is slow on a leading zero, which most clocks have. */
function valueOfDigits(digits: string): number {
  let value = 0;
  for (let index = 0; index < digits.length; index++) value = value * 10 + digits.charCodeAt(index) - ZERO;
  return value;
}

function readCommand(move: PgnMove, [, hours = '', minutes, seconds, fraction, mate, score, depth]: string[]): void {
  if (score === undefined) {
    const whole = valueOfDigits(hours) * 3600 + valueOfDigits(minutes) * 60 + valueOfDigits(seconds);
    move.clock = whole * 1000 + (fraction ? Math.round(Number(fraction) * 1000) : 0);
    return;
  }
  const value = Number(score.replace(/[–−]/, '-'));
  move.eval = mate ? { mate: Math.trunc(value) || 0 } : { cp: Math.round(value * 100) || 0 };
  if (depth !== undefined) move.eval.depth = Number(depth);
}

/** Gives `move` the clock and evaluation in a comment, and the rest as text. Other commands stay in the text. */
export function annotate(move: PgnMove, comment: string): void {
  let text = '';
  let end = 0;
  while (end < comment.length) {
    COMMAND.lastIndex = end;
    const command = COMMAND.exec(comment);
    if (!command) break;
    readCommand(move, command);
    text += comment.slice(end, command.index);
    end = COMMAND.lastIndex;
  }
  text = tidyComment(text + comment.slice(end));
  if (!text) return;
  move.comments ??= [];
  move.comments.push(text);
}

function makeClock(milliseconds: number): string {
  const total = Math.max(0, Math.round(milliseconds));
  const minutes = String(Math.floor(total / 60_000) % 60).padStart(2, '0');
  const seconds = (total % 60_000) / 1000;
  return `[%clk ${Math.floor(total / 3_600_000)}:${minutes}:${seconds < 10 ? '0' : ''}${seconds}]`;
}

function makeEvaluation(evaluation: PgnEvaluation): string {
  const score = 'mate' in evaluation ? `#${evaluation.mate}` : (evaluation.cp / 100).toFixed(2);
  return `[%eval ${score}${evaluation.depth === undefined ? '' : `,${evaluation.depth}`}]`;
}

/** The comments after a move, with its commands at the start of the first. */
export function commentsAfter({ comments = [], clock, eval: evaluation }: PgnMove): string[] {
  if (clock === undefined && evaluation === undefined) return comments;
  const commands = [evaluation && makeEvaluation(evaluation), clock !== undefined && makeClock(clock)];
  return [[...commands, comments[0]].filter(Boolean).join(' '), ...comments.slice(1)];
}
