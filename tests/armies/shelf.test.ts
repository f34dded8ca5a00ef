import { beforeEach, expect, test, vi } from 'vitest';
import { Arsenal, importArmy } from '../../src/app/armies/armoury';
import { Desk } from '../../src/app/armies/desk';
import { SHELVES } from '../../src/app/keeping/shelf';
import { unsaved } from '../../src/app/keeping/unsaved';
import { notice } from '../../src/app/lists/notice';
import { copyName, fieldable } from '../../src/app/lists/saved';
import { full, storageOver } from '../keeping/storage';
import { armyOf } from '../library/samples';

/** As the first release stored it. Never change this: players' browsers hold the same. */
const VERSION_1 = String.raw`{"version":1,"name":"Old Guard","text":"name: Old Guard\nfaction: human\npoints: 60\nsquads:\n  - models:\n      - { unit: trooper, count: 3, gear: [ blaster ] }\n","empty":false,"savedAt":1798884000000}`;

const arsenal = await Arsenal.load();
const stored = new Map<string, string>();
const storage = storageOver(stored);
const find = (id: string) => SHELVES.army.find(id);

beforeEach(() => {
  vi.stubGlobal('localStorage', storage);
  for (const { id } of SHELVES.army.all()) SHELVES.army.discard(id);
  stored.set('hivefront-army:old', VERSION_1);
});

const openOld = () => new Desk(arsenal, arsenal.read(find('old')!.kept!), find('old')!);

const names = () =>
  fieldable('insectoid')
    .map(({ name }) => name)
    .sort();

test('the first format is read, whatever damaged records lie beside it', () => {
  stored.set('hivefront-army:cut', VERSION_1.slice(0, 40)).set('hivefront-army:null', 'null');
  stored.set('hivefront-army:later', VERSION_1.replace('"version":1', '"version":2'));
  expect(names()).toEqual(['Old Guard']);
  expect(SHELVES.army.all()).toHaveLength(4);
  expect(openOld().list.sheet).toMatchObject({ faction: 'human', budget: 60, models: 3 });
});

test('two tabs that change one army keep both versions, and the later is told', () => {
  const [first, second] = [openOld(), openOld()];
  first.head({ name: 'First' });
  second.head({ name: 'Second' });
  expect(names()).toEqual(['First', 'Second']);
  expect(notice.value?.text).toContain('Another tab');
});

test('storage that fails is reported, and the army is held meanwhile', () => {
  const desk = openOld();
  vi.stubGlobal('localStorage', full(storage));
  desk.head({ name: 'Unkept' });
  expect(desk.saving).toBe('failed');
  importArmy(arsenal, {
    name: 'best.yaml',
    text: 'name: Best\nfaction: human\nsquads: [{ models: [{ unit: trooper }] }]',
  });
  const reported = () => [...unsaved.value.values()].map(({ title }) => title);
  expect(reported()).toEqual(['Unkept', 'Best']);
  expect(names()).toEqual(['Best', 'Unkept']);
  vi.stubGlobal('localStorage', storage);
  desk.head({ name: 'Kept' });
  expect(desk.saving).toBe('saved');
  expect(reported()).toEqual(['Best']);
  expect(names()).toEqual(['Best', 'Kept']);
});

test('a tab whose storage was full does not then overwrite what another saved meanwhile', () => {
  const desk = openOld();
  vi.stubGlobal('localStorage', full(storage));
  desk.head({ name: 'Held' });
  vi.stubGlobal('localStorage', storage);
  stored.set('hivefront-army:old', VERSION_1.replaceAll('Old Guard', 'Other'));
  desk.head({ name: 'Mine' });
  expect(names()).toEqual(['Mine', 'Other']);
});

test('filling, undoing and redoing are each saved, and a run of typing is one step', () => {
  const desk = openOld();
  const savedSheet = () => arsenal.read(find('old')!.kept!).sheet;
  for (const name of ['N', 'Ne', 'New']) desk.head({ name }, 'name');
  desk.fill(1);
  const { cost } = savedSheet();
  expect(cost).toBeGreaterThan(55);
  desk.step(-1);
  desk.step(-1);
  expect(savedSheet()).toMatchObject({ name: 'Old Guard', models: 3 });
  desk.step(1);
  desk.step(1);
  expect(savedSheet()).toMatchObject({ name: 'New', cost });
});

test('a change that could not be read back is refused', () => {
  const desk = openOld();
  desk.head({ name: 'x'.repeat(101) });
  expect(notice.value?.bad).toBe(true);
  expect(find('old')!.record).toBe(VERSION_1);
});

test('an emptied army can be opened again, but is not offered for battle', () => {
  const desk = openOld();
  desk.take(desk.list.sheet.parts[0]!.removed());
  expect(openOld().list.sheet).toMatchObject({ name: 'Old Guard', models: 0 });
  expect(names()).toEqual([]);
});

test('trying again keeps an army beside what another tab saved while storage was full', () => {
  const desk = openOld();
  vi.stubGlobal('localStorage', full(storage));
  desk.head({ name: 'Held' });
  vi.stubGlobal('localStorage', storage);
  stored.set('hivefront-army:old', VERSION_1.replaceAll('Old Guard', 'Other'));
  for (const { retry } of unsaved.value.values()) retry();
  expect(unsaved.value.size).toBe(0);
  expect(names()).toEqual(['Held', 'Other']);
});

test.each(['# Beats the brood\n', 'points: 60 # for now\r\n'])(
  'a file with the comment %j is never written over',
  (line) => {
    const text = `${line}name: Noted\n${armyOf('human', 'unit: trooper')}`;
    const saved = find(importArmy(arsenal, { name: 'noted.yaml', text }))!;
    const desk = new Desk(arsenal, arsenal.read(saved.kept!), saved);
    const download = vi.spyOn(SHELVES.army, 'download').mockImplementation(() => {});
    desk.download();
    expect(download).toHaveBeenLastCalledWith(saved.record);
    desk.head({ name: 'Plan #1' });
    expect(notice.value?.text).toContain('comments');
    // A # in a name is no comment, so there is only the one copy.
    desk.head({ name: '#2' });
    expect(find(saved.id)!.kept!.text).toBe(text);
    expect(names()).toEqual(['#2', 'Noted', 'Old Guard']);
  },
);

test('a copy’s name is not cut in the middle of an emoji', () => {
  expect(copyName(`${'x'.repeat(89)}🐜`)).toBe(`${'x'.repeat(89)} (copy)`);
});
