import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { hivefront, SKIRMISH, test } from './app';

test('a seed gives the same battle as on the command line, and its download verifies', async ({
  app,
  page,
}, info) => {
  await app.startSkirmish(7, ['quick', 'quick']);
  await app.asked();
  const inNode = JSON.parse(hivefront('battle', SKIRMISH, '--seed', '7', '--json'));
  expect(await app.digest()).toBe(inNode.digest);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Download battle').click(),
  ]);
  expect(download.suggestedFilename()).toBe('skirmish-7.json');
  const file = info.outputPath('battle.json');
  await download.saveAs(file);
  expect(JSON.parse(hivefront('replay', file, '--verify', '--json'))).toMatchObject({
    digest: inNode.digest,
    verified: true,
  });

  await page.goBack();
  await page.reload();
  await page.getByRole('link', { name: 'Watch' }).click();
  expect(await app.digest()).toBe(inNode.digest);
});

test('a battle saved by the command line opens when dropped on Home', async ({ app, page }, info) => {
  const file = info.outputPath('battle.json');
  const { digest } = JSON.parse(hivefront('battle', SKIRMISH, '--seed', '8', '--json', '--out', file));
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const carried = new DataTransfer();
      carried.items.add(new File([text], 'battle.json'));
      return carried;
    },
    readFileSync(file, 'utf8'),
  );
  await page.getByRole('banner').dispatchEvent('drop', { dataTransfer });
  expect(await app.digest()).toBe(digest);
  await expect(app.log).toContainText('deploys');
});

test('a bad file gets its name and its fault', async ({ app, page }) => {
  await app.open('raid.yaml', 'name: Raid\nsides:\n  - army: nobody\n  - army: nobody\n');
  await expect(page.getByRole('alert')).toContainText(/^raid\.yaml, line 3: .*"nobody" was not found/);
  await app.open('cut.json', '{"format":"hivefront-battle","version":1,"rule');
  await expect(page.getByRole('alert')).toContainText('cut.json: This battle file is cut off');
  await page.goto('./#/battle/nothing');
  await expect(page.getByRole('alert')).toContainText('no battle at this address');
});

test('names with angle brackets stay text', async ({ app, page }) => {
  const name = '<marquee>Raid</marquee>';
  const army = { name, faction: 'human', squads: [{ name, models: [{ unit: 'trooper', count: 3 }] }] };
  await app.open('raid.json', JSON.stringify({ name, briefing: name, sides: [{ army }, { army }] }));
  await expect(page.getByRole('dialog').getByRole('heading', { name, level: 3 })).toBeVisible();
  await expect(page.locator('marquee')).toHaveCount(0);
  await app.start(name, 1);
  await app.press('Deploy here');
  await expect(app.log).toContainText(`${name} 1 deploys.`);
  await expect(page.locator('marquee')).toHaveCount(0);
});
