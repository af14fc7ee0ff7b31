// `tandem analyse` on two boards.
import { yieldToEvents } from '#platform';
import { BLACK, WHITE } from '../core/board.ts';
import { TandemError } from '../core/errors.ts';
import type { BughouseRules } from '../core/variant.ts';
import type { EngineCore } from '../engine/core.ts';
import { Job } from '../engine/job.ts';
import type { Roots } from '../engine/root.ts';
import { SEARCHES } from '../engine/searches.ts';
import type { Limits, PositionInput, TeamMove } from '../engine/types.ts';
import { readBpgn } from '../notation/bpgn-read.ts';
import { atLine } from '../notation/epd.ts';
import { type Color, colorName } from '../notation/letters.ts';
import { BOARD_CODES, BOARDS, boardLetter, isTwoBoardFen, parseBfen, teamOf } from '../notation/two-boards.ts';
import { lineText, scoreText } from './analyse-text.ts';

export interface MatchOptions extends Partial<BughouseRules> {
  team?: Color;
  ply?: number;
  json?: true;
}

export interface MatchProblem {
  /** Where in a file it is. */
  id?: string;
  input: PositionInput;
  clocks?: Limits;
}

const BPGN_MARK = /\[\s*WhiteA\s|(^|[\s\]}])\d+[AaBb]\./;
const POSITION_START = /^[\w~]+\//;
const TWO_BOARDS = /^[\w~]+\/[^";]*\|/;
const BLANK_OR_COMMENT = /^($|[#;%]|\/\/)/;

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());

/** A list of positions is never BPGN, even if an id or a comment in it reads as a move number. */
function isBpgnText(text: string): boolean {
  if (!BPGN_MARK.test(text)) return false;
  return !POSITION_START.test(linesOf(text).find((line) => !BLANK_OR_COMMENT.test(line)) ?? '');
}

export const holdsMatches = (text: string): boolean =>
  isBpgnText(text) || linesOf(text).some((line) => TWO_BOARDS.test(line));

/** FICS tools write the hands as a ninth rank, and no clock of theirs reads as the counters of a first move. */
const isBfen = (text: string): boolean =>
  isTwoBoardFen(text) &&
  text.split('|').every((half) => half.split('/').length === 9 && / [1-9][\d.]* [\d.]+\s*$/.test(half));

export function problemOf(text: string | undefined, moves: string[]): MatchProblem {
  if (text === undefined || !isBfen(text)) return { input: { fen: text, moves } };
  const { fen, times } = parseBfen(text);
  const [awtime, abtime, bwtime, bbtime] = times.flat();
  return { input: { fen, moves }, clocks: { awtime, abtime, bwtime, bbtime } };
}

/** Each match of a BPGN file, or each line of a list of positions. All are checked before any is searched. */
export async function problemsIn(
  core: EngineCore,
  text: string,
  moves: string[],
  options: MatchOptions,
): Promise<MatchProblem[]> {
  if (!isBpgnText(text)) {
    return linesOf(text).flatMap((line, index) =>
      BLANK_OR_COMMENT.test(line)
        ? []
        : atLine(index + 1, () => {
            const problem = problemOf(line, moves);
            core.readRoots(problem.input);
            return { id: `line ${index + 1}`, ...problem };
          }),
    );
  }
  const problems: MatchProblem[] = [];
  for await (const match of readBpgn(text, options)) {
    if (match.error) throw match.error;
    const id = `match ${problems.length + 1}`;
    const { startFen: fen, rules, dropRestriction } = match;
    const { ply = match.moves.length } = options;
    if (ply > match.moves.length)
      throw new TandemError('invalid-option', `--ply is ${ply}, but ${id} has ${match.moves.length}`);
    const played = match.moves.slice(0, ply).map(({ board, uci }) => `${BOARDS.indexOf(board) + 1}${uci}`);
    const input = { fen, rules, dropRestriction, moves: [...played, ...moves] };
    core.readRoots(input);
    problems.push({ id, input });
  }
  return problems;
}

/** White's team, unless neither of its players is on turn. */
function teamToAdvise(roots: Roots): Color {
  return colorName(BOARD_CODES.some((board) => teamOf(board, roots[board].position.turn) === WHITE) ? WHITE : BLACK);
}

function decisionRows(roots: Roots, team: Color, decision: TeamMove): string[] {
  const rows = BOARD_CODES.map((board) => {
    const { position } = roots[board];
    const { score, san } = decision.lines[BOARDS[board]];
    let action = decision[BOARDS[board]]?.san ?? (position.countMoves() ? 'sits' : 'waits');
    if (colorName(teamOf(board, position.turn)) !== team) action = 'not on turn';
    if (position.isCheckmate()) action = 'checkmate';
    return `  ${boardLetter(board)}: ${action.padEnd(12)}${scoreText(score).padStart(7)}  ${lineText(roots[board], san)}`.trimEnd();
  });
  const chance = `${Math.round(100 * decision.winChance)}% for White on A`;
  return [`The ${team} team, at depth ${decision.depth}: ${scoreText(decision.score)}, ${chance}`, ...rows];
}

export async function analyseMatches(
  core: EngineCore,
  problems: MatchProblem[],
  limits: Limits,
  options: MatchOptions,
): Promise<void> {
  let job: Job | undefined;
  process.once('SIGINT', () => job?.stop());
  for (const { id, input, clocks } of problems) {
    const team = options.team ?? teamToAdvise(core.readRoots(input));
    await core.configure({ team });
    core.newGame();
    const roots = core.readRoots(input);
    // With no other limit, clocks would end an analysis that was asked to go on.
    job = new Job(Object.values(limits).some(Boolean) ? { ...limits, ...clocks } : limits);
    if (id && !options.json) console.log(id);
    await SEARCHES.team(core, input, job, (decision) => {
      console.log(
        options.json ? JSON.stringify({ id, team, ...decision }) : decisionRows(roots, team, decision).join('\n'),
      );
    });
    await yieldToEvents();
    if (job.isStopped) break;
  }
}
