import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { gameHandler } from '../../js/queue/games.ts';
import { reviewHandler } from '../../js/queue/reviews.ts';
import { sampleHandler } from '../../js/queue/samples.ts';
import { serve } from '../../js/queue/worker.ts';
import { startRedis } from './redis.ts';

export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 20 });

/** A server for the tests of one suite, with a client to look into it. */
export function useRedis() {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startRedis());
    server.client = new Redis(server.address, { maxRetriesPerRequest: null, retryStrategy: () => 50 }).on(
      'error',
      () => {},
    );
  });
  afterEach(() => server.client.flushall());
  afterAll(() => {
    server.client.disconnect();
    return server.stop();
  });
  return server;
}

/** A worker inside the test. Returns what stops it before the test ends. */
export function startWorker({ address }, roster = [], concurrency = 1) {
  const stop = new AbortController();
  const handlers = {
    game: () => gameHandler(roster),
    review: () => reviewHandler(roster),
    samples: () => sampleHandler(roster),
  };
  const serving = serve({ address, concurrency, handlers, signal: stop.signal, log() {} });
  const end = () => {
    stop.abort();
    return serving;
  };
  onTestFinished(end);
  return end;
}
