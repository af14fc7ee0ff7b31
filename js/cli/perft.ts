import { Command, Option } from 'commander';
import { RULE_FLAGS, VARIANTS, type Variant } from '../core/variant.ts';
import { parseFen, START_FEN } from '../notation/fen.ts';
import { Position } from '../wasm/position.ts';
import { loadRules, MAX_PERFT_DEPTH } from '../wasm/rules.ts';
import { integerBetween } from './arguments.ts';

export const perft: Command = new Command('perft')
  .description('count the move sequences of a given length')
  .argument('<depth>', 'plies', integerBetween(1, MAX_PERFT_DEPTH))
  .argument('[fen]', 'the position', START_FEN)
  .addOption(new Option('--variant <name>', 'the rules').choices(VARIANTS).default('chess'))
  .action(async (depth: number, fen: string, { variant }: { variant: Variant }) => {
    const position = Position.fromSetup(await loadRules(), RULE_FLAGS[variant], parseFen(fen));
    console.log(`Nodes searched: ${position.perft(depth)}`);
  });
