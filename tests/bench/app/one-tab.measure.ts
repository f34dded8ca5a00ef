// What twenty battles and their replays leave behind in one tab.

import { readFileSync } from 'node:fs';
import { expect, type CDPSession } from '@playwright/test';
import { SKIRMISH, test } from '../../browser/app';

const BATTLES = 20;

/** By then every screen has been loaded and its code warmed. */
const SETTLED = 5;

/** Runs in the page: handles held by a test would keep old screens alive. It gives the textures of the replay. */
function equip(): void {
  const textures = new Map<WebGL2RenderingContext, number>();
  for (const [name, change] of [
    ['createTexture', 1],
    ['deleteTexture', -1],
  ] as const) {
    const apply = (target: () => unknown, gl: WebGL2RenderingContext, args: unknown[]): unknown => {
      textures.set(gl, (textures.get(gl) ?? 0) + change);
      return Reflect.apply(target, gl, args);
    };
    Reflect.set(
      WebGL2RenderingContext.prototype,
      name,
      new Proxy(Reflect.get(WebGL2RenderingContext.prototype, name) as () => unknown, { apply }),
    );
  }
  const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  async function find<T extends HTMLElement>(selector: string, text = ''): Promise<T> {
    for (; ; await sleep(40)) {
      const found = [...document.querySelectorAll<T>(selector)].find(({ textContent }) =>
        textContent.includes(text),
      );
      if (found) return found;
    }
  }
  async function enter(field: HTMLInputElement | HTMLSelectElement, value: string): Promise<void> {
    field.value = value;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    await sleep(10);
  }
  Reflect.set(window, 'fight', async (scenario: string, seed: number) => {
    const [chooser, files] = [await find<HTMLInputElement>('input[type=file]'), new DataTransfer()];
    files.items.add(new File([scenario], 'skirmish.yaml'));
    chooser.files = files.files;
    chooser.dispatchEvent(new Event('change', { bubbles: true }));
    const form = await find('form[aria-label=Skirmish]');
    for (const side of [0, 1]) await enter(form.querySelectorAll('select')[side]!, 'quick');
    await enter((await find('label', 'Seed')).querySelector('input')!, String(seed));
    (await find('button', 'Start battle')).click();
    (await find('a', 'Watch it again')).click();
    await find('[aria-label=Pause]');
    await sleep(200);
    dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
    await sleep(900);
    const held = [...textures].reduce((sum, [gl, count]) => sum + (gl.isContextLost() ? 0 : count), 0);
    location.hash = '#/';
    await find('.gallery');
    await sleep(300);
    for (const gl of textures.keys()) if (gl.isContextLost()) textures.delete(gl);
    return held;
  });
}

/** The JavaScript data that is still reachable, without compiled code. */
async function megabytes(session: CDPSession): Promise<number> {
  let text = '';
  const take = ({ chunk }: { chunk: string }) => (text += chunk);
  await session.send('HeapProfiler.collectGarbage');
  session.on('HeapProfiler.addHeapSnapshotChunk', take);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', take);
  const { snapshot, nodes } = JSON.parse(text) as {
    snapshot: { meta: { node_fields: string[]; node_types: string[][] } };
    nodes: number[];
  };
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!['code', 'native'].includes(types[0]![nodes[at]!]!))
      bytes += nodes[at + fields.indexOf('self_size')]!;
  }
  return bytes / 1e6;
}

test('twenty battles in one tab', async ({ app: { page } }) => {
  await page.setViewportSize({ width: 901, height: 500 });
  await page.evaluate(equip);
  const session = await page.context().newCDPSession(page);
  const held: { textures: number; heap: number }[] = [];
  for (let battle = 1; battle <= BATTLES; battle++) {
    const measured = battle === SETTLED || battle === BATTLES;
    const fight = `fight(${JSON.stringify(readFileSync(SKIRMISH, 'utf8'))}, ${measured ? 0 : battle})`;
    const textures = await page.evaluate<number>(fight);
    if (!measured) continue;
    held.push({ textures, heap: await megabytes(session) });
    console.log(`After ${battle} battles: ${held.at(-1)!.heap.toFixed(2)} MB of data, ${textures} textures`);
  }
  expect(held[1]!.textures).toBe(held[0]!.textures);
  expect(held[1]!.heap).toBeLessThan(1.02 * held[0]!.heap);
});
