import { existsSync } from 'node:fs';
import { yieldToEvents } from '#platform';
import { TandemError } from '../core/errors.ts';
import type { AnyVariant } from '../core/variant.ts';
import { describeProgress } from '../engine/analysis.ts';
import { EngineCore } from '../engine/core.ts';
import { Job } from '../engine/job.ts';
import { isBounded } from '../engine/limits.ts';
import type { Root } from '../engine/root.ts';
import type { Limits } from '../engine/types.ts';
import { atLine, parseEpd } from '../notation/epd.ts';
import { isTwoBoardFen } from '../notation/two-boards.ts';
import { readExpectation } from './analyse-expectation.ts';
import { analyseMatches, holdsMatches, type MatchOptions, problemOf, problemsIn } from './analyse-match.ts';
import { analysisRows, conclusion, HEADING, scoreText } from './analyse-text.ts';
import { readText } from './input.ts';

const POSITION_MS = 5000;
const SUITE_MS = 1000;

export interface AnalyseOptions extends Pick<Limits, 'movetime' | 'depth' | 'nodes' | 'infinite'>, MatchOptions {
  variant: AnyVariant;
  moves?: string;
  multipv?: number;
  hash?: number;
  threads?: number;
  network?: string;
}

/** An analysis with nothing left to find ends by itself, so `infinite` only takes away the default time. */
function limitsOf({ movetime, depth, nodes, infinite }: AnalyseOptions, defaultTime: number): Limits {
  const limits = { movetime, depth, nodes };
  return infinite || isBounded(limits) ? limits : { movetime: defaultTime };
}

async function analysePosition(core: EngineCore, root: Root, options: AnalyseOptions): Promise<void> {
  const job = new Job(limitsOf(options, POSITION_MS));
  if (!options.json && root.position.countMoves() > 0) console.log(HEADING);
  process.once('SIGINT', () => job.stop());
  const result = await core.search(root, job, (progress) => {
    const analysis = describeProgress(root, progress);
    for (const line of options.json ? [JSON.stringify(analysis)] : analysisRows(root, analysis)) console.log(line);
  });
  if (!options.json) console.log(conclusion(root, describeProgress(root, result)));
}

async function analyseSuite(core: EngineCore, text: string, options: AnalyseOptions): Promise<void> {
  // A fault on the last line should not come to light only after the others have been searched.
  const problems = parseEpd(text).map((record) =>
    atLine(record.line, () => {
      const root = core.readRoot({ fen: record.fen, moves: movesOf(options) });
      const id = record.operations.get('id')?.join(' ') ?? `line ${record.line}`;
      return { id, fen: record.fen, root, expected: readExpectation(root, record) };
    }),
  );
  if (problems.length === 0) throw new TandemError('invalid-epd', 'There are no positions in the file');

  const tally = { solved: 0, scored: 0 };
  let job: Job | undefined;
  process.once('SIGINT', () => job?.stop());
  for (const { id, fen, root, expected } of problems) {
    core.newGame();
    job = new Job({ ...limitsOf(options, SUITE_MS), mate: expected?.mate });
    const result = await core.search(root, job);
    const analysis = describeProgress(root, result);
    const solved = expected?.isMetBy(result.lines[0]);
    if (expected) tally.scored++;
    if (solved) tally.solved++;

    const verdict = expected ? `  ${solved ? 'solved' : `MISSED (${expected.text})`}` : '';
    const found = `${(analysis.san ?? '(none)').padEnd(7)}${scoreText(analysis.score).padStart(7)}`;
    if (options.json) console.log(JSON.stringify({ id, fen, solved, ...analysis }));
    else console.log(`${id.padEnd(10)}  ${found}  depth ${String(analysis.depth).padEnd(3)}${verdict}`.trimEnd());
    // A very short search never pauses, so Ctrl-C would go unheard.
    await yieldToEvents();
    if (job.isStopped) break;
  }
  if (tally.scored > 0) (options.json ? console.error : console.log)(`Solved ${tally.solved} of ${tally.scored}`);
}

/** Move numbers are passed over, so that a line can be pasted as it is printed. */
const movesOf = ({ moves = '' }: AnalyseOptions): string[] => moves.replace(/\b\d+\.+/g, ' ').match(/[^\s,]+/g) ?? [];

/** Even a faulty FEN begins with ranks, and should be refused as a FEN, not as a missing file. */
const isFen = (text: string): boolean =>
  /^\s*([1-8pnbrqk~]+\/){2}|^([^/]*\/){6}\S*\s[wb]\s/i.test(text) && !existsSync(text);

export async function runAnalyse(subject: string, options: AnalyseOptions): Promise<void> {
  const fen = subject === '' || subject === 'startpos' ? undefined : subject;
  const text = fen === undefined || isFen(fen) ? undefined : await readText(fen);
  const moves = movesOf(options);
  const namesTwoBoards = fen === undefined ? options.variant === 'bughouse' : isTwoBoardFen(fen);
  const hasTwoBoards = text === undefined ? namesTwoBoards : holdsMatches(text);

  const { multipv: multiPv, hash, threads, network, rules, dropRestriction } = options;
  const variant = hasTwoBoards ? 'bughouse' : options.variant;
  const core = await EngineCore.load();
  await core.configure({ variant, multiPv, hash, threads, network, rules, dropRestriction });

  if (!hasTwoBoards && text !== undefined) return analyseSuite(core, text, options);
  if (!hasTwoBoards) return analysePosition(core, core.readRoot({ fen, moves }), options);
  const problems = text === undefined ? [problemOf(fen, moves)] : await problemsIn(core, text, moves, options);
  return analyseMatches(core, problems, limitsOf(options, problems.length > 1 ? SUITE_MS : POSITION_MS), options);
}
