import type { AnyVariant } from '../core/variant.ts';
import type { Talk } from '../game/talk.ts';
import type { SearchProgress } from '../wasm/search-types.ts';
import type { Searcher } from '../wasm/searcher.ts';
import type { Job } from './job.ts';
import { approachTo } from './levels.ts';
import { toSearchLimits } from './limits.ts';
import { type Addresses, Rig } from './rig.ts';
import { type Root, type Roots, readMove, readRoot, readRoots } from './root.ts';
import { checkSettings, initialSettings } from './settings.ts';
import { type Decision, TeamPlayer } from './team/player.ts';
import { layTable } from './team/table.ts';
import { Thinker } from './team/thinker.ts';
import type { EngineStatus, PositionInput, Settings } from './types.ts';
import { plainApproach } from './variety.ts';

/** The engine under both the typed API and UCI. It does one thing at a time: a Scheduler lets callers share it. */
export class EngineCore {
  readonly addresses: Addresses;
  /** Replaced at each change. A root is good only for the settings that it was read under. */
  settings: Readonly<Settings> = initialSettings();
  private rig: Rig;
  private team = new TeamPlayer();

  private constructor(rig: Rig, addresses: Addresses) {
    this.rig = rig;
    this.addresses = addresses;
  }

  static async load(addresses: Addresses = {}): Promise<EngineCore> {
    return new EngineCore(await Rig.load(addresses, 1), addresses);
  }

  private get searcher(): Searcher {
    return this.rig.searcher;
  }

  get status(): EngineStatus {
    return { settings: this.settings, threads: this.searcher.threads, memoryBytes: this.searcher.memoryBytes };
  }

  /** Takes all the changes, or throws and takes none. */
  async configure(changes: Partial<Settings>): Promise<void> {
    const settings = { ...this.settings, ...checkSettings(changes) };
    const old = this.rig;
    const rig = old.canTake(settings) ? old : await Rig.load(this.addresses, settings.threads);
    try {
      const choosesNetwork = changes.variant !== undefined || changes.network !== undefined;
      if (choosesNetwork || (rig !== old && old.hasNetwork)) await rig.loadNetwork(settings);
      if (changes.hash !== undefined || rig !== old) rig.sizeHash(settings.hash);
      if (settings.team !== this.settings.team || settings.seats !== this.settings.seats) this.team = new TeamPlayer();
      this.rig = rig;
      this.settings = settings;
    } finally {
      for (const unused of [old, rig]) if (unused !== this.rig) unused.searcher.close();
    }
  }

  /** Does now the loading that the next search would otherwise wait for. */
  async prepare(variant: AnyVariant = this.settings.variant): Promise<void> {
    await this.rig.loadNetwork({ ...this.settings, variant });
    this.rig.sizeHash(this.settings.hash);
  }

  newGame(): void {
    this.searcher.clear();
    this.team = new TeamPlayer();
  }

  readRoot(input: PositionInput): Root {
    return readRoot(this.searcher.rules, input, this.settings);
  }

  readRoots(input: PositionInput): Roots {
    return readRoots(this.searcher.rules, input, this.settings);
  }

  hear(talk: Talk): void {
    this.team.conversation.hear(talk);
  }

  /** What the team does in a bughouse match. `onProgress` also hears the result. */
  async decide(roots: Roots, job: Job, onProgress?: (decision: Decision) => void): Promise<Decision> {
    const table = layTable(roots, this.settings, job.limits);
    await this.prepare('bughouse');
    const decision = await this.team.play(new Thinker(this.rig, job, this.settings), table, onProgress);
    await job.untilReleased();
    return decision;
  }

  /** `onProgress` also hears the result, unless it adds nothing to the last report. */
  async search(root: Root, job: Job, onProgress?: (progress: SearchProgress) => void): Promise<SearchProgress> {
    const { position, history, variant } = root;
    const { moveOverhead } = this.settings;
    const { searchmoves = [], multiPv = this.settings.multiPv } = job.limits;
    const rootMoves = [...new Set(searchmoves.map((text) => readMove(position, text, 'searchmoves')))];
    await this.prepare(variant);

    const limits = toSearchLimits(job.limits, position.turn, moveOverhead);
    const asked = { position, history, rootMoves, limits, multiPv };
    const { request, choose } = job.isAnalysis ? plainApproach(asked) : approachTo(asked, this.settings);
    let last: SearchProgress | undefined;
    const report = (progress: SearchProgress): SearchProgress => {
      last = { ...progress, lines: choose(progress.lines) };
      onProgress?.(last);
      return last;
    };

    const found = await this.rig.search(request, job, report);
    const result = last?.nodes === found.nodes ? last : report(found);
    await job.untilReleased();
    return result;
  }
}
