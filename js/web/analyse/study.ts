import type { Board, PgnMove } from '../../index.ts';
import type { GameTree } from './shelf.ts';

/** In bughouse, a move also names its board. */
export type StudyMove = PgnMove & { board?: Board };

interface Place {
  line: StudyMove[];
  index: number;
  /** The move played before. */
  parent: StudyMove | undefined;
  /** The move of whose variations this line is one. */
  rival: StudyMove | undefined;
}

/** A game's tree with a cursor in it. The tree is changed in place, and keeps the shape that `writePgn` takes. */
export class Study {
  readonly tree: GameTree;
  /** Undefined at the start. */
  current: StudyMove | undefined;
  /** Rises with each change to the tree. */
  revision = 0;
  readonly #places = new Map<StudyMove, Place>();

  /** `route` is one from `route()`. */
  constructor(tree: GameTree, route: readonly number[] = []) {
    this.tree = tree;
    this.refresh();
    for (const choice of route) this.current = this.#replies(this.current)[choice] ?? this.current;
  }

  get mainLine(): StudyMove[] {
    return this.tree.moves;
  }

  get isInVariation(): boolean {
    return this.current !== undefined && this.#placeOf(this.current).line !== this.mainLine;
  }

  /** The moves from the start to the cursor. */
  path(): StudyMove[] {
    const path: StudyMove[] = [];
    for (let move = this.current; move; move = this.#placeOf(move).parent) path.push(move);
    return path.reverse();
  }

  /** The cursor as plain data: which reply was taken at each move. */
  route(): number[] {
    return this.path().map((move) => this.#replies(this.#placeOf(move).parent).indexOf(move));
  }

  previous(): StudyMove | undefined {
    return this.current && this.#placeOf(this.current).parent;
  }

  next(): StudyMove | undefined {
    return this.#replies(this.current)[0] ?? this.current;
  }

  last(): StudyMove | undefined {
    return (this.current ? this.#placeOf(this.current).line : this.mainLine).at(-1);
  }

  /** Another move that was tried in place of the current one. */
  alternative(step: number): StudyMove | undefined {
    if (!this.current) return undefined;
    const siblings = this.#replies(this.previous());
    return siblings.at((siblings.indexOf(this.current) + step) % siblings.length);
  }

  /** Follows the move if the tree has it, and otherwise adds it. */
  play(move: StudyMove): void {
    const replies = this.#replies(this.current);
    const known = replies.find(({ uci, board }) => uci === move.uci && board === move.board);
    if (!known) {
      if (replies[0]) replies[0].variations = [...(replies[0].variations ?? []), [move]];
      else (this.current ? this.#placeOf(this.current).line : this.mainLine).push(move);
      this.refresh();
    }
    this.current = known ?? move;
  }

  /** Adds a line in place of a move, unless one there already starts the same way. */
  suggest(rival: StudyMove, line: StudyMove[]): void {
    const isKnown = this.#replies(this.#placeOf(rival).parent).some(({ uci }) => uci === line[0].uci);
    if (!isKnown) rival.variations = [...(rival.variations ?? []), line];
  }

  /** Swaps the cursor's variation with the line that it branches from. */
  promote(): void {
    const { line, rival } = this.#placeOf(this.current as StudyMove);
    if (!rival) return;
    const { line: outer, index } = this.#placeOf(rival);
    const others = rival.variations?.filter((each) => each !== line) ?? [];
    rival.variations = undefined;
    line[0].variations = [outer.splice(index), ...others, ...(line[0].variations ?? [])];
    for (const move of line) outer.push(move);
    this.refresh();
  }

  /** Removes the current move and all that follows it. An alternative to it takes its place. */
  cut(): void {
    const move = this.current as StudyMove;
    const { line, index, parent, rival } = this.#placeOf(move);
    const [heir = [], ...others] = move.variations ?? [];
    if (heir[0]) heir[0].variations = [...(heir[0].variations ?? []), ...others];
    line.length = index;
    for (const each of heir) line.push(each);
    if (rival && line.length === 0) rival.variations = rival.variations?.filter((each) => each !== line);
    this.current = parent;
    this.refresh();
  }

  /** Takes in a change to the tree. Only `suggest` leaves this to its caller, who may have many lines to add. */
  refresh(): void {
    const visit = (line: StudyMove[], before?: StudyMove, rival?: StudyMove): void => {
      line.forEach((move, index) => {
        const parent = line[index - 1] ?? before;
        this.#places.set(move, { line, index, parent, rival });
        for (const variation of move.variations ?? []) visit(variation, parent, move);
      });
    };
    this.#places.clear();
    visit(this.mainLine);
    this.revision++;
  }

  #placeOf(move: StudyMove): Place {
    return this.#places.get(move) as Place;
  }

  /** The main one first. */
  #replies(move: StudyMove | undefined): StudyMove[] {
    const withRivals = (first?: StudyMove): StudyMove[] =>
      first ? [first, ...(first.variations ?? []).flatMap((line) => withRivals(line[0]))] : [];
    const place = move && this.#placeOf(move);
    return withRivals(place ? place.line[place.index + 1] : this.mainLine[0]);
  }
}
