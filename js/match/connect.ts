import { startWorker, threadOf, toUrl } from '#platform';
import { startProcess } from '#processes';
import { messageOf } from '../core/errors.ts';
import { createEngine } from '../engine/create.ts';
import type { Link, LinkListener } from './channel.ts';
import type { Engagement } from './driver.ts';

async function startTandem({ player, variant, timeout }: Engagement, listener: LinkListener): Promise<Link> {
  const engine = await createEngine({
    assets: player.assets,
    variant,
    signal: AbortSignal.timeout(timeout),
  });
  void engine.closed.then((reason) => listener.ended(`ended: ${messageOf(reason)}`));
  engine.onLine((line) => listener.line(line));
  return { send: (lines) => engine.send(lines.join('\n')), close: () => engine.dispose() };
}

/** A worker that takes and gives lines as messages, as the web builds of Stockfish do. */
function startTextWorker(address: string, listener: LinkListener): Link {
  const thread = threadOf(startWorker(toUrl(address)));
  thread.onFailure((reason) => listener.ended(`died: ${reason}`));
  thread.listen((message) => {
    if (typeof message === 'string') for (const line of message.split('\n')) listener.line(line);
  });
  return { send: (lines) => lines.forEach(thread.post), close: async () => thread.close() };
}

export async function connect(engagement: Engagement, listener: LinkListener): Promise<Link> {
  const { command, directory, worker } = engagement.player;
  if (command) return startProcess(command, directory, listener);
  return worker ? startTextWorker(worker, listener) : startTandem(engagement, listener);
}
