import { parseFen, START_FEN } from './fen.ts';
import { commentsAfter } from './pgn-comments.ts';
import { MAX_NESTING } from './pgn-limits.ts';
import { parseVariantTag, VARIANT_TAGS } from './pgn-tags.ts';
import { checkRecord, Movetext, refuse, resultOf, writeEach } from './pgn-text.ts';
import type { PgnFailure, PgnGame, PgnMove } from './pgn-types.ts';

type Tree = Partial<Omit<PgnGame, 'moves'>> & Pick<PgnGame, 'moves'>;
/** A tree as `readPgn` gives it, of which only `moves` is required, or a `Game`. */
export type WritableGame = Tree | PgnFailure | { toPgn(): PgnGame };

const UNKNOWN_TAGS = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };

/** Many programs write the square after every double step, capture or none. */
const withoutEnPassant = (fen: string): string => fen.replace(/ [a-h][36] /, ' - ');

/** The seven required tags come first. The game's variant and start, where it has them, outrank its tags. */
function tagsOf(game: Tree, startFen: string): Record<string, string> {
  const tags: Record<string, string> = { ...UNKNOWN_TAGS, ...game.tags };
  const tagged = tags.Variant ? parseVariantTag(tags.Variant) : 'chess';
  const variant = game.variant ?? tagged;
  if (variant && variant !== tagged)
    tags.Variant = VARIANT_TAGS[variant] ?? refuse('a bughouse match is written by writeBpgn');
  if (tags.FEN || variant === 'chess960' || startFen.replace('[]', '') !== START_FEN) {
    Object.assign(tags, { SetUp: '1', FEN: withoutEnPassant(tags.FEN ?? '') === startFen ? tags.FEN : startFen });
  }
  return tags;
}

/** `firstPly` is 2 for White's first move and 3 for Black's. */
function addLine(movetext: Movetext, moves: readonly PgnMove[], firstPly: number, depth: number): void {
  if (depth > MAX_NESTING) refuse(`variations are nested deeper than the limit of ${MAX_NESTING}`);
  const { tokens } = movetext;
  let isInterrupted = true;
  moves.forEach((move, index) => {
    const ply = firstPly + index;
    isInterrupted = movetext.addComments(move.commentsBefore) || isInterrupted;
    movetext.addMove(move, ply % 2 === 0 ? `${ply / 2}. ` : isInterrupted ? `${ply >> 1}... ` : '');
    isInterrupted = movetext.addComments(commentsAfter(move));
    for (const variation of move.variations ?? []) {
      if (variation.length === 0) continue;
      const first = tokens.length;
      addLine(movetext, variation, ply, depth + 1);
      tokens[first] = `(${tokens[first]}`;
      tokens[tokens.length - 1] += ')';
      isInterrupted = true;
    }
  });
}

function writeGame(source: WritableGame): string {
  const game = checkRecord<Tree>(source instanceof Object && 'toPgn' in source ? source.toPgn() : source);
  const startFen = game.startFen ?? (game.tags?.FEN || START_FEN);
  const tags = tagsOf(game, startFen);
  const { fullmoves, turn } = parseFen(startFen);
  const movetext = new Movetext();
  movetext.addComments(game.comments);
  addLine(movetext, game.moves, 2 * fullmoves + turn, 0);
  return movetext.finish({ ...tags, Result: resultOf(game) });
}

/** Each game ends in a blank line, so texts can be appended to a file one game at a time. */
export function writePgn(games: WritableGame | Iterable<WritableGame>): string {
  return writeEach(games, writeGame);
}
