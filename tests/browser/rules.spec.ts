import { expect } from '@playwright/test';
import { test } from './app';

test('the rules open from Home and from a battle, and lead back to it', async ({ app, page }) => {
  const link = (name: string) => page.getByRole('link', { name });
  await link('Rules').click();
  await link('Powers').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Powers' })).toBeInViewport();
  await expect(page.getByRole('row', { name: /^Black Flagg/ })).toContainText('Range 18"P');

  await link('Home').click();
  await app.startSkirmish(1);
  await app.press('Deploy here');
  await link('Rules').click();
  await link('Credits').click();
  await link('Back to the battle').click();
  await expect(app.log).toContainText('First Clutch deploys.');
});
