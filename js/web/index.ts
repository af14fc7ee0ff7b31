import { Surface } from './board/surface.ts';
import { TandemBoard } from './element.ts';
import { ClockFace } from './parts/clock-face.ts';

const ELEMENTS = { 'tandem-surface': Surface, 'tandem-clock': ClockFace, 'tandem-board': TandemBoard };

for (const [name, element] of Object.entries(ELEMENTS)) {
  if (!customElements.get(name)) customElements.define(name, element);
}
