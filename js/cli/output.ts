import { once } from 'node:events';
import type { TandemError } from '../core/errors.ts';
import type { PgnError } from '../notation/errors.ts';

/** Waits for a slow reader, so that the results of a large file do not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Why a game was refused, as `--json` has it. */
export function errorFields({
  message,
  code,
  line,
  column,
}: TandemError & Partial<Pick<PgnError, 'line' | 'column'>>): object {
  return { message, code, line, column };
}
