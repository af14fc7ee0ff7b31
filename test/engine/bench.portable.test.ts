import { expect, onTestFinished, test } from 'vitest';
import { createEngine } from '../../js/index.ts';
import pinned from '../bench-nodes.json';
import { converse } from '../support/uci.ts';

// A change to the search or a network changes the count: take the new one from `tandem bench`.
test('the bench searches the pinned number of nodes, whatever the settings', async () => {
  const engine = await createEngine({ hash: 1, multiPv: 2 });
  onTestFinished(() => engine.dispose());
  const uci = converse(engine);
  uci.send('bench', 'go depth 1');
  const summary = (await uci.until('bestmove')).find((line) => line.endsWith(' nps'));
  expect(summary).toMatch(new RegExp(`^${pinned.nodes} nodes \\d+ nps$`));
});
