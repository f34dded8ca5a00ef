import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { hivefront, test } from './app';
import { expectAccessible } from './axe';

test('a replay is analysed as on the command line, outlives a crash, and is played on from a moment', async ({
  app,
  page,
}, info) => {
  const file = info.outputPath('duel.json');
  hivefront('battle', 'tests/analysis/duel.yaml', '--seed', '2', '--bots', 'random,quick', '--out', file);
  const { analysis, digest } = JSON.parse(hivefront('replay', file, '--analyze', '--json'));

  await page.evaluate(() => {
    const { Worker: Sound } = window;
    window.Worker = class extends Sound {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        if (!document.body.dataset.mended)
          setTimeout(() => this.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory' })));
      }
    };
  });
  await app.open('duel.json', readFileSync(file, 'utf8'));
  await page.getByRole('tab', { name: 'Analysis' }).click();
  const address = page.url();
  await expect(page.getByRole('alert')).toContainText('Out of memory');
  await page.evaluate(() => (document.body.dataset.mended = 'yes'));
  await app.button('Ask again').click();

  const points = page.getByRole('region', { name: 'Turning points' }).getByRole('listitem');
  await expect(points).toContainText(
    analysis.turningPoints.map(({ text }: { text: string }) => text),
    { useInnerText: true },
  );
  for (const { text } of analysis.luck)
    await expect(page.getByRole('region', { name: 'Luck' })).toContainText(text);

  const graph = page.getByRole('slider', { name: 'Chance to win' });
  const timeline = page.getByRole('slider', { name: 'Moment' });
  await graph.click({ position: { x: 1, y: 40 } });
  await expect(timeline).toHaveValue('0');
  await graph.press('ArrowRight');
  await expect(timeline).toHaveValue(String(analysis.chances[1].moment));

  const { better } = analysis.turningPoints.find((point: { better: unknown }) => point.better);
  await app.button('Show it on the board').click();
  await expect(timeline).toHaveValue(String(better.moment));
  await expect(app.marked('selected')).toContainText(['Trooper 1']);
  await page.getByText('Play or simulate from here').click();
  await app.button('Simulate from here').click();
  await expect(page.getByRole('region', { name: 'From here' })).toContainText(
    /2,000 battles from Turn 1, Fire/,
  );
  await expectAccessible(page, 'The analysis');

  await app.button('Play as Reds').click();
  await app.asked();
  await expect(app.log).toContainText('Reds is now played by a person');
  await expect(app.phase).toHaveText('Fire');
  await page.getByTitle('The bot plays on until you take over again').click();
  // Reds now takes the shot that it held, which hits half the time and kills 8 points.
  await expect(app.result).toContainText(/Luck\. [08] points destroyed, against 4 expected/);
  await page.goto(address);
  await expect(page.getByText(digest)).toBeVisible();
});
