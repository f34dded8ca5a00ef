import { expect } from '@playwright/test';
import { test } from './app';

test('a reload or the back button in mid-battle loses nothing', async ({ app, page }) => {
  await app.startSkirmish(1);
  await app.press('Deploy the rest for me');
  await page.getByRole('button', { name: /^This (unit|choice)$/ }).click();
  await app.asked();
  const position = () =>
    Promise.all([app.models.allTextContents(), app.log.innerText(), app.orders.innerText()]);
  const before = await position();
  expect(before[1]).toContain('Turn 1: Movement');

  await page.reload();
  await app.asked();
  await expect.poll(position).toEqual(before);

  await page.goBack();
  await page.getByRole('link', { name: 'Continue' }).click();
  await app.asked();
  await expect.poll(position).toEqual(before);
});

test('when storage is full the battle goes on, and says that it is not saved', async ({ app, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await app.startSkirmish(1);
  await app.press('Deploy here');
  await expect(page.getByRole('alert')).toContainText('will be lost when this tab closes');
  await expect(app.log).toContainText('First Clutch deploys.');
});

test('with no WebGL it says why it cannot play', async ({ app, page }) => {
  await page.evaluate(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  await app.button('Quick battle').click();
  await expect(page.getByRole('alert')).toContainText('WebGL');
});

test('an unexpected error offers the battle as a download', async ({ app, page }) => {
  await app.startSkirmish(1);
  await app.asked();
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('Out of bricks') })));
  await expect(page.getByRole('alert')).toContainText(/unexpected error.*Out of bricks/);
  await expect(app.button('Download battle')).toBeVisible();
});

test('swapping sides begins a new battle, and the finished one is kept', async ({ app, page }) => {
  await app.startSkirmish(1);
  await app.press('Battle');
  const digest = await app.digest();
  await app.button('Swap sides').click();
  await expect(app.orders).toContainText('Your go, Patrol');
  await page.goBack();
  await expect(app.result).toContainText(`digest ${digest}`);
});

test('a scenario of the gallery opens to its set-up, and a quick battle needs none', async ({
  app,
  page,
}) => {
  const tile = page.getByRole('heading', { level: 3 }).getByRole('button').last();
  await tile.click();
  await expect(page.getByRole('dialog', { name: await tile.innerText() })).toContainText('Start battle');
  await page.keyboard.press('Escape');
  await app.button('Quick battle').click();
  await expect(app.orders).toContainText('Your go');
});
