import type { Board, BughouseMove, BughouseRules, ClockState, Color, MoveInput, Outcome, Talk } from '../../index.ts';
import { BughouseGame, writeBpgn } from '../../index.ts';
import { opposite } from '../board/scene.ts';
import type { Host } from '../host.ts';
import { playerName, today } from '../parts/choices.ts';
import { type Player, Table } from '../table.ts';
import { speakMove, speakTalk } from '../words/speech.ts';
import { Crew } from './crew.ts';
import { type Players, partnerOf, SEATS, type Seat, teamOf } from './seats.ts';

export interface MatchSetup extends Pick<BughouseRules, 'rules'> {
  dropRestriction?: BughouseRules['dropRestriction'];
  fen?: string;
  players: Players;
  /** With no increment. Empty for move for move. */
  clock: string;
  /** The least that an engine takes over a move, in milliseconds. */
  pace: number;
}

export interface Message {
  talk: Talk;
  from: Seat;
}

type Action = { board: Board; move: MoveInput } | { sit: Board } | { demand: true } | { resign: Seat } | Message;

/** A bughouse match between any four of people and engines. */
export class Match extends Table<MatchSetup, Action> {
  readonly fileName = 'tandem.bpgn';
  game!: BughouseGame;
  readonly moves: BughouseMove[] = [];
  readonly messages: Message[] = [];
  readonly people = SEATS.filter((seat) => this.playerAt(seat) === null);
  /** The team at the bottom. */
  orientation: Color = teamOf(this.people[0] ?? SEATS[0]);
  /** For a player who has chosen not to move, how many moves the match had when they last said so. */
  readonly sitting: Partial<Record<Board, number>> = {};
  readonly #crews = Crew.allOf(this, this.engines);
  readonly #turnBegan = { a: 0, b: 0 };
  /** Whether anything has happened that the engines have not been asked about. */
  #hasNews = true;

  static async create(host: Host, setup: MatchSetup): Promise<Match> {
    const match = new Match(host, setup);
    const { rules, dropRestriction, fen } = setup;
    const timeControl = setup.clock || undefined;
    match.game = await BughouseGame.create({ rules, dropRestriction, fen, timeControl, now: match.now });
    return match;
  }

  playerAt({ board, color }: Seat): Player {
    return this.setup.players[board][color];
  }

  nameAt(seat: Seat): string {
    const { words } = this.host;
    return playerName(words, this.playerAt(seat), this.people.length > 1 ? words.person : words.you);
  }

  outcome(): Outcome | null {
    return this.game.outcome();
  }

  toText(): string {
    const [WhiteA, BlackB, BlackA, WhiteB] = SEATS.map((seat) => this.nameAt(seat));
    return writeBpgn(this.game.toBpgn({ Event: 'Tandem', Date: today(), WhiteA, BlackA, WhiteB, BlackB }));
  }

  shortcuts(): Record<string, () => void> {
    return { f: this.flip };
  }

  readonly flip = (): void => {
    this.orientation = opposite(this.orientation);
    this.host.requestUpdate();
  };

  canSit(board: Board): boolean {
    const { game } = this;
    return !game.outcome() && !game.mustMove(board) && this.sitting[board] !== this.moves.length;
  }

  /** The board on which a person who has just moved may demand a move. */
  demandable(): Board | null {
    const last = this.moves.at(-1);
    return last && this.playerAt(last) === null ? this.game.demandableBoard() : null;
  }

  /** The milliseconds until an engine on turn may move. */
  delay(board: Board): number {
    return this.paceDelay(this.setup.pace, this.#turnBegan[board], this.game.clock(board));
  }

  async say(message: Message): Promise<void> {
    const hearing = this.#crews.find((crew) => crew.plays(partnerOf(message.from)))?.hear(message.talk);
    this.act(message);
    await hearing;
  }

  protected clocks(): ClockState[] {
    return Object.values(this.game.clocks() ?? {});
  }

  protected apply(action: Action): string {
    if ('move' in action) return this.#play(action);
    if ('talk' in action) return this.#note(action);
    if ('sit' in action) {
      this.game.pass(action.sit);
      this.sitting[action.sit] = this.moves.length;
    } else if ('demand' in action) {
      this.sitting[this.game.demandMove()] = undefined;
      this.#hasNews = true;
    } else this.game.resign(action.resign.board, action.resign.color);
    return '';
  }

  protected promptEngines(): void {
    if (this.#hasNews) for (const crew of this.#crews) crew.prompt();
    this.#hasNews = false;
  }

  protected stopEngines(): void {
    for (const crew of this.#crews) crew.stop();
  }

  #play(action: { board: Board; move: MoveInput }): string {
    const { game, host } = this;
    const { board } = action;
    game.language = host.language;
    const move = game.play(board, action.move);
    // What is stored must not depend on the language.
    action.move = { uci: move.uci };
    this.moves.push(move);
    this.sitting[board] = undefined;
    this.#turnBegan[board] = this.now();
    this.#hasNews = true;
    if (this.playerAt(move) !== null && game.demandableBoard()) this.sitting[game.demandMove()] = undefined;
    return `${host.words.board} ${board.toUpperCase()}: ${speakMove(host.words, move)}`;
  }

  /** People do not overhear the other team. */
  #note(message: Message): string {
    const isOverheard = this.people.length > 0 && this.people.every((seat) => teamOf(seat) !== teamOf(message.from));
    if (isOverheard) return '';
    this.messages.push(message);
    this.#hasNews ||= this.playerAt(message.from) === null;
    return `${this.nameAt(message.from)}: ${speakTalk(this.host.words, message.talk)}`;
  }
}
