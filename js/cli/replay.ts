import { once } from 'node:events';
import { Command, Option } from 'commander';
import { quote, TandemError } from '../core/errors.ts';
import { VARIANTS } from '../core/variant.ts';
import { LANGUAGES } from '../notation/languages.ts';
import type { ReadPgnOptions } from '../notation/pgn-read.ts';
import type { PgnFailure, PgnGame } from '../notation/pgn-types.ts';
import { streamFile } from './stream.ts';

function summarize(game: PgnGame | PgnFailure): object {
  if (!game.error) return { plies: game.moves.length, fen: game.fen, result: game.result };
  const { message, code, line, column } = game.error;
  return { error: { message, code, line, column } };
}

function describe(game: PgnGame): string {
  const players = `${game.tags.White ?? '?'} - ${game.tags.Black ?? '?'}`.replace(/\p{Cc}/gu, ' ');
  return `${players}, ${game.result}, ${game.moves.length} plies, ${game.fen}`;
}

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export const replay: Command = new Command('replay')
  .description('check every move of a PGN file')
  .argument('<file>', 'the games, or - for standard input')
  .option('--json', 'print one JSON object for each game')
  .addOption(new Option('--language <name>', 'the notation of the moves').choices(LANGUAGES).default('en'))
  .addOption(new Option('--variant <name>', 'for games with no Variant tag').choices(VARIANTS).default('chess'))
  .action(async (file: string, options: ReadPgnOptions & { json?: boolean }) => {
    const { readPgn } = await import('../notation/pgn-read.ts');
    let games = 0;
    let failures = 0;
    for await (const game of readPgn(streamFile(file), options)) {
      games++;
      if (game.error) failures++;
      if (options.json) await print(JSON.stringify(summarize(game)));
      else if (game.error) console.error(`Game ${games}: ${game.error.message}`);
      else await print(`Game ${games}: ${describe(game)}`);
    }
    if (games === 0) throw new TandemError('no-games', `There is no game in ${quote(file)}`);
    console.error(`${games - failures} read, ${failures} refused`);
    if (failures > 0) process.exitCode = 1;
  });
