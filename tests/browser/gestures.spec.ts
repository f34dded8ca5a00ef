// Two people at a small table, so that no bot moves anything.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test, type App } from './app';

/** Begins the Brood's first move, and returns an inch in pixels. */
async function begin(app: App): Promise<number> {
  await app.open('standoff.yaml', readFileSync('tests/browser/standoff.yaml', 'utf8'));
  await app.start('Standoff', 1, ['person', 'person']);
  await app.asked();
  if ((await app.orders.innerText()).includes('Sentries')) await app.press('Stand still');
  const [first, second] = await app.spotsOf(app.models);
  return (second!.x - first!.x) / 2;
}

async function toFire(app: App): Promise<void> {
  await app.asked();
  while ((await app.phase.innerText()) !== 'Fire') await app.press('End movement');
}

test('by mouse: cancelling a drag, moving and firing one model, and aiming at terrain', async ({
  app,
  page,
}) => {
  const inch = await begin(app);
  const drone = await app.spotOf(app.model('Drone 1'));
  const ghosts = app.marked('planned');

  await app.carry(drone, { x: 0, y: 8 * inch });
  await expect(app.callout).toContainText('Running');
  await expect(ghosts).toHaveCount(2);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(ghosts).toHaveCount(0);

  await app.carry(drone, { x: 0, y: 2 * inch });
  await expect(app.callout).toContainText('2 enemies in reach');
  await page.mouse.move(drone.x, drone.y);
  await page.mouse.up();
  await expect(ghosts).toHaveCount(0);

  await page.keyboard.down('Shift');
  await app.carry(drone, { x: 0, y: 1.5 * inch });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect(ghosts).toHaveCount(1);
  await expect(app.log).not.toContainText('Clutch moves');
  await page.keyboard.press('Enter');
  await expect(app.log).toContainText('Clutch moves 1.5"');
  await expect(app.model('Drone 2')).toContainText('10" across, 4" down');

  await toFire(app);
  await app.commitAt('Medik', 'reaches 12"');
  await page.mouse.click(drone.x + 9.5 * inch, drone.y);
  await expect(app.callout).toContainText(/Shed.*Destroys/);
  await app.press('Cancel');
  await expect(app.log).not.toContainText('fires');

  await page.getByLabel('One model at a time').check();
  for (const name of ['Drone 2', 'Officer']) {
    const { x, y } = await app.spotOf(app.model(name));
    await page.mouse.click(x, y);
  }
  await expect(app.log).toContainText('Drone 2 fires at Officer');
  await expect(app.orders).toContainText('has shots left');
});

test('the ruler is pulled across bare ground, or laid by two clicks', async ({ app, page }) => {
  const inch = await begin(app);
  const drone = await app.spotOf(app.model('Drone 1'));
  const from = { x: drone.x - 3 * inch, y: drone.y };
  await app.press('Ruler');

  await app.carry(from, { x: 0, y: 4 * inch });
  await page.mouse.up();
  await expect(app.callout).toContainText(/^(3\.9|4).*From a point to a point/);
  expect(await app.spotOf(app.model('Drone 1'))).toEqual(drone);

  await page.mouse.click(from.x, from.y);
  await page.mouse.click(drone.x, drone.y);
  await expect(app.callout).toContainText('From a point to the base of Drone 1');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap stages a move or shows the odds, and a second tap commits', async ({ app, page }) => {
    const inch = await begin(app);
    const drone = await app.spotOf(app.marked('selected'));
    await page.touchscreen.tap(drone.x, drone.y + 4 * inch);
    await expect(app.callout).toContainText('of 5"');
    await app.button('Move here').tap();
    await expect(app.log).toContainText('Clutch moves');

    await toFire(app);
    const officer = await app.spotOf(app.model('Officer'));
    await page.touchscreen.tap(officer.x, officer.y);
    await expect(app.callout).toContainText(/Kills \d+%/);
    await expect(app.log).not.toContainText('fires');
    await page.touchscreen.tap(officer.x, officer.y);
    await expect(app.log).toContainText('Drone 1 fires at Officer');
  });
});
