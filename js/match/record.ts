import type { Game } from '../game/game.ts';
import type { PgnMove } from '../notation/pgn-types.ts';
import { writePgn } from '../notation/pgn-write.ts';
import type { Fault } from './errors.ts';
import type { Ending, GameJob, GameRecord } from './job.ts';
import type { Limits } from './player.ts';

/** In the words of the PGN standard. Every other ending is `normal`. */
const TERMINATIONS: Readonly<Record<string, string>> = {
  adjudication: 'adjudication',
  'time-forfeit': 'time forfeit',
  crash: 'abandoned',
  hang: 'abandoned',
  flood: 'rules infraction',
  'illegal-move': 'rules infraction',
  'false-claim': 'rules infraction',
} satisfies Record<Fault | 'adjudication', string>;

function timeControlOf({ clock, movetime }: Limits): string {
  if (clock) return `${clock.base / 1000}+${clock.increment / 1000}`;
  return movetime ? `1/${movetime / 1000}` : '-';
}

function tagsOf(
  { id, white, black }: GameJob,
  plies: number,
  { result, reason, detail }: Ending,
): Record<string, string> {
  const [WhiteTimeControl, BlackTimeControl] = [white, black].map(({ limits }) => timeControlOf(limits));
  return {
    Event: 'Tandem match',
    Site: '?',
    Date: new Date().toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: String(id + 1),
    White: white.name,
    Black: black.name,
    Result: result,
    ...(WhiteTimeControl === BlackTimeControl
      ? { TimeControl: WhiteTimeControl }
      : { WhiteTimeControl, BlackTimeControl }),
    PlyCount: String(plies),
    Termination: TERMINATIONS[reason] ?? 'normal',
    TerminationDetails: detail,
  };
}

export function recordOf(job: GameJob, game: Game, moves: PgnMove[], ending: Ending): GameRecord {
  const { variant, startFen } = game;
  const last = moves.at(-1);
  // Names and engines' own words are part of it, and must not close the comment or pass for a command in it.
  const comment = ending.detail.replace(/[{[]/g, '(').replace(/[}\]]/g, ')');
  const pgn = writePgn({
    tags: tagsOf(job, moves.length, ending),
    variant,
    startFen,
    moves: last ? moves.with(-1, { ...last, comments: [...(last.comments ?? []), comment] }) : moves,
    result: ending.result,
  });
  return {
    id: job.id,
    white: job.white.name,
    black: job.black.name,
    ...ending,
    plies: moves.length,
    fen: game.fen(),
    pgn,
  };
}
