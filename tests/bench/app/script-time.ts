// The time that a page spends in JavaScript, from Chromium's own trace.

import type { Page } from '@playwright/test';

const MARK = 'frame';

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

export interface Cost {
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

/** What is done in one frame is drawn in the next. */
const markWhenDrawn = (page: Page) =>
  page.evaluate(async (mark) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    console.timeStamp(mark);
  }, MARK);

/** The cost of each of so many acts, with the drawing that follows it. */
export async function costsOf(
  page: Page,
  acts: number,
  act: (index: number) => Promise<unknown>,
): Promise<Cost[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await markWhenDrawn(page);
  for (let index = 0; index < acts; index++) {
    await act(index);
    await markWhenDrawn(page);
  }
  return costsIn(
    (JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] }).traceEvents,
  );
}

export function spread(values: readonly number[]): string {
  const at = (share: number) =>
    values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!.toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`;
}
