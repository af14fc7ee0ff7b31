import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameAccuracy, judge, moveAccuracy, volatilities, winPercent } from '../../js/review/formulas.ts';
import { backUp, rankOf, scoreFor } from '../../js/review/scores.ts';

const scoreOf = (value) => (typeof value === 'number' ? { cp: value } : { mate: Number(value.slice(1)) });

test.for([
  [0, 50],
  [100, 59.1],
  [300, 75.11],
  [-300, 24.89],
  [1000, 97.54],
  [5000, 97.54],
  ['#7', 97.54],
  ['#-1', 2.46],
])('%s wins %d%%', ([score, percent]) => {
  expect(winPercent(scoreOf(score))).toBeCloseTo(percent, 2);
});

test.for([
  [0, -54, null],
  [0, -55, 'inaccuracy'],
  [0, -110, 'inaccuracy'],
  [0, -111, 'mistake'],
  [0, -168, 'mistake'],
  [0, -169, 'blunder'],
  [0, 300, null],
  [2000, 1000, null],
  [-700, '#-3', 'blunder'],
  [-701, '#-3', 'mistake'],
  [-999, '#-3', 'mistake'],
  [-1000, '#-3', 'inaccuracy'],
  ['#2', 700, 'blunder'],
  ['#2', 701, 'mistake'],
  ['#2', 1000, 'inaccuracy'],
  ['#2', '#-4', 'blunder'],
  ['#2', '#9', null],
  ['#-9', '#-1', null],
  [0, '#5', null],
])('from %s to %s is %s', ([before, after, judgement]) => {
  expect(judge(scoreOf(before), scoreOf(after))).toBe(judgement);
});

test('accuracy falls from 100 to 0 as the loss grows', () => {
  expect([0, 10, 100].map(moveAccuracy)).toEqual([100, expect.closeTo(64.58, 2), 0]);
});

test('a move weighs as much as the game swung around it', () => {
  expect(volatilities([50, 50, 60, 10])).toEqual([0.5, 5, 12]);
  // Thirty plies make the window three positions long, and the first two moves share one.
  const weights = volatilities([50, 50, 56, ...Array(28).fill(56)]);
  expect(weights.slice(0, 4)).toEqual([...Array(3).fill(expect.closeTo(Math.sqrt(8))), 0.5]);
});

test('game accuracy averages the weighted and the harmonic mean', () => {
  const moves = [
    { accuracy: 100, weight: 1 },
    { accuracy: 25, weight: 3 },
  ];
  expect(gameAccuracy(moves)).toBeCloseTo((43.75 + 40) / 2);
});

test('mate on the board is lost by the side to move, and is a mate in one a ply earlier', () => {
  expect(['white', 'black'].map((color) => scoreFor(color, { mate: 0 }, 'black'))).toEqual([{ mate: 1 }, { mate: -1 }]);
  expect(['white', 'black'].map((mover) => backUp({ mate: 0 }, mover))).toEqual([{ mate: 1 }, { mate: -1 }]);
  expect(['white', 'black'].map((mover) => backUp({ mate: 2 }, mover))).toEqual([{ mate: 3 }, { mate: 2 }]);
});

test('only a worse score is ever judged', async () => {
  const mate = fc.integer({ min: -20, max: 20 }).filter(Boolean);
  const score = fc.oneof(fc.record({ cp: fc.integer({ min: -3000, max: 3000 }) }), fc.record({ mate }));
  const property = fc.property(
    score,
    score,
    (before, after) => !judge(before, after) || rankOf(after) < rankOf(before),
  );
  await fc.assert(property, { seed: 7, numRuns: 2000 });
});
