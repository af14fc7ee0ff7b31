import { oneOf } from '../core/options.ts';
import { bughouseRules, VARIANTS } from '../core/variant.ts';
import { isBpgn } from './bpgn-labels.ts';
import { MatchReader, type ReadBpgnOptions } from './bpgn-read.ts';
import type { BpgnMatch } from './bpgn-types.ts';
import { GameReader, type ReadPgnOptions } from './pgn-read.ts';
import { readRecords } from './pgn-stream.ts';
import type { PgnFailure, PgnGame } from './pgn-types.ts';
import type { TextSource } from './text.ts';

export type AnyRecord = PgnGame | BpgnMatch | PgnFailure;

/** Reads PGN, BPGN or a mixture, telling each record by its tags and first move. */
export function readAnyPgn(
  source: TextSource,
  options: ReadPgnOptions & ReadBpgnOptions = {},
): AsyncGenerator<AnyRecord, void> {
  const variant = oneOf('variant', options.variant ?? 'chess', VARIANTS);
  const ruleSet = bughouseRules(options);
  return readRecords<PgnGame | BpgnMatch>(source, options, (header, rules, language) =>
    isBpgn(header)
      ? new MatchReader(header, rules, language, ruleSet)
      : new GameReader(header, rules, language, variant),
  );
}
