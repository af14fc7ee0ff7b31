// The words of movetext: moves, glyphs and results.
import { memoize } from '../core/memoize.ts';
import type { PgnResult } from './pgn-types.ts';
import { plainDashes } from './text.ts';

/** A move with the glyphs attached to it, glyphs alone, a result, or nothing that matters. */
export interface Word {
  move: string | undefined;
  nags: readonly number[];
  result: PgnResult | undefined;
}

/** In the order of their numbers, from 1. */
export const MOVE_GLYPHS: readonly string[] = ['!', '?', '!!', '??', '!?', '?!'];

// biome-ignore format: a row for each kind
const OTHER_GLYPHS: Readonly<Record<string, number>> = {
  '‼': 3, '⁇': 4, '⁉': 5, '⁈': 6, '□': 7,
  '=': 10, '∞': 13, '~': 13, '=/∞': 44, '=∞': 44,
  '+/=': 14, '+=': 14, '⩲': 14, '+/-': 16, '±': 16, '+-': 18, '+--': 20,
  '=/+': 15, '=+': 15, '⩱': 15, '-/+': 17, '∓': 17, '-+': 19, '--+': 21,
  '⨀': 22, '⟳': 32, '↑': 36, '→': 40, '⇆': 132, '∆': 140, '⌓': 142,
};
const NOVELTY = 146;
const MAX_NAG = 255;
const MAX_WORD_LENGTH = 32;

const RESULTS: readonly [PgnResult, RegExp][] = [
  ['1-0', /^1[-:]0$/],
  ['0-1', /^0[-:]1$/],
  ['1/2-1/2', /^(1\/2|½)([-:](1\/2|½))?$/],
  ['*', /^\*$/],
];

export function parseResult(text: string): PgnResult | undefined {
  if (text === '1-0' || text === '0-1' || text === '1/2-1/2') return text;
  const plain = plainDashes(text).replaceAll(' ', '');
  return RESULTS.find(([, pattern]) => pattern.test(plain))?.[0];
}

function nagOf(glyph: string): number | undefined {
  if (/^\$\d+$/.test(glyph)) return Number(glyph.slice(1)) <= MAX_NAG ? Number(glyph.slice(1)) : undefined;
  if (MOVE_GLYPHS.includes(glyph)) return MOVE_GLYPHS.indexOf(glyph) + 1;
  return Object.hasOwn(OTHER_GLYPHS, glyph) ? OTHER_GLYPHS[glyph] : undefined;
}

/** Takes glyphs off the end of `text`, the longest first, and returns what is left. */
function takeGlyphs(text: string, nags: number[]): string {
  for (let start = 0; start < text.length; start++) {
    const nag = nagOf(text.slice(start));
    if (nag === undefined) continue;
    nags.unshift(nag);
    return takeGlyphs(text.slice(0, start), nags);
  }
  return text;
}

function parse(text: string): Word {
  const result = parseResult(text);
  if (result) return { move: undefined, nags: [], result };
  if (text === 'N') return { move: undefined, nags: [NOVELTY], result };
  const nags: number[] = [];
  // `Nf3!+` is `Nf3+!`.
  const move = takeGlyphs(plainDashes(text).replace(/([!?]+)([+#]+)$/, '$2$1'), nags);
  return { move: /^(e\.?p\.?)?[+#]*$/.test(move) ? undefined : move, nags, result };
}

const parseKnown = /* @__PURE__ */ memoize(parse);

export function parseWord(text: string): Word {
  return text.length > MAX_WORD_LENGTH ? { move: text, nags: [], result: undefined } : parseKnown(text);
}
