import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { DIGEST, NAME, pathOf, REMARK, sample, STORAGE } from '../samples/sample';
import { test } from './app';
import { expectAccessible } from './axe';
import { controlsOf } from './replay';

const tilesIn = (page: Page) => page.getByRole('list', { name: 'Battles' }).locator('> li');

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The sample battle under another seed, and so another battle. */
const another = (seed: number) => ({
  name: `${seed}.json`,
  mimeType: '',
  buffer: Buffer.from(
    JSON.stringify({ ...JSON.parse(sample('battle.json').text), seed, name: `No. ${seed}`, notes: [] }),
  ),
});

async function downloadBy(
  page: Page,
  name: string,
): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), mimeType: '', buffer: readFileSync(await download.path()) };
}

/** Fills the browser's storage before the app has opened it. */
async function store(page: Page, storage: typeof STORAGE): Promise<void> {
  await page.goto('./manifest.webmanifest');
  await page.evaluate(async ({ localStorage: small, indexedDB: { name, version, stores } }) => {
    Object.assign(localStorage, small);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [each, rows] of Object.entries(stores)) {
        const made = opening.result.createObjectStore(each);
        for (const [key, value] of rows) made.put(value, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, storage);
}

test('the first release’s storage opens beside damaged records, and is searched and pruned', async ({
  page,
}) => {
  const damaged = structuredClone(STORAGE);
  const { stores } = damaged.indexedDB;
  stores.files!.push(['cut', sample('battle.json').text.slice(0, 999)]);
  for (const part of ['summaries', 'scenes', 'captions']) stores[part]!.push(['cut', { savedAt: 'never' }]);
  damaged.localStorage['hivefront-scenario:cut'] = '{"version":1,"na';
  await store(page, damaged);
  await page.goto('./');
  await expect(page.getByText('Your own rules are in force: rules.yaml')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Your scenarios' }).getByRole('heading')).toHaveText([
    'Mill Raid',
    'An unreadable scenario',
  ]);

  await page.getByRole('link', { name: 'Replays' }).click();
  const tiles = tilesIn(page);
  await expect(tiles.getByRole('heading')).toHaveText([NAME, 'A damaged record']);
  await expect(tiles.first()).toContainText('Millers wins');
  await expect(tiles.first().getByRole('img')).toBeVisible();
  await expect(page.getByRole('link', { name: REMARK.text })).toHaveAttribute('href', /^#\/replay\/\w+\/12$/);
  await expectAccessible(page, 'the library');
  await page.getByRole('searchbox').fill('MILLERS commits');
  await expect(page.getByText('1 of 2 battles')).toBeVisible();

  await button(page, 'Delete').click();
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(tiles).toContainText(REMARK.text);
  const file = await downloadBy(page, 'Download');
  expect([file.name, JSON.parse(String(file.buffer))]).toEqual([
    'the-old-mill-1-3.json',
    JSON.parse(sample('battle.json').text),
  ]);
  await button(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await page.reload();
  await expect(tiles.getByRole('heading')).toHaveText(['A damaged record']);
  await tiles.getByRole('link').click();
  await expect(page.getByRole('alert')).toContainText('cut off');
});

test('a link opens at its moment, two tabs write on the battle, and it is passed on whole', async ({
  app,
  page,
  context,
}) => {
  const link = sample('battle-link.txt').text.trim();
  await page.goto(`./${link.slice(0, -1)}`);
  await expect(page.getByRole('alert')).toContainText('cut off');
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`./${link}`);
    await expect(controlsOf(tab).moment).toHaveValue('12');
    await tab.getByRole('tab', { name: 'Notes' }).click();
    await expect(tab.getByLabel('Name', { exact: true })).toHaveValue(NAME);
  }
  expect([other.url(), await app.digest()]).toEqual([page.url(), DIGEST]);

  await page.getByLabel('Name', { exact: true }).fill('=Mine');
  await other.getByLabel('Name', { exact: true }).fill('Theirs');
  await other.keyboard.press('Enter');
  for (const [tab, text] of [
    [other, 'From the other'],
    [page, '<b>From</b> this'],
  ] as const) {
    await button(tab, 'Note this moment').click();
    await tab.getByLabel('Note on Turn').fill(text);
    await button(tab, 'Save note').click();
    await expect(tab.getByRole('list', { name: 'Notes' })).toContainText(text);
  }
  await other.close();
  await expect(page.getByRole('alert')).toContainText('Another tab has named it “Theirs”');
  await page.getByLabel('Name', { exact: true }).press('Enter');
  await expect(page.getByRole('alert')).toBeHidden();
  const notes = page.getByRole('list', { name: 'Notes' }).locator('p');
  await expect(notes).toHaveText([REMARK.text, 'From the other', '<b>From</b> this']);
  await expectAccessible(page, 'the notes');

  expect(String((await downloadBy(page, 'Report')).buffer)).toContain('# \\=Mine\n');
  expect(String((await downloadBy(page, 'Picture')).buffer.subarray(1, 4))).toBe('PNG');
  const exported = await downloadBy(page, 'Web page');
  await page.getByRole('link', { name: 'All replays' }).focus();
  await page.keyboard.press('Home');
  await button(page, 'Link…').click();
  const shared = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await page.goto('./#/replays');
  await page.getByRole('heading', { name: 'Replays' }).waitFor();
  await page.getByLabel('Open a file').setInputFiles([exported, another(4)]);
  await expect(page.getByRole('status')).toContainText('mine-3.html was already among your replays');
  await expect(tilesIn(page)).toHaveCount(2);
  await page.getByRole('listitem', { name: '=Mine' }).getByRole('button', { name: 'Delete' }).click();
  await button(page, 'Undo').waitFor();
  await page.goto(shared);
  await expect(controlsOf(page).moment).toHaveValue('0');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('=Mine');
  await expect(notes).toHaveCount(3);
});

test('a backup is restored beside what is here, only once, and backed up again', async ({
  app,
  page,
  browser,
}) => {
  await app.open('mine.yaml', 'rulings: { running: false }');
  await expect(page.getByText('in force: mine.yaml')).toBeVisible();
  await app.open('guard.yaml', sample('army.yaml').text.replace('count: 3', 'count: 4'));
  await expect(page.getByLabel('Army name')).toHaveValue('Old Guard');
  await page.goto('./#/');
  await page.getByLabel('Open a file').setInputFiles(pathOf('backup.hivefront'));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(
    '1 battle, 1 army or party, 1 scenario, 1 Workshop draft and 1 rules file',
  );
  await expect(dialog.getByLabel('replacing mine.yaml')).not.toBeChecked();
  await button(page, 'Restore').last().click();
  await expect(dialog).toContainText('Restored: 1 battle, 1 army or party, 1 scenario and 1 Workshop draft.');
  await button(page, 'Close').click();
  await expect(tilesIn(page)).toContainText(REMARK.text);

  const backup = await downloadBy(page, 'Back up everything');
  const everything = '1 battle, 2 armies and parties, 2 scenarios and 1 rules file';
  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  for (const [tab, outcome] of [
    [page, `Restored: nothing. Here already: ${everything}.`],
    [fresh, `Restored: ${everything}.`],
  ] as const) {
    await tab.getByLabel('Restore…').setInputFiles(backup);
    await button(tab, 'Restore').click();
    await expect(tab.getByRole('dialog')).toContainText(outcome);
  }
  await fresh.goto(page.url().replace('replays', ''));
  await expect(fresh.getByText('in force: mine.yaml')).toBeVisible();
  await expect(fresh.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(fresh.getByRole('listitem').filter({ hasText: 'Draft of' })).toContainText('Half a plan');
  await fresh.close();
});

test('full storage is reported at once, on any screen, with what it would not take', async ({
  page,
  context,
  baseURL,
}) => {
  const { origin } = new URL(baseURL!);
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', {
    origin,
    quotaSize: 30_000,
  });
  await page.goto('./#/replays');
  await page.getByRole('heading', { name: 'Replays' }).waitFor();
  await page.getByLabel('Open a file').setInputFiles([another(4), another(5)]);
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('storage is full');
  await expect(tilesIn(page).getByRole('heading')).toHaveText(['No. 5', 'No. 4']);
  await tilesIn(page).first().getByRole('button', { name: 'Delete' }).click();
  await expect(alert.getByRole('listitem')).toHaveText([/No\. 4/]);
  await button(page, 'Undo').click();
  await expect(alert.getByRole('listitem')).toHaveCount(2);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;)
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await page.goto('./#/armies');
  await page.getByLabel('Import').setInputFiles(pathOf('army.yaml'));
  expect(String((await downloadBy(page, 'Download Old Guard')).buffer)).toBe(sample('army.yaml').text);
  const battle = await downloadBy(page, 'Download No. 5');
  expect(JSON.parse(String(battle.buffer))).toEqual({
    ...JSON.parse(String(another(5).buffer)),
    notes: undefined,
  });

  await page.evaluate(() => localStorage.clear());
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Try again').click();
  await expect(alert).toBeHidden();
  await page.reload();
  await expect(page.getByLabel('Army name')).toHaveValue('Old Guard');
  await page.goto('./#/replays');
  await page.getByRole('heading', { name: 'Replays' }).waitFor();
  await expect(tilesIn(page).getByRole('heading')).toHaveText(['No. 5', 'No. 4']);
});

test('a later version in another tab is let in, and this tab says so', async ({ app, page }) => {
  await page.getByLabel('Open a file').setInputFiles([another(4), another(5)]);
  await page.getByRole('heading', { name: 'No. 5' }).waitFor();
  // It would wait for ever on a tab that did not let go.
  await page.evaluate(
    ({ name }) => new Promise((resolve) => void (indexedDB.open(name, 999).onsuccess = () => resolve(0))),
    STORAGE.indexedDB,
  );
  await expect(page.getByRole('alert')).toContainText('A newer Hivefront');
  await page.getByLabel('Open a file').setInputFiles([another(6), another(7)]);
  await expect(app.button('Download No. 6')).toBeVisible();
  await page.getByRole('link', { name: 'Replays' }).click();
  await expect(page.getByText('The battles in this browser cannot be read. A newer')).toBeVisible();
});
