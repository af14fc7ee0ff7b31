import { TandemError } from '../core/errors.ts';

/** A queue that cannot be used, or a job that a worker would not or could not do. */
export class QueueError extends TandemError<'queue-unavailable' | 'job-refused' | 'job-failed'> {
  override readonly name = 'QueueError';
}

export function refuseJob(reason: string): never {
  throw new QueueError('job-refused', reason);
}
