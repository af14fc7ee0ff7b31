import { quote, TandemError } from '../core/errors.ts';
import { type BughouseRules, bughouseFlags, bughouseRules } from '../core/variant.ts';
import type { Rules } from '../wasm/rules.ts';
import { type Label, makeLabel, parseLabel } from './bpgn-labels.ts';
import { teamResultOf } from './bpgn-result.ts';
import { startTagName, taggedStart } from './bpgn-tags.ts';
import type { BpgnMatch, BpgnMove } from './bpgn-types.ts';
import { MoveError } from './errors.ts';
import type { Language } from './languages.ts';
import { moveDescriber } from './move-info.ts';
import { annotate, tidyComment } from './pgn-comments.ts';
import type { Header, MovetextReader } from './pgn-splitter.ts';
import { atTag, type ReadOptions, readRecords } from './pgn-stream.ts';
import type { PgnFailure, PgnResult } from './pgn-types.ts';
import type { Word } from './pgn-words.ts';
import { parseMove } from './san.ts';
import type { TextSource } from './text.ts';
import { BOARDS, type Boards, makeTwoBoardFen, playOnBoard, setUpBoards } from './two-boards.ts';

/** The rule set and drop restriction are those of matches that have no tag for them. */
export interface ReadBpgnOptions extends ReadOptions, Partial<BughouseRules> {}

const SECONDS_LEFT = /^\s*(-?\d{1,7}(?:\.\d+)?)\s*$/;

function refuse(cause: string): never {
  throw new TandemError('invalid-pgn', cause);
}

function rulesOf(header: Header, fallback: BughouseRules): BughouseRules {
  const read = (tag: string, name: keyof BughouseRules, known: BughouseRules): BughouseRules =>
    atTag(header, tag, () => bughouseRules({ ...known, [name]: header.tags[tag]?.toLowerCase() || known[name] }));
  return read('DropRestriction', 'dropRestriction', read('Rules', 'rules', fallback));
}

export class MatchReader implements MovetextReader<BpgnMatch> {
  /** A label says which move comes next, so a bare number never starts another match. */
  readonly isUnderWay = false;
  private readonly match: Omit<BpgnMatch, 'result' | 'teamResult' | 'fen'>;
  private readonly boards: Boards;
  private readonly language: Language;
  /** For each board, the ply that is due. After a BFEN it is unknown until the first move. */
  private readonly due: (number | undefined)[];
  private readonly lastText: string[] = [];
  private label: Label | undefined;
  /** A move that came twice. Only the end of the match may follow. */
  private repeat: string | undefined;

  constructor(header: Header, rules: Rules, language: Language, fallback: BughouseRules) {
    const { tags } = header;
    const ruleSet = rulesOf(header, fallback);
    const startTag = startTagName(tags);
    const { fen, isNumbered } = atTag(header, startTag, () => taggedStart(tags));
    this.boards = atTag(header, startTag, () => setUpBoards(rules, bughouseFlags(ruleSet), fen));
    this.due = this.boards.map(({ fullmoves, turn }) => (isNumbered ? 2 * fullmoves + turn : undefined));
    this.language = language;
    this.match = { tags, variant: 'bughouse', ...ruleSet, startFen: makeTwoBoardFen(this.boards), moves: [] };
    for (const comment of header.comments) this.comment(comment);
  }

  word({ move: text, nags }: Word): void {
    const label = text === undefined ? undefined : parseLabel(text);
    if (label) {
      this.requireNoLabel();
      this.label = label;
    }
    const move = label ? label.rest : text;
    if (move) this.move(move);
    const last = this.match.moves.at(-1);
    if (!last || nags.length === 0) return;
    last.nags ??= [];
    last.nags.push(...nags);
  }

  private warn(warning: string): void {
    this.match.warnings ??= [];
    this.match.warnings.push(warning);
  }

  private requireNoLabel(): void {
    if (this.label) refuse(`Move ${makeLabel(this.label.board, this.label.ply)} is missing after its number`);
  }

  private move(text: string): void {
    const { board, ply } = this.label ?? refuse(`${quote(text)} does not follow a number and board, such as "1A."`);
    const name = `${makeLabel(board, ply)}. ${text}`;
    const due = this.due[board] ?? ply - ((ply + this.boards[board].turn) % 2);
    this.label = undefined;
    if (ply === due - 1 && text === this.lastText[board]) {
      this.repeat = name;
      this.warn(`The move ${name} is recorded twice, and was played once`);
      return;
    }
    if (this.repeat) refuse(`The move ${this.repeat} is recorded twice, and the match goes on after it`);
    if (ply > due) refuse(`Move ${makeLabel(board, due)} is missing before ${quote(name)}`);
    if (ply < due) refuse(`${quote(name)} is out of order: move ${makeLabel(board, due)} is due`);
    this.match.moves.push(this.play({ board, ply }, text));
    this.due[board] = ply + 1;
    this.lastText[board] = text;
  }

  private play({ board, ply }: Label, text: string): BpgnMove {
    try {
      const facts = playOnBoard(this.boards, board, parseMove(this.boards[board], text, this.language));
      const { san, uci } = moveDescriber('en', 'crazyhouse').one(facts);
      return { board: BOARDS[board], san, uci };
    } catch (error) {
      if (!(error instanceof MoveError)) throw error;
      throw new MoveError(error.code, `${makeLabel(board, ply)}. ${text}`, error.reason);
    }
  }

  comment(text: string): void {
    const last = this.match.moves.at(-1);
    const seconds = SECONDS_LEFT.exec(text);
    if (last && seconds && (this.repeat || last.clock === undefined)) {
      if (!this.repeat) last.clock = Math.max(0, Math.round(Number(seconds[1]) * 1000));
      return;
    }
    const comment = text.replace(/^\s*C:/, '');
    if (last) {
      annotate(last, comment);
    } else if (comment.trim()) {
      this.match.comments ??= [];
      this.match.comments.push(tidyComment(comment));
    }
  }

  openVariation(): void {
    refuse('Variations are not supported in BPGN');
  }

  closeVariation(): void {
    refuse('")" closes no variation');
  }

  finish(result: PgnResult): BpgnMatch {
    this.requireNoLabel();
    const teamResult = teamResultOf(this.match, this.boards, result);
    if (teamResult !== result) this.warn(`The result is recorded as ${result}, but for the teams it is ${teamResult}`);
    return { ...this.match, result, teamResult, fen: makeTwoBoardFen(this.boards) };
  }
}

/** As `readPgn`, for bughouse matches in BPGN. */
export function readBpgn(
  source: TextSource,
  options: ReadBpgnOptions = {},
): AsyncGenerator<BpgnMatch | PgnFailure, void> {
  const fallback = bughouseRules(options);
  return readRecords(source, options, (header, rules, language) => new MatchReader(header, rules, language, fallback));
}
