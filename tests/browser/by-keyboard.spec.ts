import { readFileSync } from 'node:fs';
import { expect, type Locator } from '@playwright/test';
import { test, type App } from './app';
import { expectAccessible } from './axe';

test.use({ viewport: { width: 1024, height: 640 } });

async function type(app: App, ...keys: string[]): Promise<void> {
  for (const key of keys) await app.page.keyboard.press(key);
}

async function tabTo(app: App, control: Locator): Promise<void> {
  while (!(await control.evaluate((element) => element === document.activeElement))) await type(app, 'Tab');
}

async function begin(app: App, players: readonly string[]): Promise<void> {
  await app.open('clash.yaml', readFileSync('tests/browser/clash.yaml', 'utf8'));
  await app.start('Clash', 1, players);
  await app.asked();
}

test('a whole battle by keyboard alone, with no serious axe finding on the way', async ({ app, page }) => {
  await begin(app, ['person', 'quick']);
  const said = page.getByRole('group', { name: 'Announcements' });
  await expect(page.getByRole('application', { name: 'The table' })).toBeFocused();

  const [across] = await app.placeOf(app.marked('planned').first());
  await type(app, 'ArrowRight', 'ArrowRight', 'Shift+ArrowLeft');
  await expect
    .poll(async () => (await app.placeOf(app.marked('planned').first()))[0])
    .toBeCloseTo(across + 1.9);
  await expectAccessible(page, 'deploying');
  await type(app, '?');
  await expect(page.getByRole('dialog', { name: 'Help' })).toContainText('Next target');
  await expectAccessible(page, 'the help sheet');
  await type(app, 'Escape', 'Enter');
  await expect(app.log).toContainText('Clutch deploys');

  await app.asked();
  await type(app, 'n', 'ArrowDown', 'ArrowDown');
  await expect(said).toContainText(/Scout, Move.*2" of 5".*shoot.*26" across, 10" down/);
  await expectAccessible(page, 'moving');
  await type(app, 'Enter');
  await expect(app.log).toContainText('Scout moves 2"');

  await app.asked();
  await type(app, 'x', 'ArrowDown', 'c', 'ArrowDown', 'ArrowDown');
  await expect(app.marked('planned')).toHaveCount(2);
  await type(app, 'Enter');
  await expect(app.log).toContainText('Clutch moves 2"');

  let volleys = 0;
  for (await app.asked(); !(await app.result.isVisible()); await app.asked()) {
    if ((await app.phase.innerText()) !== 'Fire') {
      await type(app, 'p');
      continue;
    }
    await type(app, 't');
    await expect(app.callout).toContainText(/Kills [<>]?\d+%/);
    if (volleys++ === 0) await expectAccessible(page, 'firing');
    await type(app, 'Enter');
  }
  await expect(app.log).toContainText(/fires at Trooper/);
  await expect(app.result).toContainText(/wins|A draw/);
  await expectAccessible(page, 'the end');

  await tabTo(app, page.getByRole('link', { name: 'Watch it again' }));
  await type(app, 'Enter');
  await page.getByRole('slider', { name: 'Moment' }).waitFor();
  await type(app, 'End');
  await expectAccessible(page, 'the replay');
});

test('Home and the Rules have no serious axe finding', async ({ app, page }) => {
  await app.button('Total War').waitFor();
  await expectAccessible(page, 'Home');
  await page.goto('./#/rules');
  await page.getByRole('table').first().waitFor();
  await expectAccessible(page, 'the Rules');
});

test('the inspector, the ruler, and a tip that stays dismissed', async ({ app, page }) => {
  await begin(app, ['person', 'person']);
  const [scout, trooper] = [await app.spotAt('Drone 3'), await app.spotAt('Trooper 2')];

  await app.button('Inspect').click();
  await page.mouse.click(trooper.x, trooper.y);
  await expect(page.getByText('Trooper 2 sees 1 clearly and 0 in cover').first()).toBeVisible();
  await page.mouse.move(scout.x, scout.y);
  await expect(app.callout).toContainText(/Trooper 2 against Drone 3: 13.57", in clear sight.*reaches 12"/);

  // From (20, 22) to (22, 22), less half of each base.
  await type(app, 'r');
  await app.commitAt('Trooper 1', '');
  await page.mouse.move(trooper.x, trooper.y);
  await expect(app.callout).toContainText(/^1"From the base of Trooper 1 to the base of Trooper 2/);
  await type(app, 'Escape');
  await expect(app.callout).toBeHidden();

  const tip = page.getByRole('region', { name: 'Tip' });
  await expect(tip).toContainText('Setting up');
  // With a tip and the briefing open on a small laptop, the whole of a card and the log's end are in view.
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(async () => {
    const { x, y } = await app.spotAt('Trooper 1');
    await page.mouse.move(x, y);
    await expect(app.card).toContainText('Trooper 1', { timeout: 500 });
  }).toPass();
  await expect(app.card.locator('footer')).toBeInViewport({ ratio: 1 });
  await expect(app.log.locator('p').last()).toBeInViewport({ ratio: 1 });
  await app.button('Got it').click();
  await page.reload();
  await app.asked();
  await expect(tip).toBeHidden();
  await app.press('Deploy here');
  await expect(tip).toContainText('Look before you move');
});
