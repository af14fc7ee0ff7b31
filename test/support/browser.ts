import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** Undefined where no browser is installed; tests that need one are then skipped. */
export const chromiumPath =
  process.env.CHROMIUM_PATH || findProgram(['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']);

export const launchOptions = { executablePath: chromiumPath, args: ['--disable-quic'] };

export const NO_BROWSER =
  'Chromium was not found, so nothing is run in a browser. Install it (apt install chromium), or set CHROMIUM_PATH.';
