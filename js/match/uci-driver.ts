import { type Channel, hangAfter, type Reader } from './channel.ts';
import type { Driver, Engagement, Reply, Turn } from './driver.ts';
import { type DeclaredOption, DeclaredOptions, type OptionValue } from './engine-options.ts';
import { unsuitable } from './errors.ts';

function parseOption(line: string): DeclaredOption | undefined {
  const [, name, type, rest] = /^option name (.+?) type (\w+)(.*)/.exec(line.replace(/\s+/g, ' ')) ?? [];
  if (!name) return undefined;
  const bound = (word: string): number | undefined => numberAfter(rest.split(' '), word);
  return { name, type, min: bound('min'), max: bound('max'), choices: rest.split(' var ').slice(1) };
}

function numberAfter(words: string[], word: string): number | undefined {
  const at = words.indexOf(word);
  const value = at < 0 ? Number.NaN : Number(words[at + 1]);
  return Number.isSafeInteger(value) ? value : undefined;
}

const SCORED_INFO = /^info\s(?:.*\s)?score\s/;
const SIDE_INFO = /\s(?:string|multipv\s+(?!1\b)\d+)\s/;

/** Reads up to `bestmove`, keeping the last score of the main line. */
export function replyReader(): Reader<Reply> {
  let info = '';
  return (line) => {
    if (/^bestmove\b/.test(line)) return parseReply(line, info);
    if (SCORED_INFO.test(line) && !SIDE_INFO.test(line)) info = line;
    return undefined;
  };
}

export const wholeTime = (milliseconds: number): number => Math.max(1, Math.floor(milliseconds));

function parseReply(bestmove: string, info: string): Reply {
  const words = info.split(/\s+/);
  const [cp, mate] = [numberAfter(words, 'cp'), numberAfter(words, 'mate')];
  return {
    move: /^bestmove\s+(\(.*?\)|\S+)/.exec(bestmove)?.[1] ?? '',
    score: mate !== undefined ? { mate } : cp !== undefined ? { cp } : undefined,
    depth: numberAfter(words, 'depth'),
  };
}

export class UciDriver implements Driver {
  readonly reusable = true;
  protected readonly channel: Channel;
  protected readonly engagement: Engagement;
  protected readonly declared: DeclaredOptions;
  private position = '';
  private movesSent = 0;

  constructor(channel: Channel, engagement: Engagement) {
    this.channel = channel;
    this.engagement = engagement;
    this.declared = new DeclaredOptions(engagement.player);
  }

  async start(): Promise<void> {
    const { player, timeout } = this.engagement;
    await this.channel.ask(['uci'], hangAfter(timeout, 'uciok'), (line) => {
      const option = parseOption(line);
      if (option) this.declared.add(option);
      return line === 'uciok' || undefined;
    });
    const settings = Object.entries({ ...this.variantOptions(), ...player.options }).map((setting) => {
      const { name, value } = this.declared.check(...setting);
      return `setoption name ${name}${value === undefined ? '' : ` value ${value}`}`;
    });
    await this.channel.ask([...settings, 'isready'], hangAfter(timeout, 'readyok'), (line) => {
      const refusal = /^info string error\b:?\s*(.*)/i.exec(line);
      if (refusal) throw unsuitable(player.name, `refused its options: ${refusal[1]}`);
      return line === 'readyok' || undefined;
    });
  }

  async newGame(fen: string | undefined): Promise<void> {
    this.position = fen ? `position fen ${fen}` : 'position startpos';
    this.movesSent = 0;
    const deadline = hangAfter(this.engagement.timeout, 'readyok');
    await this.channel.ask(['ucinewgame', 'isready'], deadline, (line) => line === 'readyok' || undefined);
  }

  think(turn: Turn): Promise<Reply> {
    for (; this.movesSent < turn.moves.length; this.movesSent++)
      this.position += `${this.movesSent ? '' : ' moves'} ${turn.moves[this.movesSent].uci}`;
    return this.channel.ask([this.position, this.go(turn)], turn.deadline, replyReader());
  }

  /** UCI has no word for the end of a game. */
  endGame(): void {}

  protected variantOptions(): Record<string, OptionValue> {
    const { player, variant } = this.engagement;
    if (variant === 'chess') return {};
    if (variant === 'chess960' && this.declared.get('UCI_Chess960')) return { UCI_Chess960: true };
    if (this.declared.get('UCI_Variant')?.choices?.includes(variant)) return { UCI_Variant: variant };
    throw unsuitable(player.name, `does not play ${variant}`);
  }

  protected go({ whiteToMove, own, opponent }: Pick<Turn, 'whiteToMove' | 'own' | 'opponent'>): string {
    let command = 'go';
    if (own) {
      // Some engines need both clocks, so an opponent that has none is shown with the mover's.
      const [white, black] = whiteToMove ? [own, opponent ?? own] : [opponent ?? own, own];
      command += ` wtime ${wholeTime(white.remaining)} btime ${wholeTime(black.remaining)}`;
      command += ` winc ${Math.floor(white.increment)} binc ${Math.floor(black.increment)}`;
    }
    const { limits } = this.engagement.player;
    for (const limit of ['movetime', 'nodes', 'depth'] as const)
      if (limits[limit]) command += ` ${limit} ${limits[limit]}`;
    return command;
  }
}
