import { mdiGestureTap, mdiPause, mdiSwapVertical } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { BughouseRules, Color } from '../../index.ts';
import { COLORS } from '../board/scene.ts';
import type { Host } from '../host.ts';
import { LEVELS } from '../parts/choices.ts';
import { button, choice, menu, optionsOf } from '../parts/controls.ts';
import { afterGameBar, Resignation, toolbar } from '../parts/game-buttons.ts';
import type { Player } from '../table.ts';
import { TableMode } from '../table-mode.ts';
import { Match, type MatchSetup } from './match.ts';
import { matchBoards, matchRecord } from './match-view.ts';
import { BOARDS, type Seat, seatOf } from './seats.ts';
import { messageLog, talkButtons } from './talk-view.ts';

type Settings = Pick<MatchSetup, 'players' | 'clock'> & BughouseRules;

const CLOCKS = ['3+0', '4+0', '5+0'];
/** Engines that moved at once would finish the other board before a person had begun. */
const PACE_MS = 2500;

export class BughouseMode extends TableMode<Settings, Match> {
  readonly #resignation = new Resignation();

  constructor(host: Host) {
    const level = host.level ?? 1;
    const players = { a: { white: null, black: level }, b: { white: level, black: level } };
    super(host, 'bughouse', { players, clock: '5+0', rules: 'swedish', dropRestriction: 'none' });
  }

  protected newSetup(): MatchSetup {
    return { ...this.settings, fen: this.startFen('bughouse'), pace: PACE_MS };
  }

  protected create(setup: MatchSetup): Promise<Match> {
    return Match.create(this.host, setup);
  }

  protected renderTable(match: Match): TemplateResult {
    return html`<div class="stage two-boards">
      ${matchBoards(match)}
      <div class="below cards">${match.isStarted ? this.#panels(match) : this.#setup(match)}</div>
    </div>`;
  }

  #setup(match: Match): TemplateResult {
    const { words } = this.host;
    const { clock, rules, dropRestriction } = this.settings;
    const team = (color: Color, index: number): TemplateResult =>
      html`<fieldset class="choice team">
        <legend>${words.team(index + 1)}</legend>
        ${BOARDS.map((board) => this.#seatMenu(seatOf(color, board)))}
      </fieldset>`;
    return html`<div class="card setup wide">
      ${COLORS.map(team)}
      ${choice({
        label: words.clock,
        options: [...CLOCKS, ''].map((each) => [each, each || words.moveForMove]),
        value: clock,
        choose: (clock) => this.change({ clock }),
      })}
      ${choice({
        label: words.rules,
        options: optionsOf(['swedish', 'server'], words.ruleSets),
        value: rules,
        choose: (rules) => this.change({ rules }),
      })}
      ${choice({
        label: words.drops,
        options: optionsOf(['none', 'no-mate', 'no-check'], words.dropRestrictions),
        value: dropRestriction,
        choose: (dropRestriction) => this.change({ dropRestriction }),
      })}
      ${button({ label: words.start, look: 'primary', action: () => match.start() })}
    </div>`;
  }

  #seatMenu({ board, color }: Seat): TemplateResult {
    const { words } = this.host;
    const { players } = this.settings;
    return menu<Player>({
      label: `${words.colors[color]} ${board.toUpperCase()}`,
      options: [[null, words.person], ...LEVELS.map((level) => [level, words.engineName(level)] as const)],
      value: players[board][color],
      choose: (player) => this.change({ players: { ...players, [board]: { ...players[board], [color]: player } } }),
    });
  }

  #panels(match: Match): TemplateResult {
    const newGame = (isRematch: boolean): Promise<void> => this.change({}, isRematch);
    // With people on both teams, the one at the bottom speaks and resigns.
    const seats = BOARDS.map((board) => seatOf(match.orientation, board));
    const speaker = seats.find((seat) => match.playerAt(seat) === null) ?? match.people[0];
    return html`${speaker && talkButtons(match, speaker)}
      <div class="card log">${messageLog(match)}</div>
      <div class="card record">
        ${matchRecord(match)}
        ${match.outcome() ? afterGameBar(match, newGame) : this.#actions(match, speaker)}
      </div>`;
  }

  #actions(match: Match, speaker: Seat | undefined): TemplateResult {
    const { host } = this;
    const { words } = host;
    const sitters = match.people.filter(({ board, color }) => match.game.turn(board) === color && match.canSit(board));
    return toolbar([
      { label: words.flip, icon: mdiSwapVertical, action: match.flip },
      speaker && {
        label: words.sit,
        icon: mdiPause,
        disabled: sitters.length === 0,
        action: () => host.attempt(() => match.act({ sit: sitters[0].board })),
      },
      !match.setup.clock && {
        label: words.demandMove,
        icon: mdiGestureTap,
        disabled: !match.demandable(),
        action: () => host.attempt(() => match.act({ demand: true })),
      },
      speaker
        ? this.#resignation.button(host, () => match.act({ resign: speaker }))
        : { label: words.stop, icon: mdiPause, action: () => this.change() },
    ]);
  }
}
