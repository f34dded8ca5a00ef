// What a browser fetches for Home, by gzipped size.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test, type Page } from '@playwright/test';

const textOf = (path: string): string => readFileSync(`dist/app${path}`, 'utf8');

const kilobytes = (paths: readonly string[]): number =>
  paths.reduce((sum, path) => sum + gzipSync(textOf(path)).length, 0) / 1000;

function scriptsFetchedBy(page: Page): string[] {
  const fetched: string[] = [];
  page.on('response', (response) => {
    const { pathname } = new URL(response.url());
    if (pathname.endsWith('.js')) fetched.push(pathname);
  });
  return fetched;
}

test('Home is ready to use on under 150 kB of script', async ({ page }) => {
  const fetched = scriptsFetchedBy(page);
  // Any script that the page itself does not name is left hanging.
  const named = textOf('/index.html');
  await page.route(
    ({ pathname }) => pathname.endsWith('.js') && !named.includes(pathname),
    () => {},
  );
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('button', { name: 'Quick battle' })).toBeEnabled();
  console.log(`Home is usable on ${kilobytes(fetched).toFixed(0)} kB`);
  expect(kilobytes(fetched)).toBeLessThan(150);
});

test('with its gallery it is still under 150 kB, and has no board, physics or charts', async ({ page }) => {
  const fetched = scriptsFetchedBy(page);
  await page.goto('./');
  await page.locator('.gallery image').first().waitFor();
  await page.waitForLoadState('networkidle');
  console.log(`With its gallery, Home has fetched ${kilobytes(fetched).toFixed(0)} kB`);
  expect(kilobytes(fetched)).toBeLessThan(150);

  const all = readdirSync('dist/app/assets').map((name) => `/assets/${name}`);
  for (const telltale of ['PixiJS', 'matter-js', 'plot-d6a7b5']) {
    const holds = (path: string) => textOf(path).includes(telltale);
    expect(all.some(holds), telltale).toBe(true);
    expect(fetched.filter(holds), telltale).toEqual([]);
  }
});
