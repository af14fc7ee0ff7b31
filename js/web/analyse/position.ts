// The game as it stands after some moves of a study.
import { type Board, BughouseGame, Game, type Language, type MoveInput, type Outcome } from '../../index.ts';
import { type Snapshot, snapshotOf } from '../board/scene.ts';
import { BOARDS, boardSnapshot } from '../bughouse/seats.ts';
import type { GameTree } from './shelf.ts';
import type { StudyMove } from './study.ts';

const PASS = '0000';

export interface Position {
  game: Game | BughouseGame;
  /** One for each board. */
  snapshots: Snapshot[];
  /** Only if no move can be made: analysis may go on past a draw. */
  outcome: Outcome | null;
}

function afterPass(fen: string): string {
  const [placement, turn, castling, , ...counters] = fen.split(' ');
  const moveNumber = Number(counters[1]) + (turn === 'b' ? 1 : 0);
  return [placement, turn === 'w' ? 'b' : 'w', castling, '-', counters[0], moveNumber].join(' ');
}

/** A variation may pass the turn, which no game does. The game then starts again from the position after the pass. */
async function gameAfter(tree: GameTree, path: StudyMove[]): Promise<Game | BughouseGame> {
  if (tree.variant === 'bughouse') {
    const { rules, dropRestriction, startFen: fen } = tree;
    return BughouseGame.create({ rules, dropRestriction, fen, moves: path as Required<StudyMove>[] });
  }
  const pass = path.findLastIndex(({ uci }) => uci === PASS);
  const fen = pass < 0 ? tree.startFen : afterPass((await gameAfter(tree, path.slice(0, pass))).fen());
  return Game.create({ variant: tree.variant, fen, moves: path.slice(pass + 1) });
}

function snapshotsOf(game: Game | BughouseGame): Snapshot[] {
  if (game instanceof Game) return [snapshotOf(game, game.history().at(-1))];
  const history = game.history();
  return BOARDS.map((board) => boardSnapshot(game, board, history));
}

export async function positionAfter(tree: GameTree, path: StudyMove[]): Promise<Position> {
  const game = await gameAfter(tree, path);
  const snapshots = snapshotsOf(game);
  const outcome = game.outcome();
  const isFinal = outcome?.reason === 'checkmate' || outcome?.reason === 'stalemate';
  return { game, snapshots, outcome: isFinal ? outcome : null };
}

/** Throws a MoveError if the move is illegal. It is tried in a copy, which knows of no draw by repetition. */
export async function readMove(
  { game }: Position,
  board: Board,
  move: MoveInput,
  language: Language,
): Promise<StudyMove> {
  if (game instanceof Game) {
    const copy = await Game.create({ variant: game.variant, fen: game.fen(), moves: [move], language });
    const [{ san, uci }] = copy.history();
    return { san, uci };
  }
  const { rules, dropRestriction } = game;
  const { san, uci } = (await BughouseGame.create({ rules, dropRestriction, fen: game.fen(), language })).play(
    board,
    move,
  );
  return { board, san, uci };
}
