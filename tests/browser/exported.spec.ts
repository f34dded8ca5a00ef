import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Download } from '@playwright/test';
import { SKIRMISH, test, type App } from './app';
import { battleFile, controlsOf, watch } from './replay';

const NAME = '</script><img src=x onerror=alert(1)><!--';

async function downloaded(app: App, button: string): Promise<Download> {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()]);
  return download;
}

test('an exported page plays from disk with no request, and its names are only text', async ({
  app,
  page,
}, info) => {
  const { moment, now } = controlsOf(page);
  const scenario = info.outputPath('scenario.yaml');
  writeFileSync(
    scenario,
    readFileSync(SKIRMISH, 'utf8').replace(/Skirmish|Patrol|First Clutch/g, `'${NAME}'`),
  );
  await watch(app, battleFile(scenario));
  await page.keyboard.press('End');
  await expect(now.last()).toContainText(/wins|A draw/);
  const [ending, models, digest] = [
    await now.last().innerText(),
    await app.models.allTextContents(),
    await app.digest(),
  ];
  await page.getByRole('tab', { name: 'Notes & share' }).click();

  // The picture is the size of the board, and has the green of the baseplate in it.
  const png = readFileSync(await (await downloaded(app, 'Picture')).path()).toString('base64');
  const picture = await page.evaluate(async (data) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const dot = new OffscreenCanvas(1, 1).getContext('2d')!;
    dot.drawImage(image, -Math.round(image.width * 0.7), -Math.round(image.height * 0.2));
    const [red, green, blue] = dot.getImageData(0, 0, 1, 1).data;
    return { width: image.width, green: green! > red! && green! > blue! };
  }, png);
  expect(picture).toEqual({ width: (await page.locator('.board canvas').boundingBox())!.width, green: true });

  await page.getByRole('textbox', { name: 'Name' }).fill(`Mine ${NAME}`);
  await page.keyboard.press('Enter');
  const heading = page.getByRole('heading', { name: `Mine ${NAME}`, exact: true });
  await expect(heading).toBeVisible();
  await app.button('Note this moment').click();
  await page.getByLabel('Note on').fill(`Noted ${NAME}`);
  await app.button('Save note').click();

  const file = info.outputPath('replay.html');
  await (await downloaded(app, 'Web page')).saveAs(file);
  for (const notice of ['## pixi.js', '## preact', '## @fontsource/alegreya-sans', 'SIL OPEN FONT LICENSE'])
    expect(readFileSync(file, 'utf8').includes(notice), notice).toBe(true);
  await page.goto('about:blank');
  const asked: string[] = [];
  page.on('request', (request) => void (request.url().startsWith('data:') || asked.push(request.url())));
  page.on('worker', (worker) => asked.push(worker.url()));
  await page.goto(pathToFileURL(file).href);

  // It begins to play by itself.
  await expect(moment).not.toHaveValue('0');
  await page.keyboard.press('End');
  await expect(now.last()).toHaveText(ending);
  expect(await app.models.allTextContents()).toEqual(models);
  expect(await app.digest()).toBe(digest);
  await expect(heading).toBeVisible();
  await expect(page).toHaveTitle(`Mine ${NAME}: a Hivefront replay`);
  await page.keyboard.press('Home');
  await page.keyboard.press('u');
  await expect(app.log).toContainText(`${NAME} deploys.`);
  await page.keyboard.press('PageDown');
  await expect(app.card).toContainText('Pulse Gun');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText(`Noted ${NAME}`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect(asked).toEqual([pathToFileURL(file).href]);
});
