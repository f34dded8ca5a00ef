// How soon a replay is analysed, and what a seek costs. It reports, and sets no limit.

import { expect, type Page, type TestInfo } from '@playwright/test';
import { hivefront, test } from '../../browser/app';
import { costsOf, spread } from './script-time';

async function watch(page: Page, scenario: string, info: TestInfo): Promise<void> {
  const file = info.outputPath('battle.json');
  hivefront('battle', scenario, '--seed', '7', '--out', file);
  await page.getByLabel('Open a file').setInputFiles(file);
  await page.locator('.chance-graph').waitFor({ state: 'attached' });
}

const analysed = (page: Page) =>
  page.locator('section[aria-label=Luck]').waitFor({ state: 'attached', timeout: 300_000 });

test('the analysis of First Contact', async ({ app: { page } }, info) => {
  await watch(page, 'first-contact', info);
  const start = performance.now();
  const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
  await page.waitForFunction(() =>
    /^0,.* 100,[\d.]+$/.test(document.querySelector('.chance-graph polyline')?.getAttribute('points') ?? ''),
  );
  const rough = seconds();
  await analysed(page);
  console.log(`A rough graph in ${rough} s, and the findings in ${seconds()} s`);
});

test('a seek in Total War', async ({ app: { page } }, info) => {
  await watch(page, 'total-war', info);
  await page.getByRole('button', { name: 'Pause' }).click();
  await analysed(page);
  const timeline = page.locator('input[aria-label=Moment]');
  const last = Number(await timeline.getAttribute('max'));
  // By the golden ratio, so that every jump is a long one to a new place.
  const momentOf = (jump: number) => Math.round(((0.3 + 0.618 * jump) % 1) * last);
  const costs = await costsOf(page, 40, (jump) =>
    timeline.evaluate((input: HTMLInputElement, moment) => {
      // From a timer, as the trace does not count what a test runs directly.
      setTimeout(() => {
        input.valueAsNumber = moment;
        input.dispatchEvent(new Event('input', { bubbles: true }));
      });
    }, momentOf(jump)),
  );
  await expect(timeline).toHaveValue(String(momentOf(39)));
  console.log(`JavaScript for a far seek: ${spread(costs.map(({ processor }) => processor))}`);
});
