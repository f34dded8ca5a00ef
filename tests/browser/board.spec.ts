import { expect } from '@playwright/test';
import { test } from './app';
import { battleFile, boardPicture, watch } from './replay';

test('the board comes back from a lost WebGL context as it was, labels and all', async ({ app, page }) => {
  await watch(app, battleFile());
  // The inch scale, the landmark and a trail's turns are all lettered.
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'u']) await page.keyboard.press(key);
  const before = await boardPicture(page);
  const graphics = await page.evaluateHandle(() =>
    document
      .querySelector<HTMLCanvasElement>('.board canvas')!
      .getContext('webgl2')!
      .getExtension('WEBGL_lose_context')!,
  );
  await graphics.evaluate((it) => it.loseContext());
  await expect(page.getByRole('alert')).toContainText('taken back its graphics');
  await page.keyboard.press('Home');
  await expect(app.phase).toHaveText('Deploy');
  await graphics.evaluate((it) => it.restoreContext());
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await boardPicture(page)).equals(before)).toBe(false);
  for (let turn = 0; turn < 3; turn++) await page.keyboard.press('PageDown');
  expect((await boardPicture(page)).equals(before)).toBe(true);
});

test('the table does not stick to a pointer whose press was broken off', async ({ app, page }) => {
  await watch(app, battleFile());
  await page.keyboard.press('PageDown');
  const drone = await app.spotAt('Drone 1');
  await page.mouse.move(drone.x, drone.y + 150);
  await page.mouse.down({ button: 'right' });
  await page.locator('.board canvas').dispatchEvent('contextmenu');
  await page.mouse.move(drone.x + 80, drone.y + 200, { steps: 3 });
  expect(await app.spotAt('Drone 1')).toEqual(drone);
});
