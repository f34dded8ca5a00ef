import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { hivefront, SKIRMISH, test } from './app';

test('a battle saved under other rules goes on from its turn’s stored position, and survives a reload', async ({
  app,
  page,
}, info) => {
  const path = info.outputPath('older.json');
  hivefront('battle', SKIRMISH, '--seed', '1', '--out', path);
  const file = JSON.parse(readFileSync(path, 'utf8'));
  const positions = file.positions.slice(0, 2);
  const steps = file.steps.slice(0, positions[1].steps + 1);
  // On another seed the same commands play differently, as they would under other rules.
  const older = { ...file, revision: 0, seed: 2, players: ['person', 'quick'], steps, positions };
  await app.open('older.json', JSON.stringify(older));
  await app.asked();
  const notice =
    'The rules have been revised since this battle was saved, so it goes on from the start of turn 2';
  await expect(app.log).toContainText(notice);
  await page.getByTitle('The bot plays the rest of this phase').click();
  await expect(app.phase).not.toHaveText('Movement');
  await app.asked();
  const models = await app.models.allTextContents();
  await page.reload();
  await app.asked();
  await expect(app.models).toHaveText(models);
  await expect(app.log.getByText(notice)).toHaveCount(1);
});
