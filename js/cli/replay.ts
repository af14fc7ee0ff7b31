import { Command } from 'commander';
import { quote, TandemError } from '../core/errors.ts';
import type { AnyRecord } from '../notation/any-pgn.ts';
import type { ReadBpgnOptions } from '../notation/bpgn-read.ts';
import type { BpgnMatch } from '../notation/bpgn-types.ts';
import type { ReadPgnOptions } from '../notation/pgn-read.ts';
import type { PgnGame } from '../notation/pgn-types.ts';
import { dropRestrictionOption, jsonOption, languageOption, rulesOption, variantOption } from './arguments.ts';
import { errorFields, print } from './output.ts';
import { streamFile } from './stream.ts';

const warningsOf = (game: AnyRecord): string[] | undefined => ('warnings' in game ? game.warnings : undefined);

function summarize(game: AnyRecord): object {
  if (game.error) return { error: errorFields(game.error) };
  const teamResult = 'teamResult' in game ? game.teamResult : undefined;
  return { plies: game.moves.length, fen: game.fen, result: game.result, teamResult, warnings: warningsOf(game) };
}

function describe(game: PgnGame | BpgnMatch): string {
  const sides =
    game.variant === 'bughouse'
      ? [
          ['WhiteA', 'BlackB'],
          ['BlackA', 'WhiteB'],
        ]
      : [['White'], ['Black']];
  const names = sides.map((seats) => seats.map((seat) => game.tags[seat] ?? '?').join(' & '));
  const players = names.join(' - ').replace(/\p{Cc}/gu, ' ');
  return `${players}, ${game.variant === 'bughouse' ? game.teamResult : game.result}, ${game.moves.length} plies, ${game.fen}`;
}

export const replay: Command = new Command('replay')
  .description('check every move of a PGN or BPGN file')
  .argument('<file>', 'the games, or - for standard input')
  .addOption(jsonOption())
  .addOption(languageOption())
  .addOption(variantOption('for games with no Variant tag'))
  .addOption(rulesOption())
  .addOption(dropRestrictionOption())
  .action(async (file: string, options: ReadPgnOptions & ReadBpgnOptions & { json?: boolean }) => {
    const { readAnyPgn } = await import('../notation/any-pgn.ts');
    let games = 0;
    let failures = 0;
    for await (const game of readAnyPgn(streamFile(file), options)) {
      games++;
      if (game.error) failures++;
      for (const warning of warningsOf(game) ?? []) console.error(`Game ${games}: ${warning}`);
      if (options.json) await print(`${JSON.stringify(summarize(game))}\n`);
      else if (game.error) console.error(`Game ${games}: ${game.error.message}`);
      else await print(`Game ${games}: ${describe(game)}\n`);
    }
    if (games === 0) throw new TandemError('no-games', `There is no game in ${quote(file)}`);
    console.error(`${games - failures} read, ${failures} refused`);
    if (failures > 0) process.exitCode = 1;
  });
