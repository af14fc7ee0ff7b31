import type { WhiteScore } from '../engine/types.ts';
import { MOVE_GLYPHS } from '../notation/pgn-words.ts';
import { LABELS } from './annotate.ts';
import type { Judgement, Review, ReviewedMove } from './types.ts';

const WIDTH = 800;
const HEIGHT = 280;
const PLOT = { left: 46, top: 36, width: 738, height: 196 };
const BOTTOM = PLOT.top + PLOT.height;
const MOST_TICKS = 16;
const NAME_LENGTH = 28;
const INK = '#333';
/** They differ in size too, for those who cannot tell the colours apart. */
const MARKS: Readonly<Record<Judgement, { fill: string; r: number }>> = {
  inaccuracy: { fill: '#56b4e9', r: 3 },
  mistake: { fill: '#e69f00', r: 4.25 },
  blunder: { fill: '#d7301f', r: 5.5 },
};

type Attributes = Record<string, string | number>;

/** Markup, and the characters that XML forbids, cannot come in through a player's name. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const shortened = (value: string | number): string | number =>
  typeof value === 'number' ? Math.round(10 * value) / 10 : value;

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${shortened(value)}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

const label = (x: number, y: number, anchor: string, text: string): string =>
  element('text', { x, y, 'text-anchor': anchor, fill: INK }, escaped(text));

const mark = (cx: number, cy: number, judgement: Judgement, content?: string): string =>
  element('circle', { cx, cy, ...MARKS[judgement], stroke: '#fff' }, content);

const heightOf = (winChance: number): number => BOTTOM - PLOT.height * winChance;

function scoreText({ cp, mate }: WhiteScore): string {
  if (cp !== undefined) return `${cp > 0 ? '+' : ''}${(cp / 100).toFixed(2)}`;
  return mate === 0 ? 'mate' : `#${mate}`;
}

function describeError({ number, color, san, score, better }: ReviewedMove, judgement: Judgement): string {
  const move = `${number}${color === 'white' ? '.' : '...'} ${san}${MOVE_GLYPHS[LABELS[judgement].nag - 1]}`;
  return `${move} ${scoreText(score)}${better ? `, ${better.san[0]} was best` : ''}`;
}

function caption(name: string, accuracy: number | null): string {
  const letters = [...name];
  const short = letters.length > NAME_LENGTH ? `${letters.slice(0, NAME_LENGTH).join('')}…` : name;
  return accuracy === null ? short : `${short}: ${accuracy.toFixed(1)}% accurate`;
}

/** White's share of each position fills the plot from below. */
function area(winChances: readonly number[], across: (ply: number) => number): string[] {
  const { left, top, width, height } = PLOT;
  const curve = winChances.map((chance, ply) => [across(ply), heightOf(chance)]);
  const corners = [[left, BOTTOM], ...curve, [left + width, curve[curve.length - 1][1]], [left + width, BOTTOM]];
  const middle = heightOf(0.5);
  return [
    element('rect', { x: left, y: top, width, height, fill: '#403d39' }),
    element('polygon', { points: corners.map((corner) => corner.map(shortened)).join(' '), fill: '#f0efec' }),
    element('line', { x1: left, y1: middle, x2: left + width, y2: middle, stroke: '#999', 'stroke-dasharray': '4 4' }),
    element('rect', { x: left, y: top, width, height, fill: 'none', stroke: '#999' }),
    ...[0, 0.5, 1].map((chance) => label(left - 6, heightOf(chance) + 4, 'end', `${100 * chance}%`)),
  ];
}

function moveNumbers(moves: readonly ReviewedMove[], across: (ply: number) => number): string[] {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => moves.length / 2 <= size * MOST_TICKS) ?? 200;
  return moves.flatMap(({ board, number, color }, ply) =>
    board !== 'b' && color === 'white' && number % step === 0
      ? label(across(ply + 1), BOTTOM + 16, 'middle', String(number))
      : [],
  );
}

function legend(): string[] {
  return (Object.keys(MARKS) as Judgement[]).flatMap((judgement, place) => {
    const x = WIDTH - 270 + 95 * place;
    return [mark(x, HEIGHT - 14, judgement), label(x + 10, HEIGHT - 10, 'start', LABELS[judgement].word)];
  });
}

/** White's winning chance through the game, with each error marked, as a self-contained SVG image. */
export function reviewGraph({ tags, variant, result, start, moves, accuracy }: Review): string {
  const nameOf = (tag: string): string => (tags[tag] && tags[tag] !== '?' ? tags[tag] : tag);
  const [white, black] =
    variant === 'bughouse'
      ? [`${nameOf('WhiteA')} & ${nameOf('BlackB')}`, `${nameOf('BlackA')} & ${nameOf('WhiteB')}`]
      : [nameOf('White'), nameOf('Black')];
  const subject = variant === 'bughouse' ? 'Winning chance of the team of White on board A' : "White's winning chance";
  const across = (ply: number): number => PLOT.left + (PLOT.width * ply) / Math.max(1, moves.length);
  const errors = moves.flatMap((move, ply) => {
    if (!move.judgement) return [];
    const title = element('title', {}, escaped(describeError(move, move.judgement)));
    return mark(across(ply + 1), heightOf(move.winChance), move.judgement, title);
  });
  const parts = [
    element('title', {}, escaped(`${subject}: ${white} – ${black}`)),
    element('rect', { width: WIDTH, height: HEIGHT, fill: '#fff' }),
    label(PLOT.left, 22, 'start', `○ ${caption(white, accuracy.white)}`),
    label(PLOT.left + PLOT.width / 2, 22, 'middle', result === '*' ? '' : result),
    label(PLOT.left + PLOT.width, 22, 'end', `● ${caption(black, accuracy.black)}`),
    ...area(
      [start, ...moves].map(({ winChance }) => winChance),
      across,
    ),
    ...moveNumbers(moves, across),
    ...errors,
    label(PLOT.left, HEIGHT - 10, 'start', `${subject}, by move`),
    ...(variant === 'bughouse' ? [] : legend()),
  ];
  const size = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, width: WIDTH, height: HEIGHT };
  const style = { role: 'img', 'font-family': 'sans-serif', 'font-size': 12 };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, ...style }, `\n${parts.join('\n')}\n`)}\n`;
}
