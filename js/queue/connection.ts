import type { Redis } from 'ioredis';
import { messageOf } from '../core/errors.ts';
import { QueueError } from './errors.ts';

export type Log = (line: string) => void;

export interface Connection {
  bullmq: typeof import('bullmq');
  redis: Redis;
  /** The host and port. The address itself may hold a password, so it goes into no message. */
  label: string;
}

const RETRY_MILLISECONDS = 500;
const CONNECT_MILLISECONDS = 10_000;

function labelOf(address: string): string {
  const url = URL.parse(address);
  // An unescaped / ? or # in a password would move part of it into the host.
  const isWhole = url?.host && /^(\/\d*)?$/.test(url.pathname) && !`${url.search}${url.hash}`.includes('@');
  if (isWhole && /^rediss?:$/.test(url.protocol) && !/%(?![\da-f]{2})/i.test(address)) return url.host;
  throw new QueueError(
    'queue-unavailable',
    'The queue must be redis://[[user]:password@]host[:port][/database], or rediss:// for TLS, with any of / ? # % in the password percent-encoded',
  );
}

function explainMissingPeer(cause: NodeJS.ErrnoException): never {
  if (cause.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
  throw new QueueError('queue-unavailable', 'A queue needs two more packages: npm install bullmq ioredis', { cause });
}

/** Rejects if the server cannot be reached now. Once it has been, any outage is waited out. */
export async function connect(address: string, log: Log): Promise<Connection> {
  const label = labelOf(address);
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch(explainMissingPeer);
  const redis = new ioredis.Redis(address, {
    password: process.env.TANDEM_QUEUE_PASSWORD,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MILLISECONDS, 'it does not answer');
      redis.on('error', reject).once('ready', resolve);
    });
  } catch (error) {
    redis.disconnect();
    // Not as the cause, since the error of a failed login has the password among its fields.
    const reason = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new QueueError('queue-unavailable', `Could not use the queue at ${label}: ${reason}`);
  } finally {
    clearTimeout(timer);
  }
  let isLost = false;
  const note = (lost: boolean, line: string) => (): void => {
    if (isLost !== lost) log(line);
    isLost = lost;
  };
  redis.on('reconnecting', note(true, `Lost the queue at ${label}, and waiting for it`));
  redis.on('ready', note(false, `The queue at ${label} is back`));
  return { bullmq, redis, label };
}

/** Leaving a queue tidily is a courtesy, and must not wait for a server that is down. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([
    work.catch(() => {}),
    new Promise((resolve) => (timer = setTimeout(resolve, 4 * RETRY_MILLISECONDS))),
  ]);
  clearTimeout(timer);
}
