import { mdiArrowCollapseUp, mdiChartLine, mdiDeleteOutline, mdiDownload } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { AnyRecord, Board, Color, MoveInput, Variant } from '../../index.ts';
import { opposite } from '../board/scene.ts';
import { matchList } from '../bughouse/match-list.ts';
import type { Host, Mode } from '../host.ts';
import { randomStart } from '../parts/choices.ts';
import { toolbar } from '../parts/game-buttons.ts';
import { moveList } from '../parts/move-list.ts';
import { type Navigation, navigationBar, navigationKeys } from '../parts/navigation.ts';
import { speakMove } from '../words/speech.ts';
import { type EngineSettings, engineView } from './engine-view.ts';
import { Evaluator } from './evaluator.ts';
import { Exchange, exportTree } from './exchange.ts';
import { type Position, positionAfter, readMove } from './position.ts';
import { reviewView } from './review-view.ts';
import { type Findings, Reviewer } from './reviewer.ts';
import { type GameTree, MOST_GAMES, type Shelf, treeFromFen } from './shelf.ts';
import { Study, type StudyMove } from './study.ts';
import { studyBoards } from './study-boards.ts';

/** Stored apart from the cursor, which changes far more often. */
interface SavedStudy {
  tree: GameTree;
  findings?: Findings;
}

interface View extends EngineSettings {
  orientation: Color;
  route: number[];
}

export class AnalyseMode implements Mode {
  readonly #host: Host;
  readonly #evaluator: Evaluator;
  readonly #exchange: Exchange;
  readonly #view: View;
  #shelf: Shelf | undefined;
  #study!: Study;
  #reviewer!: Reviewer;
  #position: Position | undefined;
  #savedRevision = 0;
  #isClosed = false;

  readonly #navigation: Navigation = {
    first: () => this.#goTo(undefined),
    previous: () => this.#goTo(this.#study.previous()),
    next: () => this.#goTo(this.#study.next()),
    last: () => this.#goTo(this.#study.last()),
    flip: () => this.#change({ orientation: opposite(this.#view.orientation) }),
  };

  constructor(host: Host) {
    this.#host = host;
    this.#evaluator = new Evaluator(host);
    this.#exchange = new Exchange(host);
    this.#view = { isOn: true, lines: 3, orientation: 'white', route: [], ...host.store.read('analyse-view') };
  }

  async open(): Promise<void> {
    const { store, fen, variant } = this.#host;
    const saved = store.read<SavedStudy>('analyse');
    const beginAnew = async (): Promise<void> =>
      this.#begin({ tree: await treeFromFen(fen || undefined, variant) }, []);
    if (!saved) return beginAnew();
    await this.#begin(saved, this.#view.route).catch(async (error) => {
      await beginAnew();
      throw error;
    });
  }

  /** Opens the first game that could be read. */
  async take(shelf: Shelf): Promise<void> {
    this.#shelf = shelf;
    await this.#begin({ tree: shelf.records.find(({ error }) => !error) as GameTree });
    if (shelf.isCut) this.#host.notify(this.#host.words.onlyFirstGames(MOST_GAMES));
  }

  shortcuts(): Record<string, () => void> {
    if (!this.#position) return {};
    const toAlternative = (step: number) => (): void => this.#goTo(this.#study.alternative(step));
    return { ...navigationKeys(this.#navigation), ArrowUp: toAlternative(-1), ArrowDown: toAlternative(1) };
  }

  close(): void {
    this.#isClosed = true;
    this.#evaluator.close();
    this.#reviewer?.cancel();
  }

  render(): TemplateResult {
    const [host, study, position, settings] = [this.#host, this.#study, this.#position, this.#view];
    if (!position) return html``;
    const evaluator = settings.isOn ? this.#evaluator : undefined;
    const { findings } = this.#reviewer;
    const playLine = (board: Board, uci: string): Promise<void> => host.attempt(() => this.#play(board, { uci }));
    const mainPly = study.path().filter((move, ply) => move === study.mainLine[ply]).length;
    return html`<div class="stage ${position.snapshots.length > 1 ? 'two-boards' : ''}">
      ${studyBoards({ host, study, position, evaluator, orientation: settings.orientation, play: this.#play })}
      <div class="card panel">
        ${engineView({ host, position, verdict: evaluator?.verdict, settings, change: this.#change, play: playLine })}
        ${guard([study, study.revision, study.current, host.notation, host.language], () => this.#moves())}
        ${navigationBar(this.#navigation, host.words)} ${this.#tools()}
      </div>
      ${findings && reviewView(host.words, findings, mainPly, (ply) => this.#goTo(study.mainLine[ply - 1]))}
      ${this.#exchange.render({
        tree: study.tree,
        fen: position.game.fen(),
        shelf: this.#shelf,
        pick: this.#pick,
        startAfresh: this.#startAfresh,
      })}
    </div>`;
  }

  #moves(): TemplateResult {
    const { tree, current } = this.#study;
    const list = { ...tree, host: this.#host, current, select: (move: StudyMove) => this.#goTo(move) };
    return tree.variant === 'bughouse' ? matchList(list) : moveList(list);
  }

  #tools(): TemplateResult {
    const [host, study, reviewer] = [this.#host, this.#study, this.#reviewer];
    const { words } = host;
    const promote = (): void => {
      study.promote();
      this.#keep();
    };
    const cut = (): Promise<void> => {
      study.cut();
      return this.#show();
    };
    return toolbar([
      {
        label: reviewer.progress === undefined ? words.review : `${Math.round(100 * reviewer.progress)}%`,
        icon: mdiChartLine,
        disabled: study.mainLine.length === 0 || reviewer.progress !== undefined,
        action: () => host.attempt(() => this.#review()),
      },
      {
        label: words.makeMainLine,
        icon: mdiArrowCollapseUp,
        disabled: !study.isInVariation,
        action: () => host.attempt(promote),
      },
      { label: words.deleteMove, icon: mdiDeleteOutline, disabled: !study.current, action: () => host.attempt(cut) },
      { label: words.exportGame, icon: mdiDownload, action: () => host.attempt(() => exportTree(study.tree)) },
    ]);
  }

  async #review(): Promise<void> {
    const reviewing = this.#reviewer.run();
    this.#steerEngine();
    await reviewing.finally(() => this.#isClosed || this.#keep());
  }

  async #begin({ tree, findings }: SavedStudy, route?: number[]): Promise<void> {
    this.#reviewer?.cancel();
    this.#study = new Study(tree, route);
    this.#reviewer = new Reviewer(this.#host, this.#study, findings);
    this.#savedRevision = route ? this.#study.revision : 0;
    await this.#show();
  }

  #pick = (record: AnyRecord): Promise<void> =>
    this.#host.attempt(() => (record.error ? Promise.reject(record.error) : this.#begin({ tree: record })));

  #startAfresh = (variant: Variant | 'bughouse'): Promise<void> =>
    this.#host.attempt(async () => {
      await this.take({ records: [await treeFromFen(randomStart(variant), variant)], isCut: false });
    });

  #play = async (board: Board, move: MoveInput): Promise<void> => {
    this.#study.play(await readMove(this.#position as Position, board, move, this.#host.language));
    await this.#show();
  };

  #goTo(move: StudyMove | undefined): void {
    if (move === this.#study.current) return;
    this.#study.current = move;
    void this.#host.attempt(() => this.#show());
  }

  #change = (changes: Partial<View>): void => {
    this.#host.store.write('analyse-view', Object.assign(this.#view, changes));
    this.#steerEngine();
    this.#host.requestUpdate();
  };

  #steerEngine(): void {
    const { isOn, lines } = this.#view;
    // Two engines at once would slow the review, and on a small machine the page too.
    const rests = !isOn || this.#reviewer.progress !== undefined;
    this.#evaluator.follow(this.#position as Position, rests ? 0 : lines);
  }

  /** Stores the cursor, and the tree if it has changed. */
  #keep(): void {
    const { tree, revision } = this.#study;
    const { findings } = this.#reviewer;
    if (revision !== this.#savedRevision) this.#host.store.write('analyse', { tree, findings } satisfies SavedStudy);
    this.#savedRevision = revision;
    this.#change({ route: this.#study.route() });
  }

  /** Brings the boards, the engine and the store up to the cursor. */
  async #show(): Promise<void> {
    const [host, study] = [this.#host, this.#study];
    const { current, tree } = study;
    const position = await positionAfter(tree, study.path());
    if (this.#isClosed || study !== this.#study || current !== study.current) return;
    this.#position = position;
    this.#keep();
    const move = position.snapshots[current?.board === 'b' ? 1 : 0].lastMove;
    if (move) host.announce(speakMove(host.words, move));
  }
}
