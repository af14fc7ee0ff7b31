import { join } from 'node:path';

/** The built package, which is what users run. */
export const DIST: string = join(import.meta.dirname, '../../dist');
export const TANDEM: string = join(DIST, 'tandem.js');
export const TANDEM_UCI: string = join(DIST, 'tandem-uci.js');
