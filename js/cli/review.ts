import { Command } from 'commander';
import { DEFAULT_NODES, MAX_CONCURRENCY } from '../review/limits.ts';
import {
  dropRestrictionOption,
  integerBetween,
  jsonOption,
  languageOption,
  positiveInteger,
  rulesOption,
  variantOption,
} from './arguments.ts';
import type { ReviewFlags } from './review-run.ts';

export const review: Command = new Command('review')
  .summary('score and judge every move of a PGN or BPGN file')
  .description(
    'Prints the games with a score after each move, and a comment and a better line at each error.\n' +
      'Their own comments and variations are kept. Ctrl-C ends it, and keeps the games printed so far.',
  )
  .argument('<file>', 'the games, or - for standard input')
  .addOption(jsonOption())
  .option('--svg <file>', 'also draw each game: game.svg, then game-2.svg and so on')
  .option('--nodes <count>', `nodes for each position (default with no other limit: ${DEFAULT_NODES})`, positiveInteger)
  .option('--depth <plies>', 'depth for each position', positiveInteger)
  .option('--movetime <ms>', 'time for each position', positiveInteger)
  .option('--concurrency <n>', 'games at once (default: one for each core)', integerBetween(1, MAX_CONCURRENCY))
  .option('--queue <address>', 'have the games reviewed by "tandem worker", through redis://host')
  .option('--network <file>', "a network to use in place of the variant's own")
  .addOption(languageOption())
  .addOption(variantOption('for games with no Variant tag'))
  .addOption(rulesOption('for matches with no Rules tag'))
  .addOption(dropRestrictionOption('for matches with no such tag'))
  .action(async (file: string, flags: ReviewFlags) => {
    await (await import('./review-run.ts')).runReview(file, flags);
  });
