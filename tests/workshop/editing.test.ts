import { describe, expect, test } from 'vitest';
import { startFrom } from '../../src/app/workshop/filing';
import { discard, invent } from '../../src/app/workshop/inventing';
import { unsaved } from '../../src/app/keeping/unsaved';
import { chooseObjective, copy, draw, plotAt, rename } from '../../src/app/workshop/plots';
import { sceneOf } from '../../src/app/workshop/scene';
import { drawn, mirrored, moved, resized } from '../../src/app/workshop/shapes';
import { withAdded } from '../../src/library/drafts/paths';
import { file } from '../library/samples';
import { full, storageOver } from '../keeping/storage';
import { benchOn, entryOf, faultsOf, sectionOf, shelvesIn, TRIAL } from './bench';

const rect = (x: number, y: number, width: number, depth: number) => ({ x, y, width, depth });

test('shapes snap to half an inch, keep a size, and stay on the table', () => {
  const [table, box] = [rect(0, 0, 2000, 1000), rect(200, 110, 300, 200)];
  expect(drawn({ x: 480, y: 310 }, { x: -90, y: 320 }, table)).toEqual(rect(0, 300, 500, 50));
  expect(drawn({ x: 2400, y: 0 }, { x: 2600, y: 100 }, table)).toEqual(rect(1950, 0, 50, 100));
  expect(moved(box, { x: 9000, y: 0 }, table)).toEqual(rect(1700, 110, 300, 200));
  expect(resized(box, { x: -1, y: 1 }, { x: 900, y: 9000 }, table)).toEqual(rect(450, 110, 50, 890));
  expect(mirrored(box, table)).toEqual(rect(1500, 690, 300, 200));
});

test('a mirrored base goes to the other side, and the objective keeps to its own', async () => {
  const bench = await benchOn('outpost-raid');
  copy(bench, plotAt(bench, ['terrain', 0])!, true);
  expect(bench.draft.terrain!.at(-1)).toMatchObject({ name: 'Outpost 2', owner: 0 });
  rename(bench, 0, 'Mast');
  expect(bench.draft.objective?.building).toBe('Mast');
  expect(faultsOf(bench)).toEqual([expect.stringMatching(/^sides.0.army: Only Humans own bases/)]);
});

test('every objective is playable as soon as it is chosen', async () => {
  const bench = await benchOn();
  draw(bench, 'building', rect(1000, 2000, 400, 400));
  draw(bench, 'building', rect(3000, 2000, 400, 400));
  for (const { id } of bench.kit.workshop.objectives) {
    chooseObjective(bench, id);
    expect(faultsOf(bench)).toEqual([]);
    expect(bench.review.scenario?.setup).toMatchObject({ objective: { kind: id } });
  }
});

test('the table shows placed models, and is still drawn with bad values', async () => {
  const bench = await benchOn(file(TRIAL));
  expect(sceneOf(bench).tokens).toMatchObject([{ x: 300, y: 2050 }]);
  bench.set(['table'], { width: 1e9, depth: 'deep' });
  expect(sceneOf(bench)).toMatchObject({ width: 24_000, depth: 4800, terrain: [{ name: '007' }] });
});

test('an invention can fight at once, and cannot be deleted while it does', async () => {
  const bench = await benchOn();
  const units = () => sectionOf(bench, 'units');
  expect(invent(bench, units(), 'warrior', 'Bio Giant')).toContain('too like BioGiant');
  expect(invent(bench, units(), 'warrior', '?!')).toContain('a letter or a digit');
  expect(invent(bench, units(), 'warrior', '2-Headed “Brute”')).toBeUndefined();
  const { id, cost } = bench.review.rulebook.units.at(-1)!;
  const before = bench.review.armies[0]!.points;
  const squad = bench.kit.workshop.squadOf({ unit: id, count: 3, gear: [] });
  bench.change(withAdded(bench.draft, ['sides', 0, 'army', 'squads'], squad));
  expect(bench.review.armies[0]!.points).toBe(before + 3 * cost);
  expect(discard(bench, entryOf(bench, 'units', id))).toContain('still in use');
  bench.step(-1);
  expect(discard(bench, entryOf(bench, 'units', id))).toBeUndefined();
  expect(bench.review.rules).toBeNull();
});

test('a run of typing is undone as one, and can be redone', async () => {
  const bench = await benchOn();
  for (const name of ['R', 'Ra', 'Raid']) bench.type(['name'], name);
  bench.step(-1);
  expect([bench.draft.name, bench.canStep(-1)]).toEqual([undefined, false]);
  bench.step(1);
  expect(bench.draft.name).toBe('Raid');
});

describe('the draft in storage', () => {
  test('comes back with its bad values, and a replacement can still be undone', async () => {
    const shelves = shelvesIn();
    const bench = await benchOn(undefined, shelves);
    bench.type(['turns'], 'many');
    await startFrom(bench, 'convoy');
    const next = await benchOn(undefined, shelves);
    expect(next.draft.name).toBe('Convoy');
    next.step(-1);
    expect(next.draft.turns).toBe('many');
    expect(shelves.scenario.all()).toEqual([]);
  });

  test('is set aside if it is from a newer version', async () => {
    const newer = '{"version":2}';
    const shelves = shelvesIn(storageOver(new Map([['hivefront-draft:present', newer]])));
    const bench = await benchOn(undefined, shelves);
    expect(bench.notice.value?.text).toContain('set aside');
    bench.set(['turns'], 3);
    expect(shelves.scenario.all()).toMatchObject([{ record: newer }]);
  });

  test('is not lost when another tab works on its own', async () => {
    const storage = storageOver(new Map());
    const [first, second] = [
      await benchOn(undefined, shelvesIn(storage)),
      await benchOn(undefined, shelvesIn(storage)),
    ];
    first.set(['name'], 'First');
    second.set(['name'], 'Second');
    expect(second.notice.value?.text).toContain('Another tab');
    second.set(['turns'], 3);
    const { draft, scenario } = shelvesIn(storage);
    expect(draft.all()).toMatchObject([{ kept: { name: 'Second' } }]);
    expect(scenario.all()).toMatchObject([{ kept: { name: 'First', draft: true } }]);
  });

  test('is the player’s own only once it has been changed', async () => {
    const shelves = shelvesIn();
    const stored = () =>
      shelves.draft
        .all()
        .map(({ id, kept }) => [id, kept?.name, kept?.untouched])
        .sort();
    const [bench, other] = [await benchOn(undefined, shelves), await benchOn(undefined, shelves)];
    await startFrom(bench, 'convoy');
    expect(stored()).toEqual([['present', 'Convoy', true]]);
    other.set(['name'], 'Mine');
    expect([other.notice.value, shelves.scenario.all()]).toEqual([null, []]);
    await startFrom(other, 'convoy');
    await startFrom(await benchOn(undefined, shelves));
    expect(stored()).toEqual([
      ['present', 'A draft', true],
      ['replaced', 'Mine', false],
    ]);
  });

  test('can be done without, with a warning', async () => {
    const bench = await benchOn(undefined, shelvesIn(full(storageOver(new Map()))));
    bench.set(['name'], 'Unkept');
    expect(bench.draft.name).toBe('Unkept');
    expect([...unsaved.value.values()]).toMatchObject([
      { title: 'Unkept', why: expect.stringContaining('full') },
    ]);
  });
});
