import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of public suites and game files, if there is one. Tests that need it are skipped without it. */
export const corpus = process.env.TANDEM_CORPUS;

export const corpusPath = (...parts) => join(corpus, ...parts);
export const readCorpus = (...parts) => readFileSync(corpusPath(...parts), 'utf8');
