import { expect } from '@playwright/test';
import type { BattleRecord } from '../../src/engine/record';
import { test } from './app';
import { expectAccessible } from './axe';
import { battleFile, boardPicture, controlsOf, watch } from './replay';

test('the log, board, timeline and card keep to one moment, however it is reached', async ({ app, page }) => {
  const { moment, now, unit } = controlsOf(page);
  const file = battleFile();
  const { steps } = JSON.parse(file) as BattleRecord;
  await watch(app, file);

  await app.button('Forward a turn').click();
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Turn 2 of 5')).toBeVisible();
  await expect(app.phase).toHaveText('Movement');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(app.phase).not.toHaveText('Movement');
  await app.button('Back a phase').click();
  await expect(app.phase).toHaveText('Movement');

  // The first death, by its mark on the timeline.
  const fatal = steps.findIndex(({ events }) => events.some(({ type }) => type === 'fall')) + 1;
  const mark = (await page.locator('[data-kind=kill] path').first().boundingBox())!;
  await page.mouse.click(mark.x + mark.width / 2, mark.y + mark.height / 2);
  await expect(moment).toHaveValue(String(fatal));
  const death = now.filter({ hasText: 'is destroyed' }).first();
  await expect(death).toBeInViewport();
  const victim = (await death.innerText()).replace(' is destroyed.', '');
  await expect(page.getByRole('tooltip')).toContainText(`${victim}: destroyed`);
  await expect(app.model(victim)).toHaveCount(0);
  await page.keyboard.press('ArrowLeft');
  await expect(app.model(victim)).toHaveCount(1);
  await app.log.getByText(`${victim} is destroyed.`).click();
  await expect(moment).toHaveValue(String(fatal));

  // A roll opens where it is, and does not move the replay.
  const shot = app.log.locator('p', { hasText: 'fires at' }).first();
  const [, shooter, face] = /^(.*) fires at .* rolls (\d+)/.exec(await shot.innerText())!;
  await shot.getByRole('button', { name: 'Show the roll' }).click();
  await expect(page.getByRole('group', { name: 'Roll' })).toContainText(
    new RegExp(`^${face} d10.*It needed`),
  );
  await expect(moment).toHaveValue(String(fatal));
  await shot.click();
  await expect(app.card.getByRole('heading').first()).toHaveText(shooter!);
  await expectAccessible(page, 'the replay with a roll open');

  await page.keyboard.press('Home');
  await app.button('Forward a turn').click();
  await expect(app.log).toContainText('Rifles deploys');
  const drone = await app.spotAt('Drone 1');
  await page.mouse.click(drone.x, drone.y);
  await expect(unit.locator(':checked')).toHaveText('First Clutch');
  await expect(app.log).toContainText('First Clutch deploys');
  await expect(app.log).not.toContainText('Rifles deploys');
  const trailed = await boardPicture(page);
  await page.getByLabel('Trail').uncheck();
  expect((await boardPicture(page)).equals(trailed)).toBe(false);

  await app.button('Ruler').click();
  for (const name of ['Drone 1', 'Trooper 1']) {
    const { x, y } = await app.spotAt(name);
    await page.mouse.click(x, y);
  }
  const [[x, y], [toX, toY]] = [await app.placeOf('Drone 1'), await app.placeOf('Trooper 1')];
  // Each base is an inch across.
  const measured = parseFloat(await page.locator('.ruling').innerText());
  expect(measured).toBeCloseTo(Math.hypot(toX - x, toY - y) - 1, 0);

  const depthDrawn = async () => Math.abs((await app.spotAt([0, 30])).y - (await app.spotAt([0, 0])).y);
  const fitted = await depthDrawn();
  await app.button('Follow').click();
  await page.keyboard.press('ArrowRight');
  await expect.poll(depthDrawn).toBeGreaterThan(1.2 * fitted);
});

test('a battle that can go on keeps the other side’s secrets until they are asked for', async ({
  app,
  page,
}) => {
  const { eyes, unit } = controlsOf(page);
  await app.startSkirmish(1, ['quick', 'person']);
  await app.asked();
  await app.press('Deploy the rest for me');
  await expect(app.log).toContainText('hides');
  await page.goto(page.url().replace('/battle/', '/replay/'));
  await expect(eyes.locator(':checked')).toHaveText('As Patrol saw it');
  await page.keyboard.press('End');
  await expect(app.model('Drone 1')).toHaveCount(1);
  await expect(app.model('ManDroid')).toHaveCount(0);
  await expect(unit).not.toContainText('ManDroid');
  await eyes.selectOption({ label: 'As Brood saw it' });
  await expect(app.model('ManDroid')).toContainText('Hidden');
});
