// How long a library of 1,000 battles takes to open, search, back up and restore. It reports, and sets no limit.

import { statSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { expect, test, type Page } from '@playwright/test';
import { hivefront } from '../../browser/app';

const BATTLES = 1000;
const OPENINGS = 5;

/** Copies what the library holds, under other seeds and names, until there are enough. */
async function multiply(battles: number): Promise<void> {
  const ask = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await ask(indexedDB.open('hivefront-battles'));
  const writing = db.transaction([...db.objectStoreNames], 'readwrite');
  const [files, summaries, scenes] = await Promise.all(
    ['files', 'summaries', 'scenes'].map((name) => ask(writing.objectStore(name).getAll())),
  );
  for (let seed = files!.length; seed < battles; seed++) {
    const [id, of] = [`copy${seed}`, seed % files!.length];
    writing.objectStore('files').put(files![of].replace('"seed":1,', `"seed":${seed},`), id);
    writing.objectStore('summaries').put({ ...summaries![of], seed, savedAt: seed }, id);
    writing.objectStore('scenes').put(scenes![of], id);
    writing
      .objectStore('captions')
      .put({ name: `Battle ${seed}`, remarks: [{ moment: 1, text: 'A note' }] }, id);
  }
  await new Promise((resolve) => (writing.oncomplete = resolve));
}

/** In milliseconds, over all of the browser's processes. */
async function processorTime(page: Page): Promise<number> {
  const devTools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** From reloading the page to the frame after its first 24 pictures. */
async function opening(page: Page): Promise<string> {
  const before = await processorTime(page);
  await page.reload({ waitUntil: 'commit' });
  const clock = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (document.querySelectorAll('.thumbnail svg').length < 24) await frame();
    await frame();
    return performance.now();
  });
  return `${Math.round(clock)} (${Math.round((await processorTime(page)) - before)})`;
}

async function timed(what: string, task: () => Promise<unknown>): Promise<void> {
  const begun = performance.now();
  await task();
  console.log(`${what}: ${Math.round(performance.now() - begun)} ms`);
}

test.beforeEach(async ({ page }, info) => {
  const scenarios = (JSON.parse(hivefront('list', '--json')) as { name: string; kind: string }[]).filter(
    ({ kind }) => kind === 'scenario',
  );
  const files = scenarios.map(({ name }) => {
    hivefront('battle', name, '--seed', '1', '--out', info.outputPath(`${name}.json`));
    return info.outputPath(`${name}.json`);
  });
  await page.goto('./#/replays');
  await page.getByLabel('Open a file').setInputFiles(files);
  await page.getByText(`${files.length} battles`).waitFor();
  await page.evaluate(multiply, BATTLES);
});

test('opening', async ({ page }) => {
  const openings = [];
  while (openings.length < OPENINGS) openings.push(await opening(page));
  await expect(page.getByText('1,000 battles')).toBeVisible();
  console.log(`${cpus()[0]!.model}, ${cpus().length} cores, load ${loadavg()[0]!.toFixed(1)}`);
  console.log(
    `Opening, in ms by the clock (and of all the browser's processor time): ${openings.join(', ')}`,
  );
  await timed('Searching', async () => {
    await page.getByRole('searchbox').fill('battle 777');
    await page.getByText('1 of 1,000').waitFor();
  });
});

test('backing up and restoring', async ({ page, browser }, info) => {
  const backup = info.outputPath('backup.hivefront');
  await timed('Backing up', async () => {
    const download = page.waitForEvent('download', { timeout: 0 });
    await page.getByRole('button', { name: 'Back up everything' }).click();
    await (await download).saveAs(backup);
  });
  console.log(`The backup: ${(statSync(backup).size / 2 ** 20).toFixed(1)} MB`);

  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await timed('Restoring', async () => {
    await fresh.getByLabel('Restore…').setInputFiles(backup);
    await fresh.getByRole('button', { name: 'Restore', exact: true }).click({ timeout: 0 });
    await fresh.getByText('Restored: 1,000 battles.').waitFor({ timeout: 0 });
  });
});
