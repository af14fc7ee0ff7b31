import { html, type TemplateResult } from 'lit';
import type { Color } from '../../index.ts';
import type { Nameplate } from '../board/scene.ts';
import { surface } from '../board/surface.ts';
import { playerName } from '../parts/choices.ts';
import { clockFace } from '../parts/clock-face.ts';
import { moveList } from '../parts/move-list.ts';
import { navigationBar } from '../parts/navigation.ts';
import { verdict } from '../parts/verdict.ts';
import type { Duel } from './duel.ts';

export function duelBoard(duel: Duel): TemplateResult {
  const { host, game, person, browsed, hint } = duel;
  const nameplate = (color: Color): Nameplate => ({
    name: playerName(host.words, duel.setup.players[color]),
    clock: clockFace(() => game.clock(), color),
  });
  const isOpen = browsed === undefined && !game.outcome() && (duel.isStarted || game.turn() === person);
  return surface(host, {
    label: host.words.board,
    snapshot: duel.snapshots[duel.shownPly],
    orientation: duel.orientation,
    movable: person && isOpen ? [person] : [],
    nameplates: { white: nameplate('white'), black: nameplate('black') },
    arrows: hint && isOpen ? [{ uci: hint, rank: 0 }] : [],
    play: (move) => duel.act({ move }),
  });
}

/** The moves, the result and the buttons for looking back. */
export function duelRecord(duel: Duel): TemplateResult {
  const { host, moves } = duel;
  // A game gives one object for equal moves, and the list tells moves apart by identity.
  const listed = moves.map(({ san, uci }) => ({ san, uci }));
  return html`
    ${moveList({
      host,
      moves: listed,
      startFen: duel.game.startFen,
      current: listed[duel.shownPly - 1],
      select: (move) => duel.browse(listed.indexOf(move) + 1),
    })}
    ${verdict(host.words, duel.outcome())} ${navigationBar(duel.navigation, host.words)}`;
}
