import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/browser.ts';
import { boardOf, exported, movesOf, press, seriousFindings, until, untilMoves } from './board-page.ts';
import { PATIENCE_MS, useSite } from './site.ts';

describe.skipIf(!chromiumPath)('Play', { timeout: PATIENCE_MS }, () => {
  const open = useSite();

  test('a newcomer plays level 1 after one click, with dots, reasons, a hint, a take-back and resigning', async () => {
    const page = await open();
    const board = boardOf(page);
    await until(page, '.name', 'Tandem level 1');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Start');

    await board.drag('a1', 'a4');
    await until(page, '[role=alert]', 'The rook on a1 cannot jump');
    await board.shows('wr', 'a1');
    await board.click('g1');
    expect(await board.marked('target')).toEqual(['f3', 'h3']);
    await board.click('f3');
    await untilMoves(page, 2);
    expect((await movesOf(page))[0]).toBe('♘f3');
    await until(page, '[aria-live]', 'white knight, g1, f3');

    await press(page, 'Hint');
    await page.locator('.arrow').waitFor();
    await press(page, 'Take back');
    await board.shows('wn', 'g1');
    expect(await movesOf(page)).toEqual([]);

    await press(page, 'Resign');
    await press(page, 'Really resign?');
    await until(page, '.verdict', 'Resignation · Black wins');
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await seriousFindings(page)).toEqual([]);
  });

  test.for([
    ['declines', 'kq6/8/8/8/8/8/7P/7K', 'Tandem declines the draw.'],
    ['accepts', 'k7/p7/8/8/8/8/7P/6QK', 'By agreement · Draw'],
  ])('with a queen between them, the computer %s a draw', async ([, placement, answer]) => {
    const page = await open(`<tandem-board fen="${placement} w - - 0 1"></tandem-board>`);
    await press(page, 'Start');
    await Promise.all([until(page, '[role=alert], .verdict', answer), press(page, 'Offer draw')]);
    expect(await page.locator('.verdict strong').count()).toBe(answer.endsWith('Draw') ? 1 : 0);
  });

  test('on a phone, a tapped pawn is promoted by choice, and the draw that follows says why', async () => {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    const page = await open('<tandem-board fen="7k/1P6/8/8/8/8/8/K7 w - - 0 1"></tandem-board>', phone);
    const board = boardOf(page);
    await until(page, '.player.white .material', '+1');
    await board.spot('b7').tap();
    await board.spot('b8').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'knight' }).tap();
    await until(page, '.verdict', 'Insufficient material · Draw');
    await board.shows('wn', 'b8');
    expect(await board.marked('last')).toEqual(['b7', 'b8']);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('a piece dragged from the hand mates, and the game goes on to Analyse', async () => {
    const page = await open(
      '<tandem-board variant="crazyhouse" fen="6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1"></tandem-board>',
      { timezoneId: 'Europe/Bucharest', prepare: (page) => page.clock.setFixedTime('2025-03-04T23:00Z') },
    );
    const board = boardOf(page);
    await board.drag('white knight', 'f7');
    await until(page, '.verdict', 'Checkmate · White wins');
    expect(await board.marked('check')).toEqual(['h8']);
    expect(await exported(page)).toMatch(/\[Date "2025\.03\.05"\].*1\. N@f7# 1-0/s);
    await page.locator('.panel').getByRole('button', { name: 'Analyse' }).click();
    await page.locator('.engine').waitFor();
    await until(page, '.move', '♘@f7#');
  });

  test('clocks follow the time while timers sleep, survive a reload, and a flag falls', async () => {
    const page = await open('', { prepare: (page) => page.clock.install() });
    const board = boardOf(page);
    for (const name of ['Chess960', 'Black', '15+10', 'Start']) await press(page, name);
    await untilMoves(page, 1);
    const position = () => page.locator('[data-cell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const before = await position();
    await page.clock.fastForward('05:00');
    await page.reload();
    await untilMoves(page, 1);
    expect(await position()).toEqual(before);
    expect(await board.secondsLeft('black')).toBeLessThanOrEqual(600);
    expect(await board.secondsLeft('black')).toBeGreaterThan(480);
    await page.clock.fastForward('10:00');
    await until(page, '.verdict', 'Time ran out · White wins');
    expect(await board.secondsLeft('black')).toBe(0);
  });

  test('the board is played before the network has loaded, and a failed download can be tried again', async () => {
    let fail;
    const failing = new Promise((resolve) => (fail = resolve));
    const holdBack = (route) => failing.then(() => route.abort());
    const prepare = (page) => page.context().route('**/*.nnue', holdBack);
    const page = await open('', { prepare, expected: /ERR_FAILED/ });
    const board = boardOf(page);
    await board.drag('e2', 'e4');
    await board.shows('wp', 'e4');
    await page.getByLabel('Type a move').fill('f6');
    await page.keyboard.press('Enter');
    await until(page, '[role=alert]', 'It is your opponent’s turn.');
    expect(await movesOf(page)).toEqual(['e4']);
    await board.drag('a2', 'a3');
    expect(await board.marked('premove')).toEqual(['a2', 'a3']);
    fail();
    await until(page, '[role=alert]', 'chess.nnue');
    await page.context().unrouteAll();
    await press(page, 'Try again');
    await untilMoves(page, 3);
    expect((await movesOf(page))[2]).toBe('a3');
  });

  test('F flips the board as a capital, and on a Russian keyboard', async () => {
    const page = await open();
    const corner = page.locator('[data-cell]').first();
    for (const [key, square] of Object.entries({ F: 'h1', а: 'a8' })) {
      await corner.dispatchEvent('keydown', { key, code: 'KeyF' });
      expect(await corner.getAttribute('data-cell')).toBe(square);
    }
  });

  test('two boards on a page keep their own games, languages and keys', async () => {
    const page = await open('<tandem-board lang="ro"></tandem-board><tandem-board lang="ru-RU"></tandem-board>');
    const [romanian, russian] = [0, 1].map((index) => page.locator('tandem-board').nth(index));
    await boardOf(romanian).drag('g1', 'g3');
    await until(romanian, '[role=alert]', 'Piesa nu se mută așa.');
    await romanian.getByLabel('Scrie o mutare').fill('Cf3');
    await page.keyboard.press('Enter');
    await boardOf(russian).spot('b1').focus();
    for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await Promise.all([untilMoves(romanian, 2), untilMoves(russian, 2)]);
    await press(romanian, 'Figurine sau litere');
    await press(russian, 'Фигурки или буквы');

    await page.reload();
    await Promise.all([untilMoves(romanian, 2), untilMoves(russian, 2)]);
    expect([(await movesOf(romanian))[0], (await movesOf(russian))[0]]).toEqual(['Cf3', 'Кc3']);
    await boardOf(romanian).click('e4');
    await page.keyboard.press('Home');
    await boardOf(romanian).shows('wn', 'g1');
    await boardOf(russian).shows('wn', 'c3');
  });
});
