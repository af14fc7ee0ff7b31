import { chromium } from 'playwright';
import { addressOf, serveSite } from '../../js/cli/play-site.ts';
import { writeBpgn } from '../../js/notation/bpgn-write.ts';
import { writePgn } from '../../js/notation/pgn-write.ts';
import { chromiumPath, launchOptions, NO_BROWSER } from '../../test/support/browser.ts';
import { longGame, longMatch } from './games.ts';
import { pgnOf } from './scale-api.ts';
import { type Workload, workload } from './workload.ts';

const STEPS = 10;
const BOARD = "document.querySelector('tandem-board')";
const PAINTED = 'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))';

const gameText = async (plies: number): Promise<string> => writePgn((await longGame(plies)).toPgn());
const matchText = async (plies: number): Promise<string> => writeBpgn((await longMatch(plies)).toBpgn());

export async function* pageWorkloads(): AsyncGenerator<Workload> {
  if (!chromiumPath) return console.error(NO_BROWSER);
  const [server, browser] = await Promise.all([serveSite(0), chromium.launch(launchOptions)]);
  const page = await browser.newPage();
  await page.goto(addressOf(server));
  const load = (text: string): Promise<void> =>
    page.evaluate(`${BOARD}.load(${JSON.stringify(text)}).then(() => ${PAINTED})`);
  const step = async (): Promise<void> => {
    for (let steps = 0; steps < STEPS; steps++) {
      await page.keyboard.press(steps % 2 === 0 ? 'End' : 'ArrowLeft');
      await page.evaluate(PAINTED);
    }
  };

  yield workload('Page: open a game, plies', 80, gameText, load);
  yield workload('Page: open a match, plies', 120, matchText, load);
  yield workload('Page: open a file, games', 50, pgnOf, load);
  yield workload('Page: ten steps in a game, plies', 80, async (plies) => load(await gameText(plies)), step);
  yield workload('Page: ten steps in a match, plies', 120, async (plies) => load(await matchText(plies)), step);
  await browser.close();
  server.close();
}
