// What a game says of its events, and of the figures behind an answer.

import { expect, test } from 'vitest';
import { loadScenario } from '../../src/library/load';
import { openWorkbench } from '../../src/library/workbench';
import type { TableEvent } from '../../src/table/events';
import { file } from '../library/samples';

test.each(['garden-path', 'pond-edge', 'owsla-trial'])(
  'the log of %s takes any word that a battle file holds',
  async (name) => {
    const { game, setup } = await loadScenario(name);
    const scene = game.rules.emptyScene(setup);
    const roll = { sides: 20, face: 3, need: 10, modifiers: [] };
    const linesFor = (what: string) => {
      const events: TableEvent[] = [
        { type: 'note', what, who: 'Ann', side: 0, detail: '' },
        { type: 'test', what, token: 0, roll, passed: true, verdict: '' },
      ];
      return events.map((event) => game.narrate(event, scene)?.replace(what, 'it'));
    };
    for (const what of ['constructor', '__proto__']) expect(linesFor(what)).toEqual(linesFor('unheard-of'));
  },
);

test('an answer about a ready-made bug rests on its figures and its powers’, however it is named', async () => {
  const { kit, tables, army } = await openWorkbench('pond-edge');
  const party = army(file('{ ruleset: hibrid, members: [{ species: Paper Wasp }] }'));
  const entries = kit.figuresOf(tables[0], [party]).map(({ key }) => key.replace(/\.[^.]+$/, ''));
  expect(new Set(entries)).toEqual(
    new Set(['bugs.wasp', 'powers.fly', 'powers.sting', 'powers.anaphylaxis', 'general']),
  );
});
