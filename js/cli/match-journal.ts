// The journal of a match: a line of JSON for its settings, then one for each game.
import { createHash } from 'node:crypto';
import {
  closeSync,
  createReadStream,
  fstatSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { MatchError } from '../match/errors.ts';
import type { GameRecord, GameSummary } from '../match/job.ts';
import { ALWAYS_CHECKED, openingsOf } from '../match/schedule.ts';
import type { Plan } from '../match/settings.ts';

const FORMAT = 'tandem-match';
const VERSION = 1;

interface Header {
  format: string;
  version: number;
  /** What must stay the same for two runs to be one match. The number of games, the SPRT and the timeout may change. */
  settings: Record<string, unknown>;
}

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export function conflict(message: string): never {
  throw new MatchError('file-conflict', message);
}

/** Of the openings that are known to be good, so that a bad one found later can be mended and the match resumed. */
function digestOfBook(plan: Plan): string {
  const openings = openingsOf(plan, ALWAYS_CHECKED).map(({ place, ...opening }) => opening);
  return createHash('sha256').update(JSON.stringify(openings)).digest('hex');
}

export function headerOf(plan: Plan): Header {
  const { players, tournament, openings, seed, conditions } = plan;
  const { variant, bughouse, margin, adjudication } = conditions;
  const book = openings ? digestOfBook(plan) : null;
  const settings = { players, tournament, openings: book, seed, variant, bughouse, margin, adjudication };
  return { format: FORMAT, version: VERSION, settings: JSON.parse(JSON.stringify(settings)) };
}

function parseLine<Value>(line: string): Partial<Value> {
  try {
    return { ...JSON.parse(line) };
  } catch {
    return {};
  }
}

function checkHeader(line: string, journal: string, plan: Plan): void {
  const saved = parseLine<Header>(line);
  if (saved.format !== FORMAT) conflict(`${journal} is not the journal of a match`);
  if (saved.version !== VERSION) conflict(`${journal} was written by a later release of Tandem`);
  for (const [name, value] of Object.entries(headerOf(plan).settings)) {
    if (!isDeepStrictEqual(value, saved.settings?.[name]))
      conflict(`That match had other settings for ${name}; the first line of ${journal} has them`);
  }
}

/** Checks that the file has `text` at `position`, and adds whatever of it lies beyond the file's end. */
function complete(file: number, position: number, text: Buffer): boolean {
  const found = Buffer.alloc(text.length);
  const length = readSync(file, found, { position });
  if (found.compare(text, 0, length, 0, length) !== 0) return false;
  if (length < text.length) writeFileSync(file, text.subarray(length));
  return true;
}

/**
 * Returns the journal's games, and mends what a kill left: its unfinished last line is dropped, and the PGN file gets
 * whatever it lacks. Nothing is ever removed from the PGN file.
 */
export async function recover(journal: string, pgn: string, plan: Plan): Promise<GameSummary[]> {
  const changed = (): never => conflict(`${pgn} has been changed. Move it away, and --resume will write it again`);
  const size = sizeOf(journal);
  const games: GameSummary[] = [];
  // A character for each byte, so that lengths are exact even where a kill split a UTF-8 sequence.
  const input = createReadStream(journal, 'latin1');
  const file = openSync(pgn, 'a+');
  let journalEnd = 0;
  let pgnEnd = 0;
  try {
    for await (const bytes of createInterface({ input })) {
      const line = Buffer.from(bytes, 'latin1').toString();
      const length = bytes.length + 1;
      if (journalEnd === 0) checkHeader(line, journal, plan);
      if (journalEnd + length > size) break;
      if (journalEnd > 0) {
        const { pgn: text, ...game } = parseLine<GameRecord>(line);
        if (typeof text !== 'string') conflict(`Line ${games.length + 2} of ${journal} is damaged`);
        if (!complete(file, pgnEnd, Buffer.from(text))) changed();
        pgnEnd += Buffer.byteLength(text);
        games.push(game as GameSummary);
      }
      journalEnd += length;
    }
    if (fstatSync(file).size > pgnEnd) changed();
  } finally {
    closeSync(file);
    input.destroy();
  }
  truncateSync(journal, journalEnd);
  return games;
}
