import { mdiStop } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Variant } from '../../index.ts';
import { Match, type MatchSetup } from '../bughouse/match.ts';
import { matchBoards, matchRecord } from '../bughouse/match-view.ts';
import type { Host } from '../host.ts';
import { FULL_STRENGTH, LEVELS, ONE_BOARD_VARIANTS } from '../parts/choices.ts';
import { button, choice, menu, optionsOf } from '../parts/controls.ts';
import { exportButton, toolbar } from '../parts/game-buttons.ts';
import { Duel, type DuelSetup } from '../play/duel.ts';
import { duelBoard, duelRecord } from '../play/duel-view.ts';
import { TableMode } from '../table-mode.ts';

/** Milliseconds a move. */
const PACES = { slow: 2000, normal: 700, fast: 120 };
const BETWEEN_GAMES_MS = 3000;
const TEAM_CLOCK = '3+0';

interface Settings {
  variant: Variant | 'bughouse';
  levels: number[];
  pace: keyof typeof PACES;
  /** The first side's points in each earlier game. It has White in the first, and colours alternate. */
  results: number[];
}

/** `1½`, and `½` for a half alone. */
const formatPoints = (points: number): string => String(points).replace(/(^0)?\.5$/, '½');

/** Two engines or two teams play game after game. */
export class WatchMode extends TableMode<Settings, Duel | Match> {
  #nextGame: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    const levels = [host.level ?? FULL_STRENGTH, host.level ?? FULL_STRENGTH];
    super(host, 'watch', { variant: host.variant ?? 'chess', levels, pace: 'normal', results: [] });
  }

  override close(): void {
    clearTimeout(this.#nextGame);
    super.close();
  }

  /** Which side has White, and which Black. */
  get #order(): number[] {
    return this.settings.results.length % 2 ? [1, 0] : [0, 1];
  }

  protected newSetup(): DuelSetup | MatchSetup {
    const { variant, levels } = this.settings;
    const [white, black] = this.#order.map((side) => levels[side]);
    const pace = PACES[this.settings.pace];
    const fen = this.startFen(variant);
    if (variant !== 'bughouse') return { variant, fen, players: { white, black }, clock: '', pace };
    const players = { a: { white, black }, b: { white: black, black: white } };
    const clock = this.settings.pace === 'fast' ? '' : TEAM_CLOCK;
    return { rules: 'swedish', fen, players, clock, pace };
  }

  protected create(setup: DuelSetup | MatchSetup): Promise<Duel | Match> {
    return 'rules' in setup ? Match.create(this.host, setup) : Duel.create(this.host, setup);
  }

  protected override write(): void {
    super.write();
    clearTimeout(this.#nextGame);
    if (!this.table?.isStarted || !this.table.outcome()) return;
    this.#nextGame = setTimeout(() => this.change({ results: this.#results() }, true), BETWEEN_GAMES_MS);
  }

  protected renderTable(table: Duel | Match): TemplateResult {
    if (table instanceof Duel) {
      const panel = (): TemplateResult =>
        html`<div class="card panel">${this.#score()}${duelRecord(table)}${this.#actions(table)}</div>`;
      return html`<div class="stage">${duelBoard(table)}${table.isStarted ? panel() : this.#setup()}</div>`;
    }
    const teams = this.#order.map((side) => side + 1);
    const panels = (): TemplateResult =>
      html`<div class="card">${this.#score()}${this.#actions(table)}</div>
        <div class="card record">${matchRecord(table, teams)}</div>`;
    return html`<div class="stage two-boards">
      ${matchBoards(table)}
      <div class="below cards">${table.isStarted ? panels() : this.#setup()}</div>
    </div>`;
  }

  /** With the present game, once it is over. */
  #results(): number[] {
    const { results } = this.settings;
    const result = this.table?.outcome()?.result;
    if (!result) return results;
    const white = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 }[result];
    return [...results, this.#order[0] === 0 ? white : 1 - white];
  }

  #sideName(side: number): string {
    const { words } = this.host;
    return this.settings.variant === 'bughouse' ? words.team(side + 1) : `${words.engine} ${side + 1}`;
  }

  #score(): TemplateResult {
    const { words } = this.host;
    const results = this.#results();
    const points = results.reduce((sum, each) => sum + each, 0);
    const [wins, draws, losses] = [1, 0.5, 0].map((value) => results.filter((each) => each === value).length);
    const side = (index: number): TemplateResult =>
      html`<div>
        <b>${this.#sideName(index)}</b><br>${words.level} ${this.settings.levels[index]}<br>
        ${words.colors[this.#order[0] === index ? 'white' : 'black']}${this.table instanceof Match ? ' A' : ''}
      </div>`;
    return html`<div class="score" role="group" aria-label=${words.score}>
      ${side(0)}<strong>${formatPoints(points)} – ${formatPoints(results.length - points)}</strong>${side(1)}
      <small>${words.game} ${this.settings.results.length + 1} · +${wins} =${draws} −${losses}</small>
    </div>`;
  }

  #actions(table: Duel | Match): TemplateResult {
    const { words } = this.host;
    return toolbar([
      { label: words.stop, icon: mdiStop, action: () => this.change({ results: [] }) },
      exportButton(table),
    ]);
  }

  #setup(): TemplateResult {
    const { words } = this.host;
    const { variant, levels, pace } = this.settings;
    const levelMenu = (value: number, side: number): TemplateResult =>
      menu({
        label: this.#sideName(side),
        options: LEVELS.map((level) => [level, words.engineName(level)]),
        value,
        choose: (level) => this.change({ levels: levels.with(side, level) }),
      });
    return html`<div class="card setup ${variant === 'bughouse' ? 'wide' : ''}">
      <h2>${words.watchEngines}</h2>
      ${choice({
        label: words.variant,
        options: optionsOf([...ONE_BOARD_VARIANTS, 'bughouse'], words.variants),
        value: variant,
        choose: (variant) => this.change({ variant }),
      })}
      <div class="team">${levels.map(levelMenu)}</div>
      ${choice({
        label: words.pace,
        options: optionsOf(['slow', 'normal', 'fast'], words.paces),
        value: pace,
        choose: (pace) => this.change({ pace }),
      })}
      ${button({ label: words.start, look: 'primary', action: () => this.table?.start() })}
    </div>`;
  }
}
