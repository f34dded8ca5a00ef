// The app as a player meets it: by what is written on the screen and by where things are drawn.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A model by its name, or a point in inches. */
type Where = string | readonly [across: number, down: number];

export const SKIRMISH = 'tests/browser/skirmish.yaml';

export const hivefront = (...words: string[]): string =>
  execFileSync(process.execPath, ['dist/cli/hivefront.js', ...words], { encoding: 'utf8' });

export class App {
  readonly orders: Locator;
  readonly result: Locator;
  readonly callout: Locator;
  readonly card: Locator;
  readonly log: Locator;
  readonly models: Locator;
  readonly phase: Locator;

  constructor(readonly page: Page) {
    this.orders = page.getByRole('region', { name: 'Orders' });
    this.result = page.getByRole('region', { name: 'Result' });
    this.callout = page.getByRole('status');
    this.card = page.getByRole('region', { name: 'Card' });
    this.log = page.getByRole('log');
    this.models = page.getByRole('list', { name: 'Models on the table' }).getByRole('listitem');
    this.phase = page.locator('[aria-current=step]');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  model(name: string): Locator {
    return this.models.filter({ hasText: new RegExp(`^${name},`) });
  }

  marked(standing: 'planned' | 'selected' | 'target'): Locator {
    return this.models.and(this.page.locator(`[data-standing=${standing}]`));
  }

  async open(name: string, text: string): Promise<void> {
    await this.page
      .getByLabel('Open a file')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  }

  async start(title: string, seed: number, players: readonly string[] = ['person', 'quick']): Promise<void> {
    const card = this.page.getByRole('form', { name: title });
    for (const [side, player] of players.entries())
      await card.getByRole('combobox').nth(side).selectOption(player);
    await card.getByLabel('Seed').fill(String(seed));
    await card.getByRole('button', { name: 'Start battle' }).click();
    await this.page.locator('canvas').waitFor();
  }

  async startSkirmish(seed: number, players?: readonly string[]): Promise<void> {
    await this.open('skirmish.yaml', readFileSync(SKIRMISH, 'utf8'));
    await this.start('Skirmish', seed, players);
  }

  /** Waits until a person is asked something, or the battle is over. */
  async asked(): Promise<void> {
    await this.orders.and(this.page.locator('[aria-busy=false]')).or(this.result).waitFor();
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
    await this.asked();
  }

  async choose(option: string): Promise<void> {
    await this.page.getByRole('radio', { name: new RegExp(`^${option}`) }).check();
  }

  spotsOf(models: Locator): Promise<Spot[]> {
    return models.evaluateAll((items) => {
      const { x, y } = document.querySelector('canvas')!.getBoundingClientRect();
      return items.map(({ dataset }) => ({ x: x + Number(dataset.x), y: y + Number(dataset.y) }));
    });
  }

  async spotOf(model: Locator): Promise<Spot> {
    await model.first().waitFor({ state: 'attached' });
    return (await this.spotsOf(model))[0]!;
  }

  async placeOf(model: string | Locator): Promise<[number, number]> {
    const facts = await (typeof model === 'string' ? this.model(model) : model).textContent();
    const [, across, down] = /([\d.]+)" across, ([\d.]+)" down/.exec(facts!)!;
    return [Number(across), Number(down)];
  }

  /** A point is found from where the first and last models are drawn. */
  async spotAt(where: Where): Promise<Spot> {
    if (typeof where === 'string') return this.spotOf(this.model(where));
    const spots = await this.spotsOf(this.models);
    const [[x, y], [, lastY]] = [
      await this.placeOf(this.models.first()),
      await this.placeOf(this.models.last()),
    ];
    const inch = (spots.at(-1)!.y - spots[0]!.y) / (lastY - y);
    return { x: spots[0]!.x + (where[0] - x) * inch, y: spots[0]!.y + (where[1] - y) * inch };
  }

  /** Points, reads what is foretold, and clicks. */
  async commitAt(where: Where, forecast: string): Promise<void> {
    const { x, y } = await this.spotAt(where);
    await this.page.mouse.move(x, y);
    if (forecast) await expect(this.callout).toContainText(forecast);
    await this.page.mouse.click(x, y);
    await this.asked();
  }

  /** Leaves the mouse button down. */
  async carry(from: Spot, by: Spot): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(from.x + by.x, from.y + by.y);
  }

  async digest(): Promise<string | undefined> {
    return /digest (\w+)/.exec(await this.page.getByText(/^Seed .* digest/).innerText())?.[1];
  }
}

/** Opens Home, and fails on any error in the page. */
export const test = base.extend<{ app: App }>({
  // The app then begins at instant speed.
  contextOptions: { reducedMotion: 'reduce' },
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    page.on('console', (message) => void (message.type() === 'error' && errors.push(message.text())));
    await page.goto('./');
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
