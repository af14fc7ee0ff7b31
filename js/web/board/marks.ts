// What is drawn on the squares, in units of one square.
import { svg, type TemplateResult } from 'lit';
import type { Picker } from './picker.ts';
import { spriteId } from './pieces.ts';
import type { Arrow, Scene } from './scene.ts';
import { pointOf, shadeAt } from './squares.ts';

const SHAPES = {
  square: svg`<rect width="1" height="1"/>`,
  dot: svg`<circle cx=".5" cy=".5" r=".14"/>`,
  corners: svg`<path d="M0 0h.26L0 .26zM1 0v.26L.74 0zM1 1h-.26L1 .74zM0 1v-.26L.26 1z"/>`,
  glow: svg`<rect width="1" height="1" fill="url(#check-glow)"/>`,
};

export const checkGlow = svg`<radialGradient id="check-glow" r=".7">
  <stop stop-color="#f00"/><stop offset=".25" stop-color="#e70000"/>
  <stop offset=".9" stop-color="#a90000" stop-opacity="0"/>
</radialGradient>`;

function mark({ orientation }: Scene, kind: string, shape: keyof typeof SHAPES, square?: string | null): unknown {
  if (!square) return undefined;
  const point = pointOf(square, orientation);
  return svg`<g class="mark ${kind} ${shadeAt(point)}" data-on=${square} transform="translate(${point.join()})">
    ${SHAPES[shape]}
  </g>`;
}

function arrow({ orientation, snapshot }: Scene, { uci, rank }: Arrow): TemplateResult {
  const [x, y] = pointOf(uci.slice(2, 4), orientation);
  const kind = rank === 0 ? 'arrow best' : 'arrow';
  if (uci[1] === '@') {
    return svg`<g class="${kind} drop" transform="translate(${x} ${y})">
      <circle cx=".5" cy=".5" r=".46"/>
      <use href=${spriteId(snapshot.turn, uci[0].toLowerCase())} transform="translate(.14 .12) scale(.018)"/>
    </g>`;
  }
  const [fromX, fromY] = pointOf(uci, orientation);
  const length = Math.hypot(x - fromX, y - fromY);
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const width = rank === 0 ? 0.09 : 0.06;
  const neck = length - 5 * width;
  return svg`<path class=${kind} transform="translate(${fromX + 0.5} ${fromY + 0.5}) rotate(${degrees})"
    d="M.2 ${-width}H${neck}V${-3.2 * width}L${length} 0L${neck} ${3.2 * width}V${width}H.2z"/>`;
}

export function marksBelow(scene: Scene, picker: Picker, hovered?: string): TemplateResult {
  const { lastMove, inCheck, pieces, turn } = scene.snapshot;
  const king = inCheck ? pieces.find(({ role, color }) => role === 'king' && color === turn) : undefined;
  const targets = [...picker.targets()].map((square) => {
    const shape = square === hovered ? 'square' : picker.pieceOn(square) ? 'corners' : 'dot';
    return mark(scene, 'target', shape, square);
  });
  return svg`<svg viewBox="0 0 8 8">
    ${[lastMove?.from, lastMove?.to].map((square) => mark(scene, 'last', 'square', square))}
    ${[picker.premove?.from, picker.premove?.to].map((square) => mark(scene, 'premove', 'square', square))}
    ${mark(scene, 'held', 'square', picker.held?.from)} ${mark(scene, 'check', 'glow', king?.square)} ${targets}
  </svg>`;
}

/** `lifted` is the square whose piece is being dragged, and shows faintly. */
export function marksAbove(scene: Scene, lifted?: string | null): TemplateResult {
  return svg`<svg viewBox="0 0 8 8">
    ${mark(scene, 'lifted', 'square', lifted)} ${scene.arrows?.map((each) => arrow(scene, each))}
  </svg>`;
}
