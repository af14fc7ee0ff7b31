import type { BughouseGame } from '../game/bughouse-game.ts';
import type { Game } from '../game/game.ts';
import type { BpgnMove } from '../notation/bpgn-types.ts';
import { writeBpgn } from '../notation/bpgn-write.ts';
import type { PgnMove } from '../notation/pgn-types.ts';
import { writePgn } from '../notation/pgn-write.ts';
import type { Fault } from './errors.ts';
import type { Ending, GameJob, GameRecord, GameSummary } from './job.ts';
import type { Limits } from './player.ts';

type Tags = Record<string, string>;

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

function tagsOf(job: GameJob, names: Tags, plies: number, { result, reason, detail }: Ending): Tags {
  const [WhiteTimeControl, BlackTimeControl] = [job.white, job.black].map(({ limits }) => timeControlOf(limits));
  return {
    Event: 'Tandem match',
    Site: '?',
    Date: new Date().toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: String(job.id + 1),
    ...names,
    Result: result,
    ...(WhiteTimeControl === BlackTimeControl
      ? { TimeControl: WhiteTimeControl }
      : { WhiteTimeControl, BlackTimeControl }),
    PlyCount: String(plies),
    Termination: TERMINATIONS[reason] ?? 'normal',
    TerminationDetails: detail,
  };
}

function withEnding<Move extends PgnMove>(moves: Move[], { detail }: Ending): Move[] {
  const last = moves.at(-1);
  // Names and engines' own words are part of it, and must not close the comment or pass for a command in it.
  const comment = detail.replace(/[{[]/g, '(').replace(/[}\]]/g, ')');
  return last ? moves.with(-1, { ...last, comments: [...(last.comments ?? []), comment] }) : moves;
}

function summaryOf({ id, white, black }: GameJob, plies: number, fen: string, ending: Ending): GameSummary {
  return { id, white: white.name, black: black.name, ...ending, plies, fen };
}

export function recordOf(job: GameJob, game: Game, moves: PgnMove[], ending: Ending): GameRecord {
  const { variant, startFen } = game;
  const tags = tagsOf(job, { White: job.white.name, Black: job.black.name }, moves.length, ending);
  const pgn = writePgn({ tags, variant, startFen, moves: withEnding(moves, ending), result: ending.result });
  return { ...summaryOf(job, moves.length, game.fen(), ending), pgn };
}

export function bughouseRecordOf(job: GameJob, game: BughouseGame, moves: BpgnMove[], ending: Ending): GameRecord {
  const { white, black } = job;
  const names = {
    WhiteA: white.name,
    BlackA: black.name,
    WhiteB: (black.partner ?? black).name,
    BlackB: (white.partner ?? white).name,
  };
  const tags = tagsOf(job, names, moves.length, ending);
  const pgn = writeBpgn({ ...game.toBpgn(), tags, moves: withEnding(moves, ending), result: ending.result });
  return { ...summaryOf(job, moves.length, game.fen(), ending), pgn };
}
