import { startProcess } from '#processes';
import { messageOf } from '../core/errors.ts';
import { Channel, type Deadline, hangAfter, type Reader } from '../match/channel.ts';
import type { NetworkName } from '../wasm/search-types.ts';
import { TrainingError } from './errors.ts';

interface TeacherLine {
  depth: number;
  cp: number;
  moves: string[];
}

const EXACT_LINE = /^info depth (\d+) .* score cp (-?\d+) nodes .* pv (.+)/;
/** A search that finds only mates has no score, but not this many in a row. */
const MOST_SEARCHES_WITHOUT_SCORE = 100;
const TO_START = hangAfter(60_000, 'uciok');
/** A search may be of any depth. */
const TO_SEARCH = hangAfter(Number.POSITIVE_INFINITY, 'move');

function failure(program: string, reason: string): TrainingError {
  return new TrainingError('teacher-failed', `The teacher ${program} ${reason}`);
}

/** An outside UCI engine, asked for one shallow search after another. */
export class Teacher {
  private readonly channel: Channel;
  private readonly program: string;
  private searchesWithoutScore = 0;

  private constructor(channel: Channel, program: string) {
    this.channel = channel;
    this.program = program;
  }

  static async start(command: readonly string[], variant: NetworkName, lines: number): Promise<Teacher> {
    const channel = await Channel.open((listener) => startProcess(command, undefined, listener)).catch((error) => {
      throw failure(command[0], `did not start: ${messageOf(error)}`);
    });
    const teacher = new Teacher(channel, command[0]);
    await teacher.setUp(variant, lines).catch(async (error) => {
      await teacher.close();
      throw error;
    });
    return teacher;
  }

  /** The lines of every depth up to `depth`, shallowest first, leaving out mates and bounds. */
  async search(fen: string, depth: number): Promise<TeacherLine[]> {
    const lines: TeacherLine[] = [];
    await this.ask([`position fen ${fen}`, `go depth ${depth}`], TO_SEARCH, (line) => {
      const match = EXACT_LINE.exec(line);
      if (match) lines.push({ depth: Number(match[1]), cp: Number(match[2]), moves: match[3].split(' ') });
      return line.startsWith('bestmove') || undefined;
    });
    this.searchesWithoutScore = lines.length > 0 ? 0 : this.searchesWithoutScore + 1;
    if (this.searchesWithoutScore > MOST_SEARCHES_WITHOUT_SCORE)
      throw failure(this.program, 'gives no line with a score in centipawns');
    return lines;
  }

  close(): Promise<void> {
    return this.channel.close();
  }

  private async setUp(variant: NetworkName, lines: number): Promise<void> {
    // An engine ignores a variant that it does not know, and would score every position as chess.
    let knowsVariant = variant === 'chess';
    await this.ask(['uci'], TO_START, (line) => {
      knowsVariant ||= line.startsWith('option name UCI_Variant ') && line.split(' ').includes(variant);
      return line === 'uciok' || undefined;
    });
    if (!knowsVariant) throw failure(this.program, `does not play ${variant}`);
    // Contempt would tilt every score towards the side that is searching.
    const options = { MultiPV: lines, Hash: 1, Contempt: 0, UCI_Variant: variant };
    this.channel.send(...Object.entries(options).map(([name, value]) => `setoption name ${name} value ${value}`));
  }

  private async ask(commands: string[], deadline: Deadline, read: Reader<true>): Promise<void> {
    await this.channel.ask(commands, deadline, read).catch((error) => {
      throw failure(this.program, messageOf(error));
    });
  }
}
