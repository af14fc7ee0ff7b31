import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** Undefined where no browser is installed; tests that need one are then skipped. */
export const chromiumPath = process.env.CHROMIUM_PATH || onPath.find(existsSync);

export const launchOptions = { executablePath: chromiumPath, args: ['--disable-quic'] };

export const NO_BROWSER =
  'Chromium was not found, so nothing is run in a browser. Install it (apt install chromium), or set CHROMIUM_PATH.';
