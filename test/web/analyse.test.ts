import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/browser.ts';
import { boardOf, exported, movesOf, press, seriousFindings, until, untilMoves } from './board-page.ts';
import { PATIENCE_MS, useSite } from './site.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const SCHOLARS_MATE = `[White "${MARKUP}"]\n1. e4 {${MARKUP}} e5 (1... -- 2. d4) 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`;
const MATCH = '[WhiteA "Ana"][BlackA "Bo"]\n1A. e4{179} 1a. d5{178} 2A. exd5{177} 1B. e4{170} *';

async function load(page, text) {
  await page.getByLabel('Paste or drop').fill(text);
  await press(page, 'Load');
}

describe.skipIf(!chromiumPath)('Analyse', { timeout: PATIENCE_MS }, () => {
  const open = useSite();

  test('a pasted game is shown as text, stepped through, varied, reviewed, exported and kept', async () => {
    const page = await open('<tandem-board mode="analyse"></tandem-board>');
    const board = boardOf(page);
    await load(page, SCHOLARS_MATE);
    await until(page, '.comment', MARKUP);
    await until(page, '.name', MARKUP);
    expect(await page.locator('img').count()).toBe(0);

    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'End']) await page.keyboard.press(key);
    await board.shows('wp', 'd4');
    await page.keyboard.press('Home');
    await page.locator('.arrow').nth(2).waitFor({ state: 'attached' });
    expect(await page.locator('button.line').count()).toBe(3);
    await page.getByRole('switch').click();
    await board.spot('c2').scrollIntoViewIfNeeded();
    await board.drag('c2', 'c4');
    await until(page, '.variation', '1.c4');

    await press(page, 'Review');
    await until(page, '.move', '♘f6??');
    const graph = page.getByRole('slider');
    await graph.click({ position: { x: ((await graph.boundingBox()).width * 6) / 7, y: 50 } });
    await until(page, '.move[aria-current=true]', '♘f6??');
    await page.getByRole('switch').click();
    await until(page, '.engine strong', '#1');
    expect(await page.locator('.gauge div').evaluate((bar) => bar.style.scale)).toBe('1');
    expect(await seriousFindings(page)).toEqual([]);
    expect(await exported(page)).toMatch(/\(1\.\sc4\).*Nf6\?\?.*Qxf7#/s);

    await page.reload();
    await graph.waitFor();
    await board.shows('bn', 'f6');
  });

  test('the analysis starts again once after a review, and not at all for a flip or a promotion', async () => {
    const countSearches = () => {
      const { postMessage } = Worker.prototype;
      globalThis.searches = 0;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (JSON.stringify(message).includes('"multiPv":3')) globalThis.searches++;
        postMessage.call(this, message, ...rest);
      };
    };
    const prepare = (page) => page.addInitScript(countSearches);
    const page = await open('<tandem-board mode="analyse"></tandem-board>', { prepare });
    const searches = async () => {
      await until(page, '.progress', 'Depth');
      return page.evaluate('searches');
    };
    await load(page, '1. e4 (1. d4) *');
    await page.locator('.variation .move').click();
    await boardOf(page).shows('wp', 'd4');
    const before = await searches();
    for (const name of ['Flip the board', 'Promote variation']) await press(page, name);
    expect(await searches()).toBe(before);
    await press(page, 'Review');
    await page.getByRole('slider').waitFor();
    expect(await searches()).toBe(before + 1);
  });

  test('with a bad fen attribute, the keys leave its error in view', async () => {
    const page = await open('<tandem-board mode="analyse" fen="8/8/8"></tandem-board>');
    await until(page, '[role=alert]', 'Invalid FEN');
    await page.locator('.app').press('ArrowRight');
    expect(await page.getByRole('alert').innerText()).toContain('Invalid FEN');
  });

  test('FENs, files and matches open, and bad text leaves the board as it was', async () => {
    const page = await open('<tandem-board modes="analyse" theme="dark"></tandem-board>');
    await page.getByRole('switch').click();
    await load(page, ' "6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1"\n');
    await page.getByRole('button', { name: 'white knight: 1' }).waitFor();
    await load(page, '1. e4 e5 2. Ke3');
    await until(page, '[role=alert]', /Line 1, column 13.*Ke3/);
    await boardOf(page).shows('bk', 'h8');

    const buffer = Buffer.from('\ufeff[White "Réti"]\r\n\r\n1. Nf3 *\r\n\r\n[White "B"]\r\n\r\n1. b3 *', 'utf16le');
    await page.locator('input[type=file]').setInputFiles({ name: 'two.pgn', mimeType: 'text/plain', buffer });
    await until(page, '.name', 'Réti');
    await page.getByLabel('Game', { exact: true }).selectOption({ index: 1 });
    await until(page, '.move', 'b3');

    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'match.bpgn'));
      return data;
    }, MATCH);
    await page.locator('.frame').dispatchEvent('drop', { dataTransfer });
    await untilMoves(page, 4);
    await press(page, 'Last move');
    await boardOf(page, 1).spot('black pawn').scrollIntoViewIfNeeded();
    await boardOf(page, 1).drag('black pawn', 'd4');
    await untilMoves(page, 5);
    expect(await movesOf(page)).toEqual(['1A.e4', '1a.d5', '2A.exd5', '1B.e4', '1b.♙@d4']);
    expect(await boardOf(page).secondsLeft('white')).toBe(177);
    await page.getByRole('switch').click();
    await page.locator('button.line').nth(1).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    expect(await exported(page)).toContain('1b. P@d4');
  });
});
