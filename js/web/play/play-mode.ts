import { mdiHandshakeOutline, mdiLightbulbOnOutline, mdiUndoVariant } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Color, Variant } from '../../index.ts';
import { COLORS } from '../board/scene.ts';
import type { Host } from '../host.ts';
import { LEVELS, ONE_BOARD_VARIANTS } from '../parts/choices.ts';
import { button, choice, optionsOf } from '../parts/controls.ts';
import { afterGameBar, Resignation, toolbar } from '../parts/game-buttons.ts';
import { TableMode } from '../table-mode.ts';
import { Duel, type DuelSetup } from './duel.ts';
import { duelBoard, duelRecord } from './duel-view.ts';

interface Settings {
  variant: Variant;
  level: number;
  color: Color | 'random';
  clock: string;
}

const CLOCKS = ['1+0', '3+2', '5+3', '10+0', '15+10'];
const PACE_MS = 700;

export class PlayMode extends TableMode<Settings, Duel> {
  readonly #resignation = new Resignation();

  constructor(host: Host) {
    const { variant, level, clock, fen } = host;
    const color = /^\S+ b [^|]*$/.test(fen ?? '') ? 'black' : 'white';
    super(host, 'play', { variant: variant ?? 'chess', level: level ?? 1, color, clock: clock ?? '' });
  }

  protected newSetup(): DuelSetup {
    const { variant, level, color, clock } = this.settings;
    const person = color === 'random' ? COLORS[Math.round(Math.random())] : color;
    const players = { white: level, black: level, [person]: null };
    return { variant, fen: this.startFen(variant), players, clock, pace: PACE_MS };
  }

  protected create(setup: DuelSetup): Promise<Duel> {
    return Duel.create(this.host, setup);
  }

  protected renderTable(duel: Duel): TemplateResult {
    return html`<div class="stage">${duelBoard(duel)}${duel.isStarted ? this.#panel(duel) : this.#setup(duel)}</div>`;
  }

  #setup(duel: Duel): TemplateResult {
    const { words } = this.host;
    const { variant, level, color, clock } = this.settings;
    const clocks = new Set(['', ...CLOCKS, this.host.clock ?? '', clock]);
    return html`<div class="card setup">
      <h2>${words.playComputer}</h2>
      ${choice({
        label: words.variant,
        options: optionsOf(ONE_BOARD_VARIANTS, words.variants),
        value: variant,
        choose: (variant) => this.change({ variant }),
      })}
      ${choice({
        label: words.level,
        options: LEVELS.map((each) => [each, String(each)]),
        value: level,
        choose: (level) => this.change({ level }),
      })}
      ${choice({
        label: words.color,
        options: optionsOf(['white', 'random', 'black'], words.colors),
        value: color,
        choose: (color) => this.change({ color }),
      })}
      ${choice({
        label: words.clock,
        options: [...clocks].map((each) => [each, each || words.noClock]),
        value: clock,
        choose: (clock) => this.change({ clock }),
      })}
      ${button({ label: words.start, look: 'primary', action: () => duel.start() })}
      ${duel.person === duel.game.turn() ? html`<p>${words.orJustMove}</p>` : ''}
    </div>`;
  }

  #panel(duel: Duel): TemplateResult {
    const { words } = this.host;
    const { variant, clock } = duel.setup;
    const state = duel.game.turn() === duel.person ? words.yourTurn : words.thinking;
    const heading = [words.variants[variant], clock, !duel.outcome() && state].filter(Boolean).join(' · ');
    const newGame = (isRematch: boolean): Promise<void> => this.change({}, isRematch);
    return html`<div class="card panel">
      <div class="heading">${heading}</div>
      ${duelRecord(duel)} ${duel.outcome() ? afterGameBar(duel, newGame) : this.#actions(duel)}
    </div>`;
  }

  #actions(duel: Duel): TemplateResult {
    const { host } = this;
    const { words } = host;
    const takeBack = duel.pliesToTakeBack;
    return toolbar([
      {
        label: words.hint,
        icon: mdiLightbulbOnOutline,
        disabled: duel.game.turn() !== duel.person,
        action: () => host.attempt(() => duel.askHint()),
      },
      {
        label: words.takeBack,
        icon: mdiUndoVariant,
        disabled: takeBack === 0,
        action: () => host.attempt(() => duel.act({ takeBack })),
      },
      { label: words.offerDraw, icon: mdiHandshakeOutline, action: () => host.attempt(() => duel.offerDraw()) },
      this.#resignation.button(host, () => duel.act({ resign: duel.person as Color })),
    ]);
  }
}
