import { expect, test } from 'vitest';
import { yieldToEvents } from '#platform';

test('a loop that yields lets other events through', async () => {
  let heard = false;
  setTimeout(() => {
    heard = true;
  });
  for (let turn = 0; turn < 1e6 && !heard; turn++) await yieldToEvents();
  expect(heard).toBe(true);
});
