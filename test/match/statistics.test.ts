import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { strengthOf } from '../../js/match/elo.ts';
import { sprtStatus } from '../../js/match/sprt.ts';

const sprt = (pairs, elo0, elo1, model = 'normalized') =>
  sprtStatus(pairs, { elo0, elo1, model, alpha: 0.05, beta: 0.05 });
const printed = ({ value, error }) => `${value.toFixed(2)} ± ${error.toFixed(2)}`;

// Published by fastchess and in pull requests of Stockfish, stockfish-web and Quanticade.
test.each([
  [[45, 10791, 24454, 10812, 111], 'elo', '0.58 ± 1.10'],
  [[45, 10791, 24454, 10812, 111], 'normalizedElo', '1.17 ± 2.24'],
  [[27, 1188, 2793, 1399, 18], 'elo', '6.18 ± 3.30'],
  [[34, 54, 63, 64, 75], 'elo', '55.58 ± 27.65'],
  [[34, 54, 63, 64, 75], 'normalizedElo', '57.94 ± 28.28'],
])('%j has %s %s', (pairs, figure, expected) => {
  expect(printed(strengthOf(pairs)[figure])).toBe(expected);
});

test.each([
  [[45, 10791, 24454, 10812, 111], -1.75, 0.25, 'normalized', '2.94'],
  [[27, 1188, 2793, 1399, 18], 0, 3, 'normalized', '2.89'],
  [[11, 353, 919, 550, 57], 0, 2, 'normalized', '2.95'],
  [[223, 9863, 21279, 10037, 246], 0.5, 2.5, 'logistic', '-3.07'],
  [[0, 0, 0, 0, 5550], 0, 5, 'normalized', '111.8'],
])('%j under [%d, %d] %s has LLR %s', (pairs, elo0, elo1, model, expected) => {
  expect(sprt(pairs, elo0, elo1, model).llr.toFixed(expected.split('.')[1].length)).toBe(expected);
});

test('an SPRT decides at ±2.944', () => {
  expect(sprt([27, 1188, 2793, 1399, 18], 0, 3)).toMatchObject({
    lower: expect.closeTo(-2.944, 3),
    upper: expect.closeTo(2.944, 3),
    accepted: null,
  });
  expect(sprt([11, 353, 919, 550, 57], 0, 2).accepted).toBe('H1');
  expect(sprt([223, 9863, 21279, 10037, 246], 0.5, 2.5, 'logistic').accepted).toBe('H0');
});

test('the likelihood of superiority agrees with tables of the normal distribution', () => {
  expect(strengthOf([1, 2, 3, 2, 1]).los).toBe(0.5);
  // Means of 0.75 and 0.25 with a deviation of 0.25, so z is ±√pairs.
  expect(strengthOf([0, 0, 2, 0, 2]).los).toBeCloseTo(0.97725, 5);
  expect(strengthOf([8, 0, 8, 0, 0]).los).toBeCloseTo(0.0000317, 7);
});

test('what the pairs do not define is null', () => {
  const unknown = { elo: null, normalizedElo: null, los: null };
  expect(strengthOf([0, 0, 0, 0, 0])).toEqual(unknown);
  expect(strengthOf([0, 0, 0, 0, 5550])).toEqual(unknown);
  expect(strengthOf([0, 0, 7, 0, 0])).toEqual({ ...unknown, elo: { value: 0, error: null } });
});

test('swapping the players mirrors every figure, and none is NaN', async () => {
  const count = fc.oneof(fc.constant(0), fc.nat(5), fc.nat(50_000));
  const bound = fc.integer({ min: -200, max: 199 });
  const model = fc.constantFrom('normalized', 'logistic');
  await fc.assert(
    fc.property(fc.tuple(count, count, count, count, count), bound, model, (pairs, elo0, model) => {
      const swapped = pairs.toReversed();
      const { llr } = sprt(pairs, elo0, elo0 + 1, model);
      expect(llr).not.toBeNaN();
      expect(sprt(swapped, -elo0 - 1, -elo0, model).llr).toBeCloseTo(-llr, 1);
      expect(strengthOf(swapped).elo?.value ?? 0).toBeCloseTo(-(strengthOf(pairs).elo?.value ?? 0), 6);
      expect(strengthOf(swapped).los ?? 0.5).toBeCloseTo(1 - (strengthOf(pairs).los ?? 0.5), 9);
    }),
    { seed: 1, numRuns: 200 },
  );
});
