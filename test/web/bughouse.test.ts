import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/browser.ts';
import { boardOf, exported, movesOf, press, seriousFindings, until, untilMoves } from './board-page.ts';
import { PATIENCE_MS, useSite } from './site.ts';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1';
/** Black is in a check that only a drop can block. */
const BACK_RANK = 'R5k1/5ppp/8/8/8/8/8/K7[] b - - 0 1';
const KNIGHT_TO_TAKE = 'k7/p7/8/3n4/4P3/8/8/K7[] w - - 0 1';
const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/KR6 w - - 0 1';
const DROP_MATES = '6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1';

const element = (attributes) => `<tandem-board ${attributes}></tandem-board>`;

async function seatPeople(page) {
  for (const seat of ['Black A', 'White B', 'Black B'])
    await page.getByLabel(seat, { exact: true }).selectOption('Person');
}

describe.skipIf(!chromiumPath)('two boards and two engines', { timeout: PATIENCE_MS }, () => {
  const open = useSite();

  test('a captured piece crosses to the waiting partner, who drops it; then a flag falls', async () => {
    const body = element(`mode="bughouse" fen="${KNIGHT_TO_TAKE} | ${BACK_RANK}"`);
    const page = await open(body, { prepare: (page) => page.clock.install() });
    const [a, b] = [boardOf(page, 0), boardOf(page, 1)];
    await seatPeople(page);
    await press(page, 'Start');
    await until(b.root, '.player.black', 'waiting for a piece');
    await press(page, 'I’ll sit');
    await until(a.root, '.player.white', 'sitting');

    const left = async (locator) => (await locator.boundingBox()).x;
    expect((await a.centreOf('e1')).y).toBe((await b.centreOf('e8')).y);
    expect(await left(a.root.locator('tandem-clock').last())).toBe(await left(a.root));
    expect(await left(b.root.locator('tandem-clock').last())).toBeGreaterThan(await left(b.spot('c8')));

    await a.drag('e4', 'd5');
    await b.root.getByRole('button', { name: 'black knight: 1' }).waitFor();
    await b.drag('black knight', 'f8');
    await b.shows('bn', 'f8');
    await a.drag('a7', 'a6');
    await page.reload();
    await b.shows('bn', 'f8');
    await page.clock.fastForward('05:00');
    await until(page, '.verdict', /Time ran out · Team \d wins/);
    expect(await exported(page)).toMatch(/1A\. exd5.*1b\. N@f8/s);
  });

  test('a drop restriction is chosen, kept, enforced and exported', async () => {
    const page = await open(element(`mode="bughouse" fen="${DROP_MATES} | ${START}"`));
    await seatPeople(page);
    for (const name of ['No mate', 'Start']) await press(page, name);
    await page.reload();
    await boardOf(page).drag('white knight', 'f7');
    await until(page, '[role=alert]', 'a drop may not give mate');
    for (const name of ['Resign', 'Really resign?']) await press(page, name);
    expect(await exported(page)).toContain('[DropRestriction "no-mate"]');
  });

  test('with two people at a board, a piece from the hand of one is not dropped for the other', async () => {
    const page = await open(element(`mode="bughouse" fen="k7/8/8/8/8/8/8/K7[Nn] w - - 0 1 | ${START}"`));
    await seatPeople(page);
    await press(page, 'Start');
    await boardOf(page).drag('black knight', 'e5');
    expect([await boardOf(page).marked('premove'), await movesOf(page)]).toEqual([['e5'], []]);
  });

  test('engines take the other seats, and the partner talks and listens', async () => {
    const page = await open(element(`mode="bughouse" level="5" fen="${START} | 6rk/6pp/8/8/8/8/PP6/KR6[] b - - 0 1"`));
    await press(page, 'Move for move');
    await boardOf(page).drag('e2', 'e4');
    await press(page, 'Move your pawn');
    await until(page, '.messages .own', 'Move your pawn');
    await until(page, '.move', '1a.');
    await until(page, '.move', '1b.');
    await until(page, '.messages li:not(.own)', 'I need a knight');
    expect(await seriousFindings(page)).toEqual([]);
  });

  test('two engines change colours, and the score runs on after a reload', async () => {
    const page = await open(element(`mode="watch" fen="${MATE_IN_ONE}"`));
    for (const name of ['Fast', 'Start']) await press(page, name);
    await until(page, '.score', '1 – 0');
    await page.reload();
    await until(page, '.score', '1 – 1');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Stop');
    await page.getByRole('heading', { name: 'Watch the engines play' }).waitFor();
  });

  test('two teams play, with their score', async () => {
    const page = await open(element(`modes="watch" fen="${START} | ${DROP_MATES}"`));
    for (const name of ['Bughouse', 'Fast', 'Start']) await press(page, name);
    await untilMoves(page, 1);
    await until(page, '.verdict', 'Checkmate · Team 2 wins (Board B)');
    await until(page, '.score', '0 – 1');
  });
});
