// Opening a battle to watch, and the viewer's own controls.

import { readFileSync } from 'node:fs';
import { test, type Page } from '@playwright/test';
import { hivefront, SKIRMISH, type App } from './app';

export const controlsOf = (page: Page) => ({
  moment: page.getByRole('slider', { name: 'Moment' }),
  /** The log's lines for the action on show. */
  now: page.getByRole('log').locator('[aria-current]'),
  eyes: page.getByRole('combobox', { name: 'Watch' }),
  unit: page.getByRole('combobox', { name: 'Unit' }),
});

/** A battle between bots, as its file. */
export function battleFile(scenario = SKIRMISH, seed = 8): string {
  const file = test.info().outputPath('battle.json');
  hivefront('battle', scenario, '--seed', String(seed), '--out', file);
  return readFileSync(file, 'utf8');
}

/** Leaves it paused at its beginning. */
export async function watch(app: App, file: string): Promise<void> {
  await app.open('battle.json', file);
  await app.page.locator('.board canvas').waitFor();
  await app.page.keyboard.press('Home');
}

/** The board as it is drawn, with nothing that lies over it. */
export const boardPicture = (page: Page): Promise<Buffer> =>
  page.locator('.board canvas').screenshot({ style: '.board > :not(.board-host) { visibility: hidden }' });
