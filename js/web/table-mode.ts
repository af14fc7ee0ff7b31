import { html, type TemplateResult } from 'lit';
import type { Host, Mode } from './host.ts';
import { randomStart } from './parts/choices.ts';
import type { Table, Transcript } from './table.ts';

/** Any game, whatever its setup and actions. */
// biome-ignore lint/suspicious/noExplicitAny: a mode passes them between a table and the store without looking inside.
export type AnyTable = Table<any, any>;

interface Saved<Settings> {
  settings: Settings;
  transcript?: Transcript<unknown, unknown>;
}

/** A mode with settings and a game. Until it is started, the game shows what the settings would give. */
export abstract class TableMode<Settings extends object, Game extends AnyTable> implements Mode {
  protected readonly host: Host;
  protected settings: Settings;
  protected table: Game | undefined;
  readonly #topic: string;
  #latest: Promise<Game> | undefined;

  protected constructor(host: Host, topic: string, defaults: Settings) {
    this.host = host;
    this.#topic = topic;
    this.settings = defaults;
  }

  /** The setup of a new game under the present settings. */
  protected abstract newSetup(): Game['setup'];
  protected abstract create(setup: Game['setup']): Promise<Game>;
  protected abstract renderTable(table: Game): TemplateResult;

  async open(): Promise<void> {
    const defaults = this.settings;
    const { settings, transcript } = this.host.store.read<Saved<Settings>>(this.#topic) ?? {};
    this.settings = { ...defaults, ...settings };
    try {
      await this.#seat((transcript?.setup as Game['setup']) ?? this.newSetup(), transcript);
    } catch (error) {
      // What was stored stays until a new game replaces it: the fault may be a download that works next time.
      this.settings = defaults;
      await this.#seat(this.newSetup());
      throw error;
    }
  }

  render(): TemplateResult {
    return this.table ? this.renderTable(this.table) : html``;
  }

  shortcuts(): Record<string, () => void> {
    return this.table?.shortcuts() ?? {};
  }

  save(): void {
    if (this.table?.isTicking) this.write();
  }

  close(): void {
    this.#latest = undefined;
    this.table?.close();
  }

  /** The element's FEN, if it is meant for this variant. Otherwise Chess960 gets a random start. */
  protected startFen(variant: string): string | undefined {
    const { fen } = this.host;
    const meantFor = fen?.includes('|') ? 'bughouse' : (this.host.variant ?? 'chess');
    return (variant === meantFor && fen) || randomStart(variant);
  }

  /** Changes the settings, and sets up a game under them. */
  protected change(changes: Partial<Settings> = {}, thenStart = false): Promise<void> {
    return this.host.attempt(async () => {
      Object.assign(this.settings, changes);
      const table = await this.#seat(this.newSetup());
      if (thenStart) table?.start();
      if (table) this.write();
    });
  }

  /** Called whenever the game has moved on. */
  protected write(): void {
    const transcript = this.table?.isStarted ? this.table.transcript() : undefined;
    this.host.store.write(this.#topic, { settings: this.settings, transcript } satisfies Saved<Settings>);
  }

  /** Undefined if another game was asked for meanwhile, or the mode was closed. */
  async #seat(setup: Game['setup'], transcript?: Transcript<unknown, unknown>): Promise<Game | undefined> {
    const creating = this.create(setup);
    this.#latest = creating;
    const table = await creating;
    if (this.#latest !== creating) return undefined;
    this.table?.close();
    this.table = table;
    table.onChange = () => this.write();
    if (transcript) table.resume(transcript);
    return table;
  }
}
