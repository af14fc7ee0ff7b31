import { quote } from '../core/errors.ts';
import { makeTalk, parseTalk } from '../game/talk.ts';
import { START_FEN } from '../notation/fen.ts';
import { BOARDS } from '../notation/two-boards.ts';
import { type Deadline, hangAfter } from './channel.ts';
import type { OptionValue } from './engine-options.ts';
import { EngineFault, unsuitable } from './errors.ts';
import {
  clocksAt,
  type Decision,
  decisionOf,
  LEAVING_PATIENCE,
  type Post,
  plainFen,
  type TeamDriver,
} from './team-driver.ts';
import { replyReader, UciDriver, wholeTime } from './uci-driver.ts';

const BOTH_MOVES = /^\(\s*([^\s,]+)\s*,\s*([^\s,]+)\s*\)$/;
const NO_CLOCKS = { whiteToMove: true, own: undefined, opponent: undefined };

/** The two-board dialect for an engine that has the option `Team`, and plain UCI on one board for any other. */
export class UciTeamDriver extends UciDriver implements TeamDriver {
  private post!: Post;
  private search: 'none' | 'running' | 'stale' = 'none';

  get seesBothBoards(): boolean {
    return this.declared.get('Team') !== undefined;
  }

  async takePost(post: Post): Promise<void> {
    this.post = post;
    const seats = post.boards.length > 1 ? 'both' : post.boards[0];
    if (this.seesBothBoards) {
      this.channel.send(`setoption name Team value ${post.team}`);
      if (this.declared.get('Seats')) this.channel.send(`setoption name Seats value ${seats}`);
      else if (seats !== 'both') throw unsuitable(this.engagement.player.name, 'cannot play with a partner');
    }
    await this.newGame(undefined);
    this.channel.eavesdrop = (line) => {
      const text = /^info string ptell (.+)/.exec(line)?.[1];
      if (text) post.say(text);
    };
  }

  async meet(): Promise<void> {}

  decide(deadline: Deadline): Promise<Decision | undefined> {
    return this.seesBothBoards ? this.decideForTeam(deadline) : this.decideForBoard(deadline);
  }

  notice(): void {
    if (this.search !== 'running') return;
    this.search = 'stale';
    this.channel.send('stop');
  }

  hear(text: string): void {
    const talk = this.seesBothBoards && parseTalk(text);
    if (talk) this.channel.send(`ptell ${makeTalk(talk)}`);
  }

  async leavePost(): Promise<void> {
    this.channel.eavesdrop = undefined;
    this.search = 'none';
    if (this.channel.withdraw()) await this.channel.ask(['stop'], hangAfter(LEAVING_PATIENCE, 'move'), replyReader());
  }

  protected override variantOptions(): Record<string, OptionValue> {
    const { player, bughouse } = this.engagement;
    const options = this.seesBothBoards && !this.declared.get('UCI_Variant') ? {} : super.variantOptions();
    // An engine on one board is sent each position whole, so it need not know how castling rights come about.
    if (this.declared.get('BughouseRules')) options.BughouseRules = String(bughouse?.rules);
    else if (this.seesBothBoards && bughouse?.rules !== 'server')
      throw unsuitable(player.name, 'knows only the server rules');
    if (this.declared.get('DropRestriction')) options.DropRestriction = String(bughouse?.dropRestriction);
    else if (bughouse?.dropRestriction !== 'none') throw unsuitable(player.name, 'knows no restriction on drops');
    return options;
  }

  /** A piece that arrives leaves every move legal, so this search is never stale. */
  private async decideForBoard(deadline: Deadline): Promise<Decision> {
    const {
      game,
      boards: [board],
    } = this.post;
    const clocks = clocksAt(this.post, this.engagement.player.limits.clock?.increment);
    const go = this.go({ ...clocks, whiteToMove: game.turn(board) === 'white' });
    return decisionOf(
      board,
      await this.channel.ask([`position fen ${plainFen(game.fen(board))}`, go], deadline, replyReader()),
    );
  }

  private async decideForTeam(deadline: Deadline): Promise<Decision | undefined> {
    const readReply = replyReader();
    let wake: number | undefined;
    this.search = 'running';
    const { move, ...rest } = await this.channel.ask([this.teamPosition(), this.teamGo()], deadline, (line) => {
      const milliseconds = /^info string wake (\d{1,9})$/.exec(line)?.[1];
      if (milliseconds) wake = Number(milliseconds);
      return readReply(line);
    });
    const isStale = this.search !== 'running';
    this.search = 'none';
    if (isStale) return undefined;
    const halves = BOTH_MOVES.exec(String(move))?.slice(1);
    if (!halves) throw new EngineFault('illegal-move', `answered ${quote(String(move))}, not (move,move)`);
    const moves = BOARDS.map((board, index) => [board, halves[index]]).filter(([, half]) => half !== 'pass');
    return { ...rest, wake, moves: Object.fromEntries(moves) };
  }

  private teamPosition(): string {
    const { game } = this.post;
    const isUsual = game.startFen.split(' | ').every((fen) => plainFen(fen).replace('[]', '') === START_FEN);
    const moves = game.uciMoves();
    return `position ${isUsual ? 'startpos' : `fen ${game.startFen}`}${moves.length ? ` moves ${moves.join(' ')}` : ''}`;
  }

  private teamGo(): string {
    const { game, boards } = this.post;
    const clocks = game.clocks();
    let command = this.go(NO_CLOCKS);
    if (clocks) {
      for (const board of BOARDS)
        command += ` ${board}wtime ${wholeTime(clocks[board].white)} ${board}btime ${wholeTime(clocks[board].black)}`;
      command += ` inc ${this.engagement.player.limits.clock?.increment}`;
    }
    const demanded = boards.find((board) => game.mustMove(board));
    return demanded ? `${command} mustmove ${demanded}` : command;
  }
}
