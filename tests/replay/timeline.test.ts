import { expect, test } from 'vitest';
import { eventsOf } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import { logOf } from '../../src/replay/log';
import { Timeline } from '../../src/replay/timeline';
import { fold } from '../../src/table/fold';
import { file, MELEE } from '../library/samples';
import { playedOut } from './played';

const { record } = playedOut(await loadScenario(file(MELEE)), 2);

test.each([0, 1, 'public', 'all'] as const)(
  'seeking back gives what playing forward gave, for %s',
  (viewer) => {
    const timeline = new Timeline(record, viewer);
    const scenes = [record.scene];
    for (const event of timeline.events) scenes.push(fold(scenes.at(-1)!, event));
    for (let count = timeline.events.length; count >= 0; count--) {
      expect(timeline.sceneAfter(count)).toEqual(scenes[count]);
    }
    expect(timeline.sceneAfter(-1)).toEqual(record.scene);
    expect(timeline.sceneAfter(Infinity).outcome).not.toBeNull();
  },
);

test("a side's secret is in its own timeline and not in the other's", () => {
  const secret = eventsOf(record).find((event) => event.secret === 0)!;
  const viewers = [0, 1, 'public', 'all'] as const;
  expect(viewers.map((viewer) => new Timeline(record, viewer).events.includes(secret))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('the log tells each event with the scene before it, and points into the timeline', () => {
  const timeline = new Timeline(record, 1);
  const log = logOf(
    record,
    (event, scene) => (event.type === 'phase' ? `${scene.turn} ${scene.phase}` : null),
    1,
  );
  expect(log).toHaveLength(timeline.events.filter(({ type }) => type === 'phase').length);
  for (const { index, event, text } of log) {
    const { turn, phase } = timeline.sceneAfter(index);
    expect(event).toBe(timeline.events[index]);
    expect(text).toBe(`${turn} ${phase}`);
  }
});
