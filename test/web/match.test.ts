import { expect, onTestFinished, test } from 'vitest';
import { Match } from '../../js/web/bughouse/match.ts';
import { en } from '../../js/web/words/en.ts';

test('four engines play move for move to an ending, which the stored transcript brings back', async () => {
  const players = { a: { white: 6, black: 2 }, b: { white: 2, black: 5 } };
  const setup = { rules: 'swedish', players, clock: '', pace: 5 };
  let fail;
  const attempt = (action) => action().catch((error) => fail(error));
  const host = { words: en, language: 'en', announce() {}, requestUpdate() {}, attempt };
  const [match, copy] = [await Match.create(host, setup), await Match.create(host, setup)];
  onTestFinished(() => match.close());
  await new Promise((resolve, reject) => {
    fail = reject;
    match.onChange = () => match.outcome() && resolve();
    match.start();
  });
  copy.resume(JSON.parse(JSON.stringify(match.transcript())));
  expect(match.moves.length).toBeGreaterThan(4);
  expect([copy.game.fen(), copy.outcome(), copy.messages]).toEqual([match.game.fen(), match.outcome(), match.messages]);
});
