// What the PGN and BPGN readers share: from a source of text to a stream of records.
import { OptionError, PositionError } from '../core/errors.ts';
import { oneOf } from '../core/options.ts';
import { type Rules, sharedRules } from '../wasm/rules.ts';
import { PgnError, type Place } from './errors.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { GameSplitter, type Header, type MovetextReader } from './pgn-splitter.ts';
import type { PgnFailure } from './pgn-types.ts';
import { type TextSource, textChunks } from './text.ts';

export interface ReadOptions {
  /** The notation of the moves. */
  language?: Language;
  /** Where `rules.wasm` is, if not in the package. */
  rulesUrl?: URL;
}

/** Runs `read`, and gives what it refuses the place of the tag. */
export function atTag<Value>({ places }: Header, tag: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PositionError || error instanceof OptionError)) throw error;
    throw new PgnError(
      error instanceof PositionError ? error.code : 'unsupported-variant',
      error.message,
      places[tag] as Place,
    );
  }
}

export async function* readRecords<Game>(
  source: TextSource,
  options: ReadOptions,
  startReading: (header: Header, rules: Rules, language: Language) => MovetextReader<Game>,
): AsyncGenerator<Game | PgnFailure, void> {
  const language = oneOf('language', options.language ?? 'en', LANGUAGES);
  let rules: Rules;
  const splitter = new GameSplitter((header) => startReading(header, rules, language));
  for await (const chunk of textChunks(source)) {
    // Loaded only now: a Node stream that fails before anyone reads from it takes the process down.
    rules ??= await sharedRules(options.rulesUrl);
    for (const game of splitter.push(chunk)) yield game;
  }
  yield* splitter.push('', true);
}
