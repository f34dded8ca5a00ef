// What a drag costs in JavaScript for each frame of `total-war`, with all its previews. It reports, and sets no limit.

import { cpus, loadavg } from 'node:os';
import { expect, type Page } from '@playwright/test';
import { test, type App } from '../../browser/app';
import { costsOf, spread, type Cost } from './script-time';

const FRAMES_A_UNIT = 30;
const UNITS_A_TURN = 3;
const LAST_TURN = 3;
const IDLE_MILLISECONDS = 2000;

/** Swings the selected unit round itself, through a walk and a run, and puts it back. */
async function dragSelected(app: App): Promise<Cost[]> {
  const { page } = app;
  const from = await app.spotOf(app.marked('selected'));
  await app.carry(from, { x: 0, y: 20 });
  const costs = await costsOf(page, FRAMES_A_UNIT, (frame) => {
    const [angle, reach] = [(4 * Math.PI * frame) / FRAMES_A_UNIT, 30 + (120 * frame) / FRAMES_A_UNIT];
    return page.mouse.move(from.x + reach * Math.sin(angle), from.y + reach * Math.cos(angle));
  });
  await expect(app.callout).toContainText(/this turn|As they stand|If they move/);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return costs;
}

async function toMovement(app: App, turn: number): Promise<void> {
  const track = app.page.getByText(/^(Turn \d+ of \d+|Setting up)$/);
  for (await app.asked(); ; await app.asked()) {
    const due = (await track.innerText()).startsWith(`Turn ${turn} `);
    if (due && (await app.button('Stand still').isVisible())) return;
    // An interrupt may come first, and handing over the phase then would give the movement away.
    await app.page.getByRole('button', { name: due ? /^This (unit|choice)$/ : /^Phase$/ }).click();
  }
}

/** Counts WebGL's draw calls and the frames asked for. */
const drawnWhileIdle = (page: Page) =>
  page.evaluate(async (milliseconds) => {
    let calls = 0;
    const count = (owner: object, name: string) => {
      const apply = (...call: Parameters<typeof Reflect.apply>): unknown => (calls++, Reflect.apply(...call));
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name) as () => void, { apply }));
    };
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    for (const name of ['drawElements', 'drawArrays', 'clear']) count(WebGL2RenderingContext.prototype, name);
    count(window, 'requestAnimationFrame');
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return calls;
  }, IDLE_MILLISECONDS);

test('a drag in Total War', async ({ app, page }) => {
  await app.button('Total War').click();
  await app.start('Total War', 1, ['person', 'quick']);
  const costs: Cost[] = [];
  for (let turn = 1; turn <= LAST_TURN; turn++) {
    await toMovement(app, turn);
    const units = page.getByRole('group', { name: 'Units that may act' }).getByRole('button');
    const sizes = (await units.allInnerTexts()).map((text) => Number(/×(\d+)/.exec(text)?.[1] ?? 1));
    const largest = [...sizes.keys()].sort((a, b) => sizes[b]! - sizes[a]!).slice(0, UNITS_A_TURN);
    for (const index of largest) {
      await units.nth(index).click();
      if (await app.button('Stand still').isVisible()) costs.push(...(await dragSelected(app)));
    }
  }
  const idle = await drawnWhileIdle(page);
  console.log(
    [
      `${costs.length} frames, dragging the ${UNITS_A_TURN} largest units in each of turns 1 to ${LAST_TURN}`,
      `JavaScript a frame, by the clock: ${spread(costs.map(({ clock }) => clock))}`,
      `JavaScript a frame, on the processor: ${spread(costs.map(({ processor }) => processor))}`,
      `Idle for ${IDLE_MILLISECONDS} ms: ${idle} draw calls or frames`,
      `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}`,
    ].join('\n'),
  );
  expect(idle).toBe(0);
});
