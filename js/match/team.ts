import type { BughouseGame } from '../game/bughouse-game.ts';
import type { Color } from '../notation/letters.ts';
import { BOARDS, type Board } from '../notation/two-boards.ts';
import type { EnginePool, Lease } from './engine-pool.ts';
import type { Ending } from './job.ts';
import type { Player } from './player.ts';
import { engagementOf } from './seat.ts';
import type { Conditions } from './settings.ts';
import { colorOn, type TeamDriver } from './team-driver.ts';

/** One engine of a team, in one game. */
export class Member {
  readonly team: Team;
  readonly driver: TeamDriver;
  readonly boards: readonly Board[];
  /** It has misbehaved, and is to be restarted. */
  isUnsound = false;
  /** It has passed, and nothing has happened since. */
  isSitting = false;
  private readonly lease: Lease;
  private hasNews = false;
  private wakeUp: (() => void) | undefined;

  constructor(team: Team, lease: Lease, boards: readonly Board[]) {
    this.team = team;
    this.lease = lease;
    this.driver = lease.driver as TeamDriver;
    this.boards = boards;
  }

  boardsOnTurn(game: BughouseGame): Board[] {
    return this.boards.filter((board) => game.turn(board) === colorOn(board, this.team.color));
  }

  canMove(game: BughouseGame): boolean {
    return this.boardsOnTurn(game).some((board) => !game.isWaiting(board));
  }

  /** Something has happened that it should think over. */
  rouse(): void {
    this.isSitting = false;
    this.hasNews = true;
    this.wakeUp?.();
  }

  catchUp(): void {
    this.isSitting = this.hasNews = false;
  }

  /** Until it is roused, or has been since it last caught up, or for `milliseconds`. */
  async rest(milliseconds?: number): Promise<void> {
    if (this.hasNews) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.wakeUp = resolve;
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
  }

  async leave(ending: Ending | undefined): Promise<void> {
    this.rouse();
    const isFit =
      ending !== undefined &&
      !this.isUnsound &&
      (await this.driver.leavePost(ending.result, ending.reason).then(
        () => true,
        () => false,
      ));
    await this.lease.release(isFit);
  }
}

/** One player in one game of bughouse: an engine that sees both boards, or one for each. */
export class Team {
  readonly player: Player;
  /** On board A. */
  readonly color: Color;
  readonly members: Member[] = [];

  constructor(player: Player, color: Color) {
    this.player = player;
    this.color = color;
  }

  async sitDown(game: BughouseGame, pool: EnginePool, conditions: Conditions): Promise<void> {
    const { player, members } = this;
    const lease = await pool.acquire(engagementOf(player, conditions));
    const isAlone = (lease.driver as TeamDriver).seesBothBoards && !player.partner;
    members.push(new Member(this, lease, isAlone ? BOARDS : ['a']));
    if (!isAlone)
      members.push(new Member(this, await pool.acquire(engagementOf(player.partner ?? player, conditions)), ['b']));

    for (const [index, { driver, boards }] of members.entries()) {
      const partner = members.at(index === 0 ? 1 : 0);
      const say = (text: string): void => {
        partner?.driver.hear(text);
        partner?.rouse();
      };
      await driver.takePost({ game, team: this.color, boards, say });
    }
    if (isAlone) return;
    await members[0].driver.meet((player.partner ?? player).name);
    await members[1].driver.meet(player.name);
  }
}
