// The built app on a plain static host, under a sub-path, with its service worker.

import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { App } from './app';

const PATH = 'games/hive front/';

interface Host {
  readonly address: string;
  readonly folder: string;
  stop(): void;
}

const test = base.extend<{ host: Host }>({
  serviceWorkers: 'allow',
  contextOptions: { reducedMotion: 'reduce' },
  host: async ({ page }, use, info) => {
    const root = info.outputPath('host');
    const folder = join(root, PATH);
    cpSync('dist/app', folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true, etag: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${PATH}`;
    const stop = () => server.close().closeAllConnections();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ address, folder, stop });
    stop();
    expect(errors).toEqual([]);
  },
});

/** As after a rebuild: a new title, and none of the old scripts left on the host. */
function publishNewVersion({ folder }: Host): void {
  renameSync(join(folder, 'assets'), join(folder, 'assets-2'));
  for (const path of [join(folder, 'index.html'), join(folder, 'service-worker.js')]) {
    const text = readFileSync(path, 'utf8')
      .replaceAll('assets/', 'assets-2/')
      .replace('<title>Hivefront', '<title>New');
    writeFileSync(path, text);
  }
}

const letItArrive = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    await new Promise((arrived) => registration.installing!.addEventListener('statechange', arrived));
  });

const versionsIn = async (page: Page) => (await page.evaluate(() => caches.keys())).length;

const goTo = (page: Page, hash: string) => page.evaluate((to) => void (location.hash = to), hash);

test('after one look at Home, it is installable and all of it works with the host gone', async ({
  page,
  host,
}) => {
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
  const { manifest } = await session.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([encodeURI(host.address), encodeURI(host.address)]);

  host.stop();
  await page.context().setOffline(true);
  const failed: string[] = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await page.goto(`${host.address}?from=a-link`);
  const app = new App(page);
  for (const name of ['Armies', 'Workshop', 'Rules']) {
    await page.getByRole('link', { name, exact: true }).click();
    await expect(page).toHaveURL(new RegExp(name, 'i'));
    await expect(page.locator('.home, .waiting, .trouble')).toHaveCount(0);
    await goTo(page, '#/');
  }
  await app.button('First Lesson').click();
  await app.start('First Lesson', 1, ['person', 'tactical-light']);
  await app.asked();
  await goTo(page, '#/lab');
  await page.getByLabel('Army 1').selectOption('scout-clutch');
  await page.getByLabel('Army 2').selectOption('survey-team');
  await page.getByLabel('How exactly').selectOption('A set number of battles');
  await page.getByLabel('Battles for each').fill('20');
  await app.button('Compare').click();
  await expect(page.getByRole('region', { name: 'Answer' }).getByRole('status')).toContainText('Finished');
  expect(failed.filter((url) => !url.endsWith('/service-worker.js'))).toEqual([]);
});

test('an update in mid-battle changes nothing, and is offered on Home, while another tab gets it at once', async ({
  page,
  host,
}) => {
  const app = new App(page);
  await app.startSkirmish(1);
  await app.asked();
  const battle = new URL(page.url()).hash;
  await page.evaluate(() => (document.title = 'Never reloaded'));
  publishNewVersion(host);
  await letItArrive(page);

  const other = await page.context().newPage();
  await other.goto(host.address);
  await expect(other).toHaveTitle('New');
  await new App(other).button('First Contact').waitFor();
  await other.close();

  await expect(app.button('Update')).toBeHidden();
  await goTo(page, '#/rules');
  await page.getByRole('heading', { level: 2 }).first().waitFor();
  await expect(page.locator('.waiting, .trouble')).toHaveCount(0);
  await goTo(page, '#/');
  await expect(page).toHaveTitle('Never reloaded');
  await app.button('Update').click();
  await expect(page).toHaveTitle('New');
  await expect.poll(() => versionsIn(page)).toBe(1);
  await goTo(page, battle);
  await app.asked();
});

test('a fresh visit shows a rebuilt app, or whatever has taken its place', async ({ page, host }) => {
  publishNewVersion(host);
  await page.reload();
  await expect(page).toHaveTitle('New');
  await expect(new App(page).button('First Contact')).toBeVisible();

  rmSync(host.folder, { recursive: true });
  mkdirSync(host.folder);
  writeFileSync(join(host.folder, 'index.html'), '<title>Another site</title>');
  await page.reload();
  await expect(page).toHaveTitle('Another site');
});

test('a version that is only half uploaded is not taken', async ({ page, host }) => {
  publishNewVersion(host);
  rmSync(join(host.folder, 'icons/icon-512.png'));
  await letItArrive(page);
  host.stop();
  await page.reload();
  await expect(new App(page).button('First Contact')).toBeVisible();
  await expect(page).toHaveTitle('Hivefront');
  expect(await versionsIn(page)).toBe(1);
});
