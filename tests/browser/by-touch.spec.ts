import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test, type App, type Spot } from './app';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const tap = (app: App, { x, y }: Spot) => app.page.touchscreen.tap(x, y);

/** Playwright can only tap, so the finger is moved through the browser's own protocol. Returns how to lift it. */
async function slide(app: App, from: Spot, by: Spot): Promise<() => Promise<unknown>> {
  const browser = await app.page.context().newCDPSession(app.page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const share of [0.5, 1]) {
    const touchPoints = [{ x: from.x + share * by.x, y: from.y + share * by.y }];
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  return () => browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a whole battle on a phone by touch alone', async ({ app, page }) => {
  await app.open('clash.yaml', readFileSync('tests/browser/clash.yaml', 'utf8'));
  await app.start('Clash', 1, ['person', 'quick']);
  await app.asked();
  const board = (await page.locator('canvas').boundingBox())!;

  // The view has closed in: fitted whole, this table would have under 10 pixels to the inch.
  const [first, second] = await app.spotsOf(app.marked('planned'));
  expect(Math.hypot(first!.x - second!.x, first!.y - second!.y)).toBeGreaterThan(30);
  await tap(app, { x: first!.x + 90, y: first!.y });
  await expect.poll(() => app.spotOf(app.marked('planned'))).not.toEqual(first);
  await app.button('Deploy here').tap();

  await app.asked();
  const lift = await slide(app, await app.spotOf(app.marked('selected')), { x: 0, y: 50 });
  await expect(app.callout).toContainText(/" of 5".*(this turn|shoot)/);
  expect((await app.callout.boundingBox())!.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
  await lift();
  await expect(app.log).toContainText('Clutch moves');

  for (await app.asked(); !(await app.result.isVisible()); await app.asked()) {
    if ((await app.phase.innerText()) !== 'Fire') {
      await app.button('End movement').tap();
      continue;
    }
    await tap(app, await app.spotOf(app.marked('target')));
    await expect(app.callout).toContainText(/Kills [<>]?\d+%/);
    await app.callout.getByRole('button', { name: 'Fire' }).tap();
  }
  await expect(app.log).toContainText(/fires at Trooper/);
  await expect(app.result).toContainText(/wins|A draw/);
});
