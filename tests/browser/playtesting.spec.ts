import { expect } from '@playwright/test';
import { App, hivefront, test } from './app';
import { enterArena } from './arena';

test.use({ viewport: { width: 1024, height: 768 } });

test('a pondering bot plays from its worker, says why, and gives a hint that can be undone', async ({
  app,
  page,
}) => {
  await app.startSkirmish(1, ['person', 'tactical-light']);
  await app.asked();
  const note = page.getByRole('note');
  const before = await app.log.innerText();
  await app.button('Hint').click();
  await expect(note).toContainText(/First Clutch: (take a place|deploy)/);
  await app.press('Do it');
  await expect(app.log).toContainText('First Clutch deploys');
  await page.keyboard.press('Control+z');
  await expect(app.log).toHaveText(before, { useInnerText: true });

  await app.press('Deploy the rest for me');
  const why = app.log.locator('p', { hasText: 'Rifles deploys' }).getByRole('button', { name: 'Why?' });
  await why.click();
  await expect(note).toContainText(/Rifles is .*The best alternative/);

  await page.goto(page.url().replace('/battle/', '/replay/'));
  await why.click();
  await expect(note).toContainText(/Rifles is .*The best alternative/);
});

test('a sandboxed battle ends, verifies, and is rewound from its log', async ({ app, page }, info) => {
  await enterArena(
    app,
    { squads: [{ unit: 'drone', gear: ['pulse-gun'], at: [8, 8] }] },
    { squads: [{ unit: 'trooper', at: [8, 16] }] },
  );
  await app.button('Sandbox').click();
  const [from, to] = [await app.spotAt('Trooper'), await app.spotAt([12, 14])];
  await app.carry(from, { x: to.x - from.x, y: to.y - from.y });
  await page.mouse.up();
  await expect(app.log).toContainText('Trooper is moved');
  await page.getByRole('spinbutton', { name: 'HP' }).fill('99');
  await app.button('Set').click();
  await expect(page.getByRole('alert')).toContainText('from 0 to 5 HP');
  await page.getByRole('spinbutton', { name: 'HP' }).fill('1');
  await app.button('Set').click();
  await app.button('Dice').click();
  await page.getByLabel('Next die').fill('10');
  await app.button('Force').click();
  await app.button('Players').click();
  await page.getByLabel('Who plays Brood').selectOption('quick');
  await app.press('Play on');
  await expect(app.result.getByRole('row', { name: /Drone/ })).toHaveText('Drone 1011/1');
  await expect(app.result).toContainText(/1 point destroyed, against \d+ expected/);

  const download = page.waitForEvent('download');
  await app.button('Download battle').click();
  await (await download).saveAs(info.outputPath('battle.json'));
  expect(() => hivefront('replay', info.outputPath('battle.json'), '--verify')).not.toThrow();

  await app.log.locator('p', { hasText: 'is set to 1' }).getByRole('button').click();
  await app.press('New dice');
  await page.reload();
  await expect(app.model('Trooper')).toContainText('5 of 5 HP');
  await expect(app.log).toContainText(/is moved.*rewound to here, with new dice\.$/);
});

test('an interrupt, a standing order, the speed and the mute outlast a reload', async ({ app, page }) => {
  await enterArena(
    app,
    { squads: [{ unit: 'elder', at: [10, 6], powers: ['black-flagg'] }] },
    { squads: [{ unit: 'psykik', at: [12, 16], powers: ['nullify'] }] },
  );
  await app.commitAt('Psykik', 'Takes 2');
  await page.reload();
  await app.press('Let the bot decide when to negate');
  await app.button('Mute').click();
  await page.getByLabel('Speed').selectOption('Fast');
  await page.reload();
  await expect(app.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('Speed')).toHaveValue('3');
  await app.button('Withdraw: Let the bot decide when to negate').click();
  await expect(page.getByRole('region', { name: 'Standing orders' })).toBeHidden();
});

test('a tab that another has overtaken says so, and can keep its battle as a copy', async ({
  app,
  page,
  context,
}) => {
  await app.startSkirmish(1);
  await app.asked();
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.asked();
  await app.press('Deploy here');
  await expect(page.getByRole('alert')).toContainText('opened in another tab');
  await other.page.reload();
  await other.asked();
  await expect(other.log).not.toContainText('First Clutch deploys');
  await app.button('Keep this one as a copy').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(app.log).toContainText('First Clutch deploys');
});
