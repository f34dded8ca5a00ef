import { expect } from '@playwright/test';
import { test, type App, type Spot } from './app';

const away = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

async function deploy(app: App): Promise<void> {
  const ghost = app.marked('planned');
  const suggested = await app.spotOf(ghost);
  await app.carry(suggested, { x: 25, y: 0 });
  await app.page.mouse.up();
  await expect.poll(() => app.spotOf(ghost)).not.toEqual(suggested);
  await app.page.keyboard.press('Enter');
}

async function advance(app: App): Promise<void> {
  const from = await app.spotOf(app.marked('selected'));
  const enemies = await app.spotsOf(app.models.and(app.page.locator('[data-side="1"]')));
  const nearest = enemies.toSorted((a, b) => away(a, from) - away(b, from))[0]!;
  const share = Math.min(1, 80 / away(nearest, from));
  await app.carry(from, { x: (nearest.x - from.x) * share, y: (nearest.y - from.y) * share });
  await expect(app.callout).toContainText(/[\d.]+" of \d+"|Stays where it is/);
  await app.page.mouse.up();
  if (await app.callout.isVisible()) await app.button('Stand still').click();
}

async function attack(app: App): Promise<void> {
  const { x, y } = await app.spotOf(app.marked('target'));
  await app.page.mouse.move(x, y);
  await expect(app.callout).toContainText(/Kills [<>]?\d+%|its blast would catch/);
  await app.page.mouse.click(x, y);
  await app.page.mouse.move(0, 0);
}

test.use({ viewport: { width: 1024, height: 640 } });

test('a person fights a battle to its end with the mouse, then watches it again', async ({ app, page }) => {
  await app.startSkirmish(3);
  const done = new Set<string>();
  for (await app.asked(); !(await app.result.isVisible()); await app.asked()) {
    const phase = await app.phase.innerText();
    const ask = await app.orders.innerText();
    done.add(phase);
    if (ask.includes('Detonate now?'))
      await page
        .getByRole('button', { name: /^Detonate/ })
        .first()
        .click();
    else if (phase === 'Deploy') await deploy(app);
    else if (ask.includes('Stand still')) await advance(app);
    else await attack(app);
  }
  expect([...done]).toEqual(expect.arrayContaining(['Deploy', 'Movement', 'Fire']));
  await expect(app.result).toContainText(/wins|A draw/);
  await expect(app.log).toContainText(/Drone \d fires at/);
  const [story, digest] = [await app.log.innerText(), await app.digest()];

  await page.getByRole('link', { name: 'Watch it again' }).click();
  const moment = page.getByRole('slider', { name: 'Moment' });
  const now = app.log.locator('[aria-current]');
  const ending = story.trim().split('\n').at(-1)!;
  await app.button('Pause').waitFor();
  await page.keyboard.press('End');
  await expect(now.last()).toHaveText(ending);
  expect(await app.digest()).toBe(digest);

  await page.keyboard.press('Home');
  await expect(app.models).toHaveCount(0);
  await app.button('Step forward').click();
  await expect(now.first()).toContainText(/deploys\.|hides/);

  const last = Number(await moment.getAttribute('max'));
  await moment.fill(String(last - 3));
  await expect(app.phase).not.toHaveText('Battle over');
  await app.button('Play').click();
  await expect(moment).toHaveValue(String(last));
  await expect(now.last()).toHaveText(ending);
});
