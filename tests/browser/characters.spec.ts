// The games of characters, as a game master meets them.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { parse } from 'yaml';
import { test, type App } from './app';
import { expectAccessible } from './axe';
import { controlsOf } from './replay';

const GAMES = ['Buggz', 'HiBRiD Insect World', 'Bunnies & Burrows'];

const membersOf = (page: Page) => page.getByRole('navigation', { name: 'Members' }).getByRole('listitem');

/** The maker rolls its dice, and seeds its battles, from this. */
const fixChance = (page: Page) =>
  page.evaluate(() => {
    let state = 7;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });

async function newParty(app: App, game: string): Promise<void> {
  const { page } = app;
  await page.getByRole('region', { name: game }).getByRole('link', { name: 'Make characters' }).click();
  await app.button('New party').waitFor();
  await fixChance(page);
  await app.button('New party').click();
  await page.getByLabel('Character name').fill('Juniper');
}

/** Attacks or moves by mouse, and leaves any other choice to the bot. Says whether it used the mouse. */
async function takeGo(app: App): Promise<boolean> {
  const { mouse } = app.page;
  if (await app.marked('target').count()) {
    const { x, y } = await app.spotOf(app.marked('target'));
    await mouse.move(x, y);
    await expect(app.callout).toContainText('%');
    await mouse.click(x, y);
  } else if (await app.orders.getByText(/^Drag /).count()) {
    const from = await app.spotOf(app.marked('selected'));
    const table = (await app.page.locator('canvas').boundingBox())!;
    await app.carry(from, { x: table.x + table.width / 2 - from.x, y: table.y + table.height / 2 - from.y });
    await mouse.up();
  } else {
    await app.orders.getByRole('button', { name: /^This (turn|choice)$/ }).click();
    return false;
  }
  return true;
}

for (const game of GAMES)
  test(`${game}: make a character, play an encounter, and watch it again`, async ({ app, page }) => {
    await newParty(app, game);
    const sheet = page.getByRole('article', { name: 'Sheet of Juniper' });
    await expect(page.locator('.naming').getByRole('status')).toHaveText('Legal');
    await sheet.getByText('Roll a check outside combat').click();
    await expect(sheet).toContainText(/\d% to pass/);
    await app.button('Roll').click();
    await expect(sheet.getByRole('list', { name: 'Rolls' })).toContainText(/^(Passed|Failed) Juniper/);
    await expectAccessible(page, `${game}'s maker`);

    await page
      .getByRole('list', { name: 'Encounters' })
      .getByRole('button', { name: 'Play' })
      .first()
      .click();
    await page.locator('canvas').waitFor();
    do {
      await app.asked();
      await expect(app.orders).toContainText('Your go, New party');
    } while (!(await takeGo(app)));
    await expect(app.button('Undo').or(app.button('Undo…')).or(app.result).first()).toBeEnabled();
    await app.asked();
    if (!(await app.result.count())) await app.button('Battle').click();
    await expect(app.result.getByRole('rowheader', { name: /^Juniper / })).toBeVisible();
    await expect(app.result).toContainText(/Nobody was lost|All were lost/);
    const [ending, digest] = [(await app.log.innerText()).trim().split('\n').at(-1)!, await app.digest()];

    await page.getByRole('link', { name: 'Watch it again' }).click();
    await app.button('Forward a round').waitFor();
    await page.locator('.board canvas').waitFor();
    await page.keyboard.press('End');
    await expect(controlsOf(page).now.last()).toHaveText(ending);
    expect(await app.digest()).toBe(digest);
    await page.getByRole('link', { name: 'Rules' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(game.split(' ')[0]!);
  });

test('a party is judged as it changes, kept, printed, exported, sent to the Lab and opened again', async ({
  app,
  page,
}) => {
  await newParty(app, 'HiBRiD Insect World');
  const standing = page.locator('.naming').getByRole('status');
  // A rolled bug has spent all 10 points, so one more anywhere is one too many.
  await page
    .getByRole('region', { name: 'Attributes' })
    .getByRole('button', { name: /^More/, disabled: false })
    .first()
    .click();
  await expect(page.getByRole('region', { name: 'Attributes' })).toContainText('11 of 10');
  await expect(standing).toHaveText('1 problem');
  await app.button('Undo').click();
  await expect(standing).toHaveText('Legal');

  await app.button('Duplicate').click();
  await app.button('Remove').click();
  await expect(membersOf(page)).toHaveCount(1);
  await app.button('Undo that').click();
  await page.reload();
  await expect(membersOf(page)).toHaveText([/^Juniper/, /^Juniper \(copy\)/]);

  await page.evaluate(() => (window.print = () => {}));
  await app.button('Print party').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toHaveCount(2);
  await page.emulateMedia({ media: 'screen' });

  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(parse(text)).toMatchObject({ ruleset: 'hibrid', members: [{ name: 'Juniper' }] });
  const add = (buffer: Buffer) =>
    page.getByLabel('Add from a file').setInputFiles({ name: 'friend.yaml', mimeType: '', buffer });
  await add(Buffer.from(text));
  await expect(membersOf(page)).toHaveCount(3);
  await add(Buffer.from('ruleset: buggz\nmembers: [{ species: ant }]'));
  await expect(page.getByText('This is for Buggz, and not HiBRiD Insect World.')).toBeVisible();
  await expect(membersOf(page)).toHaveCount(3);

  await page
    .getByRole('listitem', { name: 'Willow Roots' })
    .getByRole('button', { name: 'To the Lab' })
    .click();
  const chosen = page.locator('option:checked');
  await expect(chosen.filter({ hasText: 'New party' })).toHaveCount(1);
  await expect(chosen.filter({ hasText: 'Willow Roots' })).toHaveCount(1);

  await page.goto('./#/armies');
  await expect(page.getByText('None yet.')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await app.open('juniper.yaml', text);
  await expect(page.getByLabel('Party name')).toHaveValue('Juniper');
  await page.getByRole('link', { name: 'All parties' }).click();
  await expect(page.getByRole('list', { name: 'Your parties' }).getByRole('listitem')).toHaveCount(2);
});
