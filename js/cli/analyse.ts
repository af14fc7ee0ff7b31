import { Command, Option } from 'commander';
import { ALL_VARIANTS } from '../core/variant.ts';
import { SETTINGS } from '../engine/settings.ts';
import { COLORS } from '../notation/letters.ts';
import type { AnalyseOptions } from './analyse-run.ts';
import {
  dropRestrictionOption,
  integerBetween,
  jsonOption,
  positiveInteger,
  rulesOption,
  variantOption,
} from './arguments.ts';

const within = ({ min, max }: { min: number; max: number }): ((text: string) => number) => integerBetween(min, max);

export const analyse: Command = new Command('analyse')
  .alias('analyze')
  .summary('analyse a position, or every position in an EPD file')
  .description(
    'Analyses a position as you watch, or each position in an EPD file, scored against its bm, am and dm.\n' +
      'With no limit, a position gets five seconds, and each in a file gets one. Ctrl-C ends with the best move so far.',
  )
  .argument(
    '[position...]',
    'a FEN of one or two boards, a BFEN, an EPD or BPGN file, or - for standard input (default: the start)',
  )
  .addOption(variantOption().choices(ALL_VARIANTS))
  .addOption(rulesOption())
  .addOption(dropRestrictionOption())
  .addOption(new Option('--team <colour>', 'the bughouse team to advise, by its colour on board A').choices(COLORS))
  .option(
    '--ply <count>',
    'in a BPGN file, the position after this many moves (default: the last)',
    integerBetween(0, Number.MAX_SAFE_INTEGER),
  )
  .option('--moves <moves>', 'moves to play first, such as "e4 e5 Nf3"')
  .option('--movetime <ms>', 'time for each position', positiveInteger)
  .option('--depth <plies>', 'depth for each position', positiveInteger)
  .option('--nodes <count>', 'nodes for each position', positiveInteger)
  .option('--infinite', 'go on until Ctrl-C')
  .option('--multipv <lines>', 'how many lines to show', within(SETTINGS.multiPv))
  .option('--hash <MB>', 'the size of the hash table', within(SETTINGS.hash))
  .option('--threads <count>', 'threads to search with', within(SETTINGS.threads))
  .option('--network <file>', "a network to use in place of the variant's own")
  .addOption(jsonOption())
  .action(async (words: string[], options: AnalyseOptions) => {
    await (await import('./analyse-run.ts')).runAnalyse(words.join(' '), options);
  });
