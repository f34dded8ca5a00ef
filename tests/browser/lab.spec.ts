import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { hivefront, test } from './app';
import { expectAccessible } from './axe';

const answerOn = (page: Page) => page.getByRole('region', { name: 'Answer' });

async function ask(page: Page, action: string): Promise<void> {
  await page.getByRole('button', { name: action, exact: true }).click();
  await expect(answerOn(page).getByRole('status')).toContainText('Finished');
}

async function limit(page: Page, battles: number): Promise<void> {
  await page.getByLabel('How exactly').selectOption('A set number of battles');
  await page.getByLabel('Battles for each').fill(String(battles));
}

/** The score, then wins, losses, draws, errors and battles. */
async function results(page: Page): Promise<[string, ...number[]]> {
  const [score, ...counts] = await page
    .getByRole('table', { name: 'Results' })
    .getByRole('cell')
    .allTextContents();
  return [score!, ...counts.map((count) => Number(count.replaceAll(',', '')))];
}

async function saved(page: Page, button: string): Promise<Buffer> {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).first().click();
  return readFileSync(await (await downloading).path());
}

test('a comparison agrees with the command line, opens its battles, and can be saved and cancelled', async ({
  app,
  page,
}) => {
  await page.getByRole('link', { name: 'Lab' }).click();
  await page.getByLabel('Army 1').selectOption('scout-clutch');
  await page.getByLabel('Army 2').selectOption('survey-team');
  await page.getByLabel('Seed').fill('7');
  await limit(page, 120);
  await ask(page, 'Compare');
  const told = JSON.parse(
    hivefront('compare', 'scout-clutch', 'survey-team', '--battles', '120', '--seed', '7', '--json'),
  );
  const { score, interval, wins, losses, draws } = told.matchups[0];
  const [shown, low, high] = [score, ...interval].map((share) => `${(100 * share).toFixed(1)}%`);
  expect(await results(page)).toEqual([`${shown} ${low} to ${high}`, wins, losses, draws, 0, 120]);
  await expect(page.getByText(told.verdict)).toBeVisible();
  await expectAccessible(page, 'a comparison');
  expect((await saved(page, 'Save PNG: Standings')).subarray(1, 4).toString()).toBe('PNG');

  await app.button('A typical loss').click();
  await page.getByRole('slider', { name: 'Moment' }).press('End');
  await expect(page.getByText('Survey Team wins').first()).toBeVisible();
  await page.goBack();
  await expect(page.getByText(told.verdict)).toBeVisible();

  const name = '<script>x()</script>';
  const text = readFileSync('scenarios/armies/brood-vanguard.yaml', 'utf8').replace('Brood Vanguard', name);
  await app.open('over.yaml', text.replace('points: 150', 'points: 100'));
  await expect(page.getByLabel('Army 3')).toBeVisible();
  await app.button('Compare').click();
  await expect(page.getByRole('alert')).toContainText(`${name}: `);
  await app.button(`Remove ${name}`).click();
  await app.button('Remove Scout Clutch').click();
  await app.open('mine.yaml', text);
  await expect(page.getByLabel('Army 2')).toBeVisible();
  await limit(page, 9_000_000);
  await app.button('Compare').click();
  await expect(page.getByText('The points are unequal')).toBeVisible();
  await app.button('Cancel').click();
  const [, ...counts] = await results(page);
  const battles = counts.pop()!;
  expect(counts.reduce((sum, count) => sum + count)).toBe(battles);
  await expect(page.getByRole('status')).toContainText(
    `Cancelled after ${battles.toLocaleString('en')} battles`,
  );

  await page.setContent((await saved(page, 'Save report')).toString());
  await expect(page.getByRole('columnheader', { name })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Standings' }).locator('svg')).toBeVisible();
  await expect(page.locator('script, button, [src], [href]')).toHaveCount(0);
});

test('each of the other questions is answered', async ({ app, page }) => {
  const turnTo = (name: string) => page.getByRole('link', { name }).click();
  await turnTo('Lab');
  await turnTo('What if');
  await page.getByLabel('Search figures').fill('drone hp');
  await page.getByRole('radio', { name: /^Drone: HP/ }).check();
  await page.getByLabel('Values to try').fill('8..9');
  await limit(page, 20);
  await ask(page, 'Try it');
  await expect(page.getByRole('table', { name: 'Results' }).getByRole('rowheader')).toHaveText([
    /as it stands/,
    '8',
    '9',
  ]);
  await expectAccessible(page, 'what if');

  await turnTo('Price');
  await page.getByLabel('Add list').selectOption('brood-vanguard');
  await page.getByLabel('Add opponent').selectOption('frontier-garrison');
  await page.getByLabel('Battles', { exact: true }).fill('120');
  await ask(page, 'Price it');
  await expect(page.getByRole('rowheader', { name: 'Brood Vanguard' })).toBeVisible();

  await turnTo('Odds');
  await ask(page, 'Work it out');
  await expect(page.getByRole('table', { name: 'Kills' }).getByRole('cell', { name: '100%' })).toBeVisible();

  await turnTo('Optimize');
  await page.getByLabel('Faction').selectOption('insectoid');
  await page.getByLabel('Points', { exact: true }).fill('75');
  await page.getByLabel('must include').selectOption('biogiant');
  await page.getByLabel('Add opponent').selectOption('survey-team');
  await page.getByLabel('Battles', { exact: true }).fill('100');
  await ask(page, 'Search');
  expect((await saved(page, 'Download')).toString()).toContain('biogiant');
  await app.button('Open in the builder').first().click();
  await expect(page).toHaveURL(/#\/armies\/\w+/);
});

test('a worker that will not start gives a message', async ({ page }) => {
  await page.route('**/worker-*.js', (route) => route.abort());
  await page.goto('./#/lab');
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('alert')).toContainText('A worker stopped');
});

test('a dropped party turns the Lab to its game, and learns its chances as on the command line', async ({
  app,
  page,
}) => {
  await page.goto('./#/lab');
  await expect(page.getByLabel('Game')).toHaveValue('insectoid');
  await app.open('rules.yaml', 'catalogue: { units: { trooper: { hp: 1 } } }');
  const text = readFileSync('scenarios/buggz/parties/hedge-friends.yaml', 'utf8');
  await app.open('mine.yaml', text.replace(/^name: .*/m, 'name: Mine'));
  await expect(page.getByLabel('Game')).toHaveValue('buggz');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Simulate', 'Compare', 'What if']);
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Battles', { exact: true }).fill('30');
  await ask(page, 'Simulate');
  const told = hivefront('simulate', 'garden-path', '--battles', '30', '--seed', '7');
  await expect(page.getByText(`For Mine, ${/the chance of losing.*/.exec(told)![0]}`)).toBeVisible();
  await expectAccessible(page, 'a simulation');

  await app.button('A win').click();
  await page.getByRole('slider', { name: 'Moment' }).press('End');
  await expect(page.getByText('Mine won').first()).toBeVisible();
  await page.goBack();
  await page.getByLabel('Game').selectOption('insectoid');
  await expect(page.getByLabel('Army 1')).toHaveValue('brood-vanguard');
});
