import type { BughouseMove } from '../game/bughouse-game.ts';
import { START_FEN } from '../notation/fen.ts';
import type { Color } from '../notation/letters.ts';
import type { Board } from '../notation/two-boards.ts';
import type { Deadline } from './channel.ts';
import { unsuitable } from './errors.ts';
import { opposite } from './rulings.ts';
import {
  clocksAt,
  colorOn,
  type Decision,
  decisionOf,
  LEAVING_PATIENCE,
  type Post,
  plainFen,
  type TeamDriver,
} from './team-driver.ts';
import { replyReader, XboardDriver } from './xboard-driver.ts';

const PTELL = /^tellics(?:noalias)?\s+ptell\s+(.+)/;

/** One board of bughouse over XBoard, with `partner`, `ptell` and `holding`. */
export class XboardTeamDriver extends XboardDriver implements TeamDriver {
  readonly seesBothBoards = false;
  private post!: Post;
  private board!: Board;
  private color!: Color;
  /** The opponent's move, held back until the engine is to answer it: with no legal move, it would give up. */
  private news: string | undefined;
  private isThinking = false;
  private hands = '';

  override async start(): Promise<void> {
    const { player, bughouse } = this.engagement;
    if (bughouse?.dropRestriction !== 'none') throw unsuitable(player.name, 'cannot be told of a restriction on drops');
    await super.start();
    if (bughouse.rules !== 'server' && !this.features.has('setboard'))
      throw unsuitable(player.name, 'has no "setboard", so it can play only by the server rules');
  }

  async takePost(post: Post): Promise<void> {
    this.post = post;
    [this.board] = post.boards;
    this.color = colorOn(this.board, post.team);
    this.news = undefined;
    this.isThinking = false;
    const fen = this.fen();
    this.hands = this.handsNow();
    await this.newGame(fen.replace('[]', '') === START_FEN ? undefined : fen);
    this.channel.eavesdrop = (line) => {
      const text = PTELL.exec(line)?.[1];
      if (text) post.say(text);
    };
  }

  /** Engines greet their partners, and know each other by the greeting, so it must be through before play begins. */
  meet(partner: string): Promise<void> {
    return this.settle([`partner ${partner.replace(/\s+/g, '_')}`], this.engagement.timeout);
  }

  async decide(deadline: Deadline): Promise<Decision> {
    const news = this.news === undefined ? [] : [this.news];
    const moves = news.map((move) => this.moveCommand(move));
    // In force mode, an engine gives `time` to the side to move. Out of it, the opponent's move starts the search.
    const commands = this.forced ? [...moves, ...this.clocks(), 'go'] : [...this.clocks(), ...moves];
    this.news = undefined;
    this.forced = false;
    this.isThinking = true;
    const reply = await this.channel.ask(commands, deadline, replyReader(this.color === 'white', news));
    this.isThinking = false;
    return decisionOf(this.board, reply);
  }

  notice(move: BughouseMove, mover: Color): void {
    const before = this.hands;
    this.hands = this.handsNow();
    if (move.board !== this.board) {
      if (this.hands !== before) this.receive(opposite(mover), before);
    } else if (mover === this.color) {
      // As a server does. Sjeng counts on it, and the last `holding` may have crossed with the drop.
      if (move.uci.includes('@')) this.channel.send(this.holding());
    } else if (move.san.startsWith('O-O') && this.post.game.rules !== 'server') {
      // The rook may be a dropped one, and then the engine would refuse the move.
      this.forced = true;
      this.channel.send('force', ...this.setupCommands(this.fen()));
    } else {
      this.news = this.moveText(move);
    }
  }

  hear(text: string): void {
    this.channel.send(`ptell ${text}`);
  }

  async leavePost(result: string, reason: string): Promise<void> {
    this.channel.eavesdrop = undefined;
    this.channel.withdraw();
    this.endGame(result, reason);
    await this.settle([], LEAVING_PATIENCE);
  }

  private receive(owner: Color, handsBefore: string): void {
    if (this.news !== undefined) {
      this.channel.send('force', this.moveCommand(this.news));
      this.news = undefined;
      this.forced = true;
    }
    const piece = [...this.hands].find((letter, index) => letter !== handsBefore[index]) as string;
    // An engine starts its search again on a new piece, by the clocks that it last heard.
    const clocks = this.isThinking ? this.clocks() : [];
    this.channel.send(...clocks, `${this.holding()} ${`${owner[0]}${piece}`.toUpperCase()}`);
  }

  /** Older engines cannot read the mark of a promoted piece. */
  private fen(): string {
    return plainFen(this.post.game.fen(this.board)).replaceAll('~', '');
  }

  /** As in a FEN. */
  private handsNow(): string {
    return /\[(\w*)\]/.exec(this.post.game.fen(this.board))?.[1] ?? '';
  }

  private holding(): string {
    return `holding [${this.hands.replace(/[a-z]/g, '')}] [${this.hands.replace(/[A-Z]/g, '').toUpperCase()}]`;
  }

  private clocks(): string[] {
    const { own, opponent } = clocksAt(this.post);
    return this.clockCommands(own, opponent);
  }
}
