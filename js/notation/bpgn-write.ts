import { quote } from '../core/errors.ts';
import { type BughouseRules, bughouseRules } from '../core/variant.ts';
import { makeLabel } from './bpgn-labels.ts';
import { bfenTag, taggedStart } from './bpgn-tags.ts';
import type { BpgnMatch } from './bpgn-types.ts';
import { parseFen } from './fen.ts';
import { commentsAfter } from './pgn-comments.ts';
import { checkRecord, Movetext, refuse, resultOf, writeEach } from './pgn-text.ts';
import type { PgnFailure } from './pgn-types.ts';
import { BOARDS, type BoardCode, readHalves, TWO_BOARD_START_FEN } from './two-boards.ts';

type MatchRecord = Partial<BpgnMatch> & Pick<BpgnMatch, 'moves'>;
/** A record as `readBpgn` gives it, of which only `moves` is required, or a `BughouseGame`. */
export type WritableMatch = MatchRecord | PgnFailure | { toBpgn(): BpgnMatch };

const UNKNOWN_TAGS = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  WhiteA: '?',
  BlackA: '?',
  WhiteB: '?',
  BlackB: '?',
  Result: '*',
};
const COMMENT_PREFIX = 'C:';

/** The tags stand in for what the record does not say. */
function rulesOf({ rules, dropRestriction, tags }: MatchRecord): BughouseRules {
  const tagged = (name: string): string | undefined => tags?.[name]?.toLowerCase() || undefined;
  const given = { rules: rules ?? tagged('Rules'), dropRestriction: dropRestriction ?? tagged('DropRestriction') };
  return bughouseRules(given as Partial<BughouseRules>);
}

function tagsOf(match: MatchRecord, startFen: string): Record<string, string> {
  const { rules, dropRestriction } = rulesOf(match);
  const tags: Record<string, string> = { ...UNKNOWN_TAGS, ...match.tags, Rules: rules };
  if (tags.DropRestriction || dropRestriction !== 'none') tags.DropRestriction = dropRestriction;
  if (tags.FEN || startFen.replaceAll('[]', '') !== TWO_BOARD_START_FEN) {
    Object.assign(tags, { SetUp: bfenTag(tags) ?? '1', FEN: startFen });
  }
  return tags;
}

function writeMatch(source: WritableMatch): string {
  const match = checkRecord<MatchRecord>(source instanceof Object && 'toBpgn' in source ? source.toBpgn() : source);
  const startFen = match.startFen ?? taggedStart(match.tags ?? {}).fen;
  const plies = readHalves(startFen, parseFen).map(({ fullmoves, turn }) => 2 * fullmoves + turn);
  const movetext = new Movetext();
  movetext.addComments(match.comments, COMMENT_PREFIX);
  for (const { clock, ...move } of match.moves) {
    const board = BOARDS.indexOf(move.board);
    if (board < 0) refuse(`${quote(String(move.board))} is not a board`);
    const seconds = clock === undefined ? '' : `{${Math.max(0, Math.round(clock)) / 1000}}`;
    movetext.addMove(move, `${makeLabel(board as BoardCode, plies[board]++)}. `, seconds);
    movetext.addComments(commentsAfter(move), COMMENT_PREFIX);
  }
  return movetext.finish({ ...tagsOf(match, startFen), Result: resultOf(match) });
}

/** Each match ends in a blank line, so texts can be appended to a file one match at a time. */
export function writeBpgn(matches: WritableMatch | Iterable<WritableMatch>): string {
  return writeEach(matches, writeMatch);
}
