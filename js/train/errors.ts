import { TandemError } from '../core/errors.ts';

export class TrainingError extends TandemError<'invalid-data' | 'teacher-failed' | 'file-unwritable'> {
  override readonly name = 'TrainingError';
}
