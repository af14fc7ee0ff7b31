import { quote } from '../core/errors.ts';
import type { AnyVariant } from '../core/variant.ts';
import type { Score } from '../wasm/search-types.ts';
import { type Channel, hangAfter, type Reader } from './channel.ts';
import type { ClockReading, Driver, Engagement, Reply, Turn } from './driver.ts';
import type { OptionValue } from './engine-options.ts';
import { EngineFault, unsuitable } from './errors.ts';
import { Features } from './xboard-features.ts';

const VARIANT_NAMES: Readonly<Record<AnyVariant, string>> = {
  chess: 'normal',
  chess960: 'fischerandom',
  crazyhouse: 'crazyhouse',
  bughouse: 'bughouse',
};
/** The options that the protocol has commands for, under their UCI names. */
const STANDARD_OPTIONS = new Map([
  ['hash', { feature: 'memory', command: 'memory' }],
  ['threads', { feature: 'smp', command: 'cores' }],
]);
/** Mate in N moves is reported as this plus N. */
const MATE_SCORE = 100_000;
const THINKING = /^(\d+)\D?\s+([-+]?\d+)\s+\d+\s+\d+/;
const REFUSAL = /^(?:Illegal move|Error)\b[^:]*:\s*(?:usermove )?(\S+)/i;
const RESULT = /^(1-0|0-1|1\/2-1\/2)(?:\s|$)/;

const centiseconds = (milliseconds: number): number => Math.max(1, Math.floor(milliseconds / 10));

function parseThinking(line: string): Omit<Reply, 'move'> {
  const [, depth, value] = THINKING.exec(line)?.map(Number) ?? [];
  if (depth === undefined) return {};
  const score: Score = Math.abs(value) > MATE_SCORE ? { mate: value - Math.sign(value) * MATE_SCORE } : { cp: value };
  return { score, depth };
}

/** Reads up to a move or resignation. `news` has the moves that the engine has just been sent. */
export function replyReader(isWhite: boolean, news: string[]): Reader<Reply> {
  let thinking = '';
  return (line) => {
    if (THINKING.test(line)) thinking = line;
    const move = /^move\s+(\S+)/.exec(line)?.[1];
    if (move) return { move, ...parseThinking(thinking) };
    const claim = RESULT.exec(line)?.[1];
    if (line === 'resign' || claim === (isWhite ? '0-1' : '1-0')) return { move: null };
    // The referee has found the game unfinished and the moves legal, so either is a refusal to play on.
    if (claim || news.includes(REFUSAL.exec(line)?.[1] ?? ''))
      throw new EngineFault('false-claim', `wrongly claimed ${quote(line)}`);
    return undefined;
  };
}

/** Version 2 of the Chess Engine Communication Protocol. */
export class XboardDriver implements Driver {
  protected readonly channel: Channel;
  protected readonly engagement: Engagement;
  protected features!: Features;
  private pings = 0;
  /** How many of the game's moves the engine has seen or made. */
  private movesKnown = 0;
  protected forced = true;

  constructor(channel: Channel, engagement: Engagement) {
    this.channel = channel;
    this.engagement = engagement;
  }

  /** Without `ping`, one game's last words could be taken for the next game's first. */
  get reusable(): boolean {
    return this.features.has('reuse') && this.features.has('ping');
  }

  async start(): Promise<void> {
    const { player, variant } = this.engagement;
    this.features = await Features.negotiate(this.channel, this.engagement);
    if (variant !== 'chess' && this.features.variants?.includes(VARIANT_NAMES[variant]) === false)
      throw unsuitable(player.name, `does not play ${variant}`);
    // The protocol lets `nps` be tried on any engine, but some ignore it without a word and search on the clock.
    if (player.limits.nodes && !this.features.has('nps'))
      throw unsuitable(player.name, 'cannot be limited by nodes, since it has no "feature nps=1"');
    this.channel.send(...Object.entries(player.options).map((setting) => this.optionCommand(...setting)));
  }

  async newGame(fen: string | undefined): Promise<void> {
    const { player, variant, timeout } = this.engagement;
    if (fen && !this.features.has('setboard'))
      throw unsuitable(player.name, 'has no "setboard", so its openings must be moves from the usual start position');
    this.movesKnown = 0;
    this.forced = true;
    const commands = ['new'];
    if (variant !== 'chess') commands.push(`variant ${VARIANT_NAMES[variant]}`);
    commands.push('force', 'easy', 'post', ...(fen ? this.setupCommands(fen) : []), ...this.limitCommands());
    await this.settle(commands, timeout, (line) => {
      const refused = REFUSAL.exec(line)?.[1] ?? '';
      if (['variant', 'setboard', 'sd'].includes(refused))
        throw unsuitable(player.name, `does not know the command "${refused}", which this match needs`);
    });
  }

  think({ moves, whiteToMove, own, opponent, deadline }: Turn): Promise<Reply> {
    const news = moves.slice(this.movesKnown).map((move) => this.moveText(move));
    // Out of force mode the opponent's move starts the search, so the clocks go first.
    const commands = [...this.clockCommands(own, opponent), ...news.map((move) => this.moveCommand(move))];
    if (this.forced) commands.push('go');
    this.forced = false;
    this.movesKnown = moves.length + 1;
    return this.channel.ask(commands, deadline, replyReader(whiteToMove, news));
  }

  endGame(result: string, reason: string): void {
    this.channel.send(`result ${result} {${reason}}`, 'force');
  }

  /** Sends `commands`, and waits until the engine has dealt with them, if it can say so. */
  protected async settle(commands: string[], patience: number, onLine?: (line: string) => void): Promise<void> {
    if (!this.features.has('ping')) return this.channel.send(...commands);
    const id = ++this.pings;
    await this.channel.ask([...commands, `ping ${id}`], hangAfter(patience, 'pong'), (line) => {
      onLine?.(line);
      return line === `pong ${id}` || undefined;
    });
  }

  /** Bughouse engines all know `holding`, while the older ones, such as Sjeng, read a FEN's hands as pieces on the board. */
  protected setupCommands(fen: string): string[] {
    const [hands = '', white, black] = /\[([A-Z]*)([a-z]*)\]/.exec(fen) ?? [];
    if (!(white || black) || !this.features.variants?.includes('bughouse')) return [`setboard ${fen}`];
    return [`setboard ${fen.replace(hands, '[]')}`, `holding [${white}] [${black.toUpperCase()}]`];
  }

  protected clockCommands(own: ClockReading | undefined, opponent = own): string[] {
    if (!own || !opponent || !this.features.has('time')) return [];
    return [`time ${centiseconds(own.remaining)}`, `otim ${centiseconds(opponent.remaining)}`];
  }

  protected moveCommand(text: string): string {
    return this.features.has('usermove') ? `usermove ${text}` : text;
  }

  protected moveText({ uci, san }: Turn['moves'][number]): string {
    if (this.features.has('san')) return san;
    return (this.engagement.variant === 'chess960' && /^O-O(-O)?/.exec(san)?.[0]) || uci;
  }

  private optionCommand(option: string, setting: OptionValue): string {
    const standard = STANDARD_OPTIONS.get(option.toLowerCase());
    if (standard && this.features.has(standard.feature)) {
      if (/^\d+$/.test(String(setting))) return `${standard.command} ${setting}`;
      throw unsuitable(
        this.engagement.player.name,
        `takes a whole number for ${option}, not ${quote(String(setting))}`,
      );
    }
    const { name, value } = this.features.options.check(option, setting);
    return `option ${name}${value === undefined ? '' : `=${typeof value === 'boolean' ? Number(value) : value}`}`;
  }

  private limitCommands(): string[] {
    const { player, timeout } = this.engagement;
    const { clock, movetime, nodes, depth } = player.limits;
    const commands = depth ? [`sd ${depth}`] : [];
    // `nps` redefines the second as a number of nodes.
    if (nodes) return [...commands, 'st 1', `nps ${nodes}`];
    // An engine is always under some time control, so a search to a depth gets a generous one.
    if (!clock) return [...commands, `st ${movetime ? movetime / 1000 : Math.ceil(timeout / 2000)}`];
    const seconds = Math.ceil(clock.base / 1000);
    const base = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return [`level 0 ${base} ${clock.increment / 1000}`, ...commands];
  }
}
