import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Play, resume, type Span } from '../../src/app/battle/play';
import type { Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import { digestOf, PERSON } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import { fold } from '../../src/table/fold';
import type { Scene } from '../../src/table/scene';
import type { Board } from '../../src/tabletop/board';
import { playedOut } from '../replay/played';

const scenario = await loadScenario(
  { name: 'skirmish.yaml', text: readFileSync('tests/browser/skirmish.yaml', 'utf8') },
  // So that the ManDroid stays hidden.
  { rules: { name: 'rules.yaml', text: 'catalogue: { units: { mandroid: { wakeRange: 0 } } }' } },
);
const { game, setup } = scenario;
const SEED = 3;

/** A board that draws nothing, and plays everything at once. */
function instantBoard(): Board {
  let scene: Scene;
  const board: Pick<Board, 'show' | 'play'> = {
    show: (shown) => void (scene = shown),
    play: async (events, onEvent) =>
      events.forEach((event) => onEvent?.(event, (scene = fold(scene, event)))),
  };
  return board as Board;
}

const settled = (play: Play) =>
  vi.waitUntil(() => play.prompt.value ?? play.stage.scene.value.outcome, { interval: 1, timeout: 30_000 });

async function begin(players: Pair<string>): Promise<Play> {
  const play = new Play(game, new Battle(game.rules, setup, SEED, players));
  play.stage.board.value = instantBoard();
  play.open();
  await settled(play);
  return play;
}

async function handOver(play: Play, span: Span, group?: number): Promise<void> {
  play.handOver(span, group);
  await settled(play);
}

const hiddenIn = (play: Play) =>
  play.stage.scene.value.tokens.filter(({ badges }) => badges.includes('hidden'));

test.each<Span>(['unit', 'phase', 'battle'])(
  'handing each %s to the bot gives the bot’s own battle',
  async (span) => {
    const play = await begin([PERSON, 'quick']);
    while (play.prompt.value) await handOver(play, span);
    expect(digestOf(play.battle.record)).toBe(digestOf(playedOut(scenario, SEED).record));
  },
);

test('the bot plays the unit that is asked of it, and hands back after that one', async () => {
  const play = await begin(['quick', PERSON]);
  await handOver(play, 'phase');
  const [first, second] = play.prompt.value!.actors;
  await handOver(play, 'unit', second!.group);
  expect(play.prompt.value!.actors.map(({ group }) => group)).toEqual([first!.group]);
});

test('the bot takes all of a unit’s shots before it hands back', async () => {
  const play = await begin(['quick', PERSON]);
  const volleying = () => play.stage.scene.value.phase === 'Fire' && play.prompt.value!.actors[0]?.tokens[1];
  while (!volleying()) await handOver(play, 'unit');
  const before = play.battle.record.steps.length;
  const { tokens } = play.prompt.value!.actors[0]!;
  await handOver(play, 'unit');
  const shots = play.battle.record.steps
    .slice(before)
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'attack' && tokens.includes(event.token));
  expect(shots.length).toBeGreaterThan(1);
});

test('of two people, only the one who hid a ManDroid sees it', async () => {
  const play = await begin([PERSON, PERSON]);
  while (play.stage.scene.value.turn === 0) await handOver(play, 'unit');
  const seen = new Map<number, number>();
  while (seen.size < 2) {
    seen.set(play.prompt.value!.side, hiddenIn(play).length);
    await handOver(play, 'unit');
  }
  expect([seen.get(0), seen.get(1)]).toEqual([1, 0]);
});

test('a person never sees what a bot has hidden', async () => {
  const play = await begin(['quick', PERSON]);
  await handOver(play, 'phase');
  expect(play.stage.log.value.some(({ text }) => text.includes('hides'))).toBe(true);
  expect(hiddenIn(play)).toEqual([]);
});

test('a record that the rules no longer give is not played on', () => {
  const { record } = playedOut(scenario, SEED);
  expect(resume(game, record).record).toEqual(record);
  expect(() => resume(game, { ...record, seed: SEED + 1 })).toThrow('cannot be played on');
});
