import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { test } from './app';
import { battleFile, boardPicture, watch } from './replay';

const ANIMALS = readdirSync('assets/wild/models').map((file) => file.replace('.svg', ''));
const CENTIPEDE = /\/centipede-.{8}\.svg$/;

/** The board once it has stopped changing. */
async function stillPicture(page: Page, last?: Buffer): Promise<Buffer> {
  const now = await boardPicture(page);
  return last?.equals(now) ? now : stillPicture(page, now);
}

/** The animals whose pictures the page asks for. */
function animalsFetchedBy(page: Page): Set<string> {
  const fetched = new Set<string>();
  page.on('request', (request) => {
    const name = /\/assets\/(.+)-.{8}\.svg$/.exec(request.url())?.[1];
    if (name && ANIMALS.includes(name)) fetched.add(name);
  });
  return fetched;
}

test('a battle without animals fetches none of their pictures', async ({ app, page }) => {
  await page.waitForLoadState('networkidle');
  const fetched = animalsFetchedBy(page);
  await watch(app, battleFile());
  await page.keyboard.press('End');
  await boardPicture(page);
  expect([...fetched]).toEqual([]);
});

test('an animal is drawn when its picture comes, and goes into an exported page', async ({
  app,
  page,
}, info) => {
  const fetched = animalsFetchedBy(page);
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(CENTIPEDE, (route) => released.then(() => route.continue()));
  await watch(app, battleFile('garden-path'));
  await expect(app.models.first()).toBeAttached();
  const without = await stillPicture(page);
  const arrived = page.waitForEvent('requestfinished', (request) => CENTIPEDE.test(request.url()));
  release();
  await arrived;
  expect(without.equals(await stillPicture(page))).toBe(false);
  expect(fetched).toContain('wasp');

  await page.getByRole('tab', { name: 'Notes & share' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Web page').click()]);
  const file = info.outputPath('replay.html');
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await page.locator('.board canvas').waitFor();
  await expect(page.locator('meta[name="wild/models/fox"]')).toHaveCount(0);
  await page.keyboard.press('Home');
  await page.keyboard.press('PageDown');
  const portrait = await app.card.locator('.portrait').getAttribute('src');
  await expect(page.locator(`meta[name^="wild/models/"][content="${portrait}"]`)).toHaveCount(1);
});
