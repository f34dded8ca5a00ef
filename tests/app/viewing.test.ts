import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { firstViewer } from '../../src/app/replay/first-viewer';
import { Viewing } from '../../src/app/replay/viewing';
import { workingOf } from '../../src/app/stage/roll';
import { Stage } from '../../src/app/stage/stage';
import type { Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { Game } from '../../src/engine/game';
import { PERSON, type BattleRecord } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import { writeBattle } from '../../src/replay/battle-file';
import type { Roll, TableEvent, Viewer } from '../../src/table/events';
import type { Board } from '../../src/tabletop/board';
import { Playback } from '../../src/tabletop/playback';
import { playedOut } from '../replay/played';
import { expectSame } from '../support/matches';
import { between, forAllAsync } from '../support/property';
import { randomSetups } from '../support/random-setups';

const VIEWERS: readonly Viewer[] = [0, 1, 'public', 'all'];

const skirmish = await loadScenario({
  name: 'skirmish.yaml',
  text: readFileSync('tests/browser/skirmish.yaml', 'utf8'),
});
const { game } = skirmish;

/** A viewing on the real board's queue of events, which plays them only when `finish` is called. */
function watching(record: BattleRecord, viewer: Viewer) {
  const playback = new Playback(() => 1);
  const stage = new Stage(game, record);
  const board: Pick<Board, 'show' | 'play'> = {
    show: (scene) => playback.jump(scene),
    play: (...reel) => playback.queue(...reel),
  };
  stage.board.value = board as Board;
  const viewing = new Viewing(stage, viewer);
  const shown = () => ({
    board: playback.scene,
    panels: stage.scene.value,
    log: stage.log.value.map(({ index, text, side }) => [index, text, side]),
  });
  const stepOn = async (elapsed = Infinity) => {
    const stepping = viewing.stepOn('action');
    playback.advance(elapsed);
    if (elapsed === Infinity) await stepping;
  };
  return { viewing, shown, stepOn };
}

/** What is shown at each moment, by playing forward and never seeking. */
async function playedForward(record: BattleRecord, viewer: Viewer) {
  const { viewing, shown, stepOn } = watching(record, viewer);
  const moments = [shown()];
  while (viewing.moment.value < viewing.last) {
    await stepOn();
    while (moments.length < viewing.moment.value) moments.push(moments.at(-1)!);
    moments.push(shown());
  }
  return moments;
}

test('seeking to any moment, from either side and as any viewer, shows what playing forward shows', async () => {
  const seeks = fc.array(fc.record({ to: between(0, 1000), viewer: between(0, 3), cutShort: fc.boolean() }), {
    minLength: 20,
    maxLength: 20,
  });
  await forAllAsync(fc.tuple(randomSetups, between(0, 1e6), seeks), 8, async ([setup, seed, wanted]) => {
    const { record } = playedOut({ ...skirmish, setup }, seed);
    const forward = await Promise.all(VIEWERS.map((viewer) => playedForward(record, viewer)));
    const { viewing, shown, stepOn } = watching(record, 'all');
    for (const { to, viewer, cutShort } of wanted) {
      const moment = to % (viewing.last + 1);
      viewing.seeAs(VIEWERS[viewer]!);
      if (cutShort) await stepOn(0);
      viewing.goTo(moment);
      // Lets the action that was cut short say its last.
      await new Promise(setImmediate);
      expect(viewing.moment.value).toBe(moment);
      expectSame(shown(), forward[viewer]![moment]);
    }
  });
});

test.each([
  [-5, 0],
  [2.7, 2],
  [NaN, 0],
  [Infinity, 'last'],
])('a link to moment %s opens at %s', (asked, reached) => {
  const { record } = playedOut(skirmish, 3);
  const { moment } = new Viewing(new Stage(game, record), 'all', asked);
  expect(moment.value).toBe(reached === 'last' ? record.steps.length : reached);
});

test('with no board, stepping still tells the battle', async () => {
  const viewing = new Viewing(new Stage(game, playedOut(skirmish, 3).record), 'all');
  while (viewing.moment.value < viewing.last) await viewing.stepOn('action');
  expect(viewing.stage.scene.value.outcome).not.toBeNull();
  expect(viewing.stage.log.value).toEqual(viewing.reel.value.log);
});

test('a battle that can go on opens with no secret that its player may not know', () => {
  const begun = (...players: Pair<string>) => new Battle(game.rules, skirmish.setup, 3, players);
  expect(firstViewer(begun(PERSON, 'quick').record)).toBe(0);
  expect(firstViewer(begun('quick', PERSON).record)).toBe(1);
  expect(firstViewer(begun(PERSON, PERSON).record)).toBe('public');
  expect(firstViewer(begun('quick', 'quick').record)).toBe('all');
  const takenOver = begun('quick', 'quick');
  takenOver.send({ intervene: 'hand-over', side: 1, player: PERSON });
  expect(firstViewer(takenOver.record)).toBe(1);
  expect(firstViewer({ ...playedOut(skirmish, 3).record, players: [PERSON, 'quick'] })).toBe('all');
});

test('a replay is unchanged after every name and figure in the catalogue changes', async () => {
  /** Every line and every card of it. */
  function told({ game, record }: { game: Game; record: BattleRecord }) {
    const reel = new Viewing(new Stage(game, record), 'all').reel.value;
    const end = reel.sceneAfter(Infinity);
    return {
      end,
      log: reel.log.map(({ text }) => text),
      cards: end.tokens.map((token) => game.card(record.setup, token)),
    };
  }
  function revise(entry: Record<string, unknown>, seen = new Set<unknown>()): void {
    if (seen.has(entry)) return;
    seen.add(entry);
    if (typeof entry.value === 'number') entry.value += 1;
    if (typeof entry.name === 'string') entry.name += ' Mk II';
    for (const part of Object.values(entry)) if (part instanceof Object) revise(part as typeof entry, seen);
  }
  const { record } = playedOut(await loadScenario('total-war'), 7);
  const [file, before] = [writeBattle(record), told({ game, record })];

  vi.resetModules();
  revise({ ...(await import('../../src/rulesets/insectoid/catalogue/standard')).STANDARD_CATALOGUE });
  const later = await import('../../src/library');
  expect(told(await later.readBattle('old.json', file))).toEqual(before);

  // The change is real: a new battle has it.
  const fresh = await later.loadScenario({
    name: 'new.yaml',
    text: readFileSync('tests/browser/skirmish.yaml', 'utf8'),
  });
  expect(told({ game: fresh.game, record: playedOut(fresh, 7).record }).cards[0]![0]!.title).toBe(
    'Drone Mk II',
  );
});

test('an opened roll adds up, and gives its chance', () => {
  const tested = (roll: Roll, passed: boolean): TableEvent => ({
    type: 'test',
    token: 0,
    what: 'leap',
    roll,
    passed,
  });
  const modifiers = [
    { label: 'cover', value: -2 },
    { label: 'targeting', value: 1 },
  ];
  // A 6 or more on the die is needed: five faces of ten.
  expect(workingOf(tested({ sides: 10, face: 7, need: 5, modifiers }, true))).toEqual({
    sums: [{ name: 'total', faces: [7], die: 'd10', modifiers, total: 6 }],
    verdict: 'It needed 5 or more, a chance of 50%: a pass.',
  });
  const under = workingOf(tested({ sides: 10, face: 9, need: 3, modifiers: [], under: true }, false));
  expect(under!.verdict).toBe('It needed 3 or less, a chance of 30%: a failure.');
  expect(workingOf(tested({ sides: 6, face: 6, need: 9, modifiers }, false))!.verdict).toContain(' 0%');
  const skill = [{ label: 'skill', value: 9 }, ...modifiers];
  const several = {
    sides: 6,
    face: 7,
    faces: [1, 2, 4],
    need: 8,
    modifiers: skill,
    under: true,
    chance: 56 / 216,
  } as const;
  expect(workingOf(tested(several, true))).toMatchObject({
    sums: [
      { faces: [1, 2, 4], total: 7 },
      { name: 'needed', total: 8 },
    ],
    verdict: 'It needed 8 or less, a chance of 26%: a pass.',
  });
  const opposed = workingOf(
    tested({ sides: 6, face: 5, need: 3, modifiers: [], against: { face: 4, modifiers } }, true),
  );
  expect(opposed!.sums.map(({ total }) => total)).toEqual([5, 3]);
  expect(workingOf({ type: 'fall', token: 0 })).toBeNull();
});
