import { expect, test } from '@playwright/test';
import { hivefront } from './app';
import { expectAccessible } from './axe';

test('a list is built, filled, exported, kept, shared and played', async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const part = (name: string) => page.getByRole('region', { name, exact: true });
  const tally = page.locator('.tally p');
  await page.goto('/');
  await page.getByRole('link', { name: 'Armies' }).click();

  const text = 'faction: insectoid\nsquads:\n  - models: [{ unit: dorne }]';
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'bad.yaml', mimeType: '', buffer: Buffer.from(text) });
  await expect(page.getByRole('status')).toContainText(/bad\.yaml, line 3: .*drone/);
  await expectAccessible(page, 'the shelf');

  await button('New Insectoids').click();
  await page.getByLabel('Army name').fill('<b>Test</b> Brood');
  await button(/^Add Warrior/).click();
  await button(/^New squad/).click();
  await button(/^Add Drone/).click();
  await button(/^Blade/).click();
  await part('Squad 1').locator('.grip').dragTo(part('Squad 2'));
  await expect(part('Squad 2')).toContainText('Warrior');
  await expect(part('Squad 1')).toContainText('needs at least 3');
  await expectAccessible(page, 'the editor');
  await part('Squad 1').getByRole('button', { name: 'One more Warrior' }).click();
  await button('Fill the remaining points').click();
  await expect(tally).toContainText(/^1[3-5]\d of 150 points.*Legal/);
  const points = Number(await tally.locator('b').textContent());

  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  expect(JSON.parse(hivefront('army', await download.path(), '--json'))).toMatchObject({
    points,
    legal: true,
  });

  await page.reload();
  await expect(tally).toContainText(`${points} of 150`);
  await button('Share').click();
  const link = await page.getByLabel('Link').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.goto(link);
  await expect(page.getByLabel('Army name')).toHaveValue('<b>Test</b> Brood');
  await expect(tally).toContainText(`${points} of 150`);

  await button('Play').click();
  await expect(part('Orders')).toBeVisible();
  await expect(page.getByText('<b>Test</b> Brood').first()).toBeVisible();
});
