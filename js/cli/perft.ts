import { Command } from 'commander';
import { OptionError } from '../core/errors.ts';
import { ALL_VARIANTS, type AnyVariant, type BughouseRules, ruleFlags } from '../core/variant.ts';
import { parseFen, START_FEN } from '../notation/fen.ts';
import { makeUciMove } from '../notation/uci-move.ts';
import { Position } from '../wasm/position.ts';
import { loadRules, MAX_PERFT_DEPTH } from '../wasm/rules.ts';
import { dropRestrictionOption, integerBetween, jsonOption, rulesOption, variantOption } from './arguments.ts';

const MAX_CACHE_MB = 1024;

interface PerftOptions extends Partial<BughouseRules> {
  variant: AnyVariant;
  hash: number;
  divide?: true;
  json?: true;
}

function count(position: Position, depth: number, megabytes: number): bigint {
  try {
    return position.perft(depth, megabytes * 2 ** 20);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new OptionError('out-of-memory', `There is no room for a cache of ${megabytes} MB`, { cause });
  }
}

async function run(depth: number, fields: string[], options: PerftOptions): Promise<void> {
  const { variant, hash, divide, json } = options;
  const fen = fields.length > 0 ? fields.join(' ') : START_FEN;
  const position = Position.fromSetup(await loadRules(), ruleFlags(variant, options), parseFen(fen));
  // Counts are written as text, since JSON.stringify takes no bigint and a number could round them.
  let total = divide ? 0n : count(position, depth, hash);
  for (const move of divide ? position.legalMoves() : []) {
    const name = makeUciMove(move, variant === 'chess960');
    const nodes = count(position.after(move), depth - 1, hash);
    console.log(json ? `{"move":"${name}","nodes":${nodes}}` : `${name}: ${nodes}`);
    total += nodes;
  }
  console.log(json ? `{"depth":${depth},"nodes":${total}}` : `Nodes searched: ${total}`);
}

export const perft: Command = new Command('perft')
  .description('count the move sequences of a given length')
  .argument('<depth>', 'plies', integerBetween(1, MAX_PERFT_DEPTH))
  .argument('[fen...]', 'the position (default: the start)')
  .addOption(variantOption().choices(ALL_VARIANTS))
  .addOption(rulesOption())
  .addOption(dropRestrictionOption())
  .option('--divide', 'also print the count after each first move')
  .option('--hash <MB>', 'count transpositions once, with a cache', integerBetween(0, MAX_CACHE_MB), 0)
  .addOption(jsonOption())
  .action(run);
