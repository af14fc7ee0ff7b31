// In BPGN, 1-0 is a win for White on A. FICS archives instead give the result of whichever board decided the match.
import { BLACK, type ColorCode, WHITE } from '../core/board.ts';
import type { BpgnMatch } from './bpgn-types.ts';
import { playerName } from './letters.ts';
import type { PgnResult } from './pgn-types.ts';
import { BOARD_CODES, type Boards, boardLetter, teamOf } from './two-boards.ts';

const CLOSING_COMMENT = /^(\S+) (?:checkmated|resigns|forfeits)\b/;

/** The teams that the mate on a board, or else the server's closing comment, shows to have lost. */
function losers(
  { tags, moves, comments }: Pick<BpgnMatch, 'tags' | 'moves' | 'comments'>,
  boards: Boards,
): ColorCode[] {
  const mated = BOARD_CODES.filter((board) => boards[board].isCheckmate());
  if (mated.length) return mated.map((board) => teamOf(board, boards[board].turn));
  const name = CLOSING_COMMENT.exec((moves.at(-1) ?? { comments }).comments?.at(-1) ?? '')?.[1];
  if (!name) return [];
  return BOARD_CODES.flatMap((board) =>
    ([WHITE, BLACK] as const)
      .filter((color) => tags[playerName(color) + boardLetter(board)] === name)
      .map((color) => teamOf(board, color)),
  );
}

/** The result with `1-0` as a win for White on A and Black on B, whichever way it was recorded. */
export function teamResultOf(match: Parameters<typeof losers>[0], boards: Boards, recorded: PgnResult): PgnResult {
  const teams = new Set(losers(match, boards));
  if (teams.size !== 1 || (recorded !== '1-0' && recorded !== '0-1')) return recorded;
  return teams.has(WHITE) ? '0-1' : '1-0';
}
