// What `npm run datagen` and `npm run train` share.
import { SingleBar } from 'cli-progress';
import { type Command, Option } from 'commander';
import { TandemError } from '../core/errors.ts';
import { NETWORK_NAMES } from '../wasm/search-types.ts';

export function networkOption(): Option {
  return new Option('--variant <name>', 'the game; Chess960 uses the chess network')
    .choices(NETWORK_NAMES)
    .default('chess');
}

/** `{status}` is whatever the caller last passed to `update`. */
export function startProgress(total: number, done: number): SingleBar {
  const format = '{bar} {value}/{total} {status} ETA {eta_formatted}';
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 15_000, etaBuffer: 1000 });
  bar.start(total, done, { status: '' });
  return bar;
}

export async function run(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (error instanceof TandemError) command.error(`error: ${error.message}`);
    throw error;
  }
}
