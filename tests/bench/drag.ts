// What a drag costs in JavaScript for each frame of `total-war`, with all its previews. It reports, and sets no limit.

import { cpus, loadavg } from 'node:os';
import { expect, type Page } from '@playwright/test';
import { test, type App } from '../browser/app';

const FRAMES_A_UNIT = 30;
const UNITS_A_TURN = 3;
const LAST_TURN = 3;
const MARK = 'frame';
const IDLE_MILLISECONDS = 2000;

/** The ways into JavaScript. Any layout or garbage collection that it forces lies within them. */
const SCRIPT = ['FunctionCall', 'RunMicrotasks', 'FireAnimationFrame', 'EventDispatch', 'TimerFire'];

/** Times are in microseconds: `dur` by the clock, and `tdur` while the thread had a core. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

interface Cost {
  clock: number;
  processor: number;
}

/** The milliseconds of script after each mark. */
function costsIn(events: readonly TraceEvent[]): Cost[] {
  const isMark = ({ name, args }: TraceEvent) => name === 'TimeStamp' && args?.data?.message === MARK;
  const thread = events.find(isMark)!.tid;
  const costs: Cost[] = [];
  let counted = 0;
  const inOrder = events
    .filter(({ tid }) => tid === thread)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  for (const event of inOrder) {
    const { name, ts, dur = 0, tdur = dur } = event;
    if (isMark(event)) costs.push({ clock: 0, processor: 0 });
    const cost = costs.at(-1);
    if (!cost || !SCRIPT.includes(name) || ts < counted) continue;
    counted = ts + dur;
    cost.clock += dur / 1000;
    cost.processor += tdur / 1000;
  }
  return costs.slice(0, -1);
}

/** A move is drafted in one frame and drawn in the next. In a steady drag each frame does one of each. */
const markWhenDrawn = (page: Page) =>
  page.evaluate(async (mark) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    console.timeStamp(mark);
  }, MARK);

/** Swings the selected unit round itself, through a walk and a run, and puts it back. */
async function dragSelected(app: App): Promise<Cost[]> {
  const { page } = app;
  const browser = page.context().browser()!;
  const from = await app.spotOf(app.marked('selected'));
  await app.carry(from, { x: 0, y: 20 });
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await markWhenDrawn(page);
  for (let frame = 0; frame < FRAMES_A_UNIT; frame++) {
    const [angle, reach] = [(4 * Math.PI * frame) / FRAMES_A_UNIT, 30 + (120 * frame) / FRAMES_A_UNIT];
    await page.mouse.move(from.x + reach * Math.sin(angle), from.y + reach * Math.cos(angle));
    await markWhenDrawn(page);
  }
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await expect(app.callout).toContainText(/this turn|As they stand|If they move/);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return costsIn(trace.traceEvents);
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

function spread(values: readonly number[]): string {
  const at = (share: number) =>
    values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!.toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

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
