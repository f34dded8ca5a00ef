import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { test, type App } from './app';
import { expectAccessible } from './axe';

const plot = (page: Page, name: string): Locator =>
  page.getByRole('group', { name: 'The table' }).getByRole('button', { name });

const turnTo = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name }).click();

async function saved(app: App, button: string): Promise<string> {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a scenario is drawn, given a new unit, saved, opened again and played', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Workshop' }).click();
  // The first side's zone runs the whole 48" from the table's corner.
  const zone = (await plot(page, 'Zone of').first().boundingBox())!;
  const inch = zone.width / 48;
  async function drag(x: number, y: number, across: number, down: number) {
    await app.carry({ x: zone.x + x * inch, y: zone.y + y * inch }, { x: across * inch, y: down * inch });
    await page.mouse.up();
  }
  await app.button('Building').click();
  await drag(10.1, 19.9, 6, 4);
  // The keys work on what was just drawn, which has no focus.
  await page.keyboard.press('ArrowRight');
  await expect(plot(page, 'Building, 6" × 4" at 10.5", 20"')).toBeVisible();
  await drag(13, 22, 1.5, 0);
  await drag(18.6, 24.6, 1.5, 1);
  await plot(page, 'Building, 7.5" × 5" at 12", 20"').press('ArrowDown');
  await page.keyboard.press('m');
  await page.keyboard.press('ArrowLeft');
  await expect(plot(page, 'Building, 7.5" × 5" at 28", 22.5"')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(plot(page, 'Building, 7.5" × 5" at 28.5", 22.5"')).toBeVisible();
  await page.getByLabel('Title').fill('<b>Trial</b>');
  await expectAccessible(page, 'the table');

  await turnTo(page, 'Figures');
  await page.getByLabel('Its name').fill('Hive Brute');
  await app.button('Invent').click();
  await page.getByLabel('Search the figures').fill('brute');
  const hp = page.getByRole('article', { name: 'Hive Brute' }).getByRole('textbox', { name: 'HP' });
  await hp.fill('0');
  await expect(hp).toHaveAccessibleDescription('HP must be at least 1.');
  await expectAccessible(page, 'the figures');
  await hp.fill('19');

  await turnTo(page, 'Armies');
  const brood = page.getByRole('region', { name: 'Side 1' });
  await brood.getByLabel('Unit').selectOption('hive-brute');
  await brood.getByRole('button', { name: 'Add squad' }).click();
  await expect(brood).toContainText('its budget is');
  await expectAccessible(page, 'the armies');
  await page.getByRole('checkbox', { name: 'Army limits' }).uncheck();

  const text = await saved(app, 'Save scenario');
  expect(text).toContain('hive-brute: { like: drone, name: Hive Brute, hp: 19 }');
  await page.getByLabel('Start from').selectOption('convoy');
  await expect(brood).toContainText('Relief Convoy');
  await app.open('trial.yaml', text);
  await expect(brood).toContainText('3 × Hive Brute');
  await page.reload();
  expect(await saved(app, 'Save scenario')).toBe(text);
  await app.button('Play').click();
  await expect(page.getByRole('dialog')).toContainText('3 × Hive Brute');
  await app.start('<b>Trial</b>', 1);
  await expect(page).toHaveURL(/#\/battle\//);
});

test('rules saved in the Workshop apply to any scenario on Home', async ({ app, page }) => {
  await page.goto('./#/workshop/rulings');
  await page.getByRole('checkbox', { name: 'Running' }).uncheck();
  await expectAccessible(page, 'the rulings');
  const rules = await saved(app, 'Save rules');
  expect(rules).toBe('rulings: { running: false }\n');

  await page.getByRole('link', { name: 'Home' }).click();
  // The Workshop has a button to open a file too.
  await app.button('Quick battle').waitFor();
  await app.open('dear.yaml', `${rules}catalogue: { units: { trooper: { cost: 1000 } } }`);
  await expect(page.getByText('Your own rules are in force: dear.yaml.')).toBeVisible();
  await app.button('Convoy').click();
  await expect(page.getByRole('dialog')).toContainText(/Human, 4\d{3} points/);
  await app.button('Open in the Workshop').click();
  await expect(page.getByLabel('Title')).toHaveValue('Convoy');
  await app.button('Back to the shipped rules').click();
  await expect(page.getByText('in force:')).toHaveCount(0);
});
