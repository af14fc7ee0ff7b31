// Drives the built board as a person would.
import { text } from 'node:stream/consumers';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from 'playwright';

/** One board with its two players' bars. */
export class BoardDriver {
  readonly root: Locator;
  readonly page: Page;

  constructor(root: Locator) {
    this.root = root;
    this.page = root.page();
  }

  /** A square such as `e4`, or a place in a hand such as `white knight`. */
  spot(name: string): Locator {
    const [color, role] = name.split(' ');
    return this.root.locator(role ? `.hand [data-color=${color}][data-role=${role}]` : `[data-cell=${name}]`);
  }

  async centreOf(name: string): Promise<{ x: number; y: number }> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.spot(name).boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(from: string, to: string): Promise<void> {
    const [start, end] = await Promise.all([this.centreOf(from), this.centreOf(to)]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      const { x, y } = await this.centreOf(name);
      await this.page.mouse.click(x, y);
    }
  }

  /** Waits until a piece such as `wq` is drawn on a square. */
  async shows(piece: string, square: string): Promise<void> {
    await this.root.locator(`[data-piece=${piece}][data-square=${square}]`).first().waitFor({ state: 'attached' });
  }

  /** The squares with a mark such as `target`, `last` or `check`. */
  marked(kind: string): Promise<(string | null)[]> {
    return this.root
      .locator(`.mark.${kind}`)
      .evaluateAll((marks) => marks.map((mark) => mark.getAttribute('data-on')).sort());
  }

  async secondsLeft(color: string): Promise<number> {
    const [minutes, seconds] = (await this.root.locator(`.player.${color} tandem-clock`).innerText()).split(':');
    return 60 * Number(minutes) + Number(seconds);
  }
}

export const boardOf = (scope: Page | Locator, index = 0): BoardDriver =>
  new BoardDriver(scope.locator('tandem-surface').nth(index));

export const press = (scope: Page | Locator, name: string): Promise<void> =>
  scope.getByRole('button', { name, exact: true }).click();

export const movesOf = (scope: Page | Locator): Promise<string[]> => scope.locator('.moves .move').allTextContents();

export const untilMoves = (scope: Page | Locator, count: number): Promise<void> =>
  scope
    .locator('.moves .move')
    .nth(count - 1)
    .waitFor();

export async function seriousFindings(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Waits for an element with this text. */
export const until = (scope: Page | Locator, selector: string, hasText: string | RegExp): Promise<void> =>
  scope.locator(selector, { hasText }).first().waitFor({ state: 'attached' });

export async function exported(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  return text(await download.createReadStream());
}
