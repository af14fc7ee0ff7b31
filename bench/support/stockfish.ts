import { startProcess } from '#processes';
import { Channel, hangAfter, type Reader } from '../../js/match/channel.ts';
import type { Score } from '../../js/wasm/search-types.ts';

const PATIENCE = 3_600_000;

export interface Verdict {
  move: string;
  /** From the mover's side. */
  score: Score;
}

/** Stockfish, as a judge and as a sparring partner. */
export class Stockfish {
  private readonly channel: Channel;

  private constructor(channel: Channel) {
    this.channel = channel;
  }

  static async start(command: string[], options: Record<string, string | number | boolean>): Promise<Stockfish> {
    const channel = await Channel.open((listener) => startProcess(command, undefined, listener));
    channel.send('uci', ...Object.entries(options).map(([name, value]) => `setoption name ${name} value ${value}`));
    return new Stockfish(channel);
  }

  newGame(): void {
    this.channel.send('ucinewgame');
  }

  /** After `moves` from the start. */
  search(moves: readonly string[], depth: number): Promise<Verdict> {
    let score: Score = { cp: 0 };
    const read: Reader<Verdict> = (line) => {
      const [, kind, value] = / score (cp|mate) (-?\d+)/.exec(line) ?? [];
      if (kind) score = kind === 'cp' ? { cp: Number(value) } : { mate: Number(value) };
      return line.startsWith('bestmove') ? { move: line.split(' ')[1], score } : undefined;
    };
    const commands = [`position startpos moves ${moves.join(' ')}`, `go depth ${depth}`];
    return this.channel.ask(commands, hangAfter(PATIENCE, 'move'), read);
  }

  close(): Promise<void> {
    return this.channel.close();
  }
}
