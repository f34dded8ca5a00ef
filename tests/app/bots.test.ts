import { expect, test, vi } from 'vitest';
import { marksOf } from '../../src/app/bots/hint-marks';
import { Mind } from '../../src/app/bots/mind';
import { Thinker } from '../../src/app/bots/thinker';
import { Battle } from '../../src/engine/battle';
import { digestOf, PERSON, type BattleRecord } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import { playedOut } from '../replay/played';
import { begin, game, handOver, linkTo, scenario, SEED, settled, setup } from './playing';

const LIGHT = 'tactical-light';

async function mindOf(record: BattleRecord, steps = record.steps.length): Promise<Mind> {
  const mind = new Mind();
  await mind.begin(record);
  mind.follow(
    0,
    record.steps.slice(0, steps).map(({ command }) => command),
  );
  return mind;
}

/** The first so many workers die at once, and never answer. */
const crashing = (times: number) =>
  new Thinker((fail) => {
    const link = linkTo();
    if (times-- > 0) {
      link.end();
      fail(new Error('Out of bricks'));
    }
    return link;
  });

test('a bot in a worker, even one that had to be replaced, fights the battle that it would on the page', async () => {
  const play = await begin(['quick', LIGHT], undefined, crashing(1));
  const direct = new Battle(game.rules, setup, SEED, ['quick', LIGHT]);
  direct.finishWith([game.bots.quick!, game.bots[LIGHT]!]);
  expect(digestOf(play.battle.record)).toBe(digestOf(direct.record));
});

test('a worker that fails twice is reported, and can be tried again', async () => {
  const play = await begin([PERSON, LIGHT], undefined, crashing(2));
  while (play.prompt.value) await handOver(play, 'unit');
  expect(play.driver.failure.value).toContain('Out of bricks');
  play.pause(false);
  await settled(play);
  expect(play.prompt.value?.side).toBe(0);
});

test('an answer that comes after a hand-over is dropped', async () => {
  const play = await begin([PERSON, LIGHT]);
  const mind = vi.spyOn(play.thinker, 'ask');
  play.handOver('unit');
  await new Promise<void>((resolve) => play.driver.thinking.subscribe((thinking) => thinking && resolve()));
  play.intervene({ intervene: 'hand-over', side: 1, player: PERSON });
  const steps = play.battle.record.steps.length;
  await mind.mock.results[0]!.value;
  await settled(play);
  expect([play.battle.record.steps.length, play.prompt.value!.side]).toEqual([steps, 1]);
});

test('a reason is the same wherever the bot hid its ManDroid', async () => {
  const { record, facts } = playedOut(scenario, SEED);
  const hiding = record.steps.findIndex(({ events }) => events.some(({ secret }) => secret === 0));
  const moving = facts.findIndex(({ side }, step) => side === 0 && step >= record.positions[0]!.steps);
  const reasons = async (spot: { x: number; y: number }) => {
    const steps = structuredClone(record.steps.slice(0, moving + 1));
    Object.assign((steps[hiding]!.command as { spots: object[] }).spots[0]!, spot);
    const mind = await mindOf({ ...record, steps });
    return [hiding, moving].map((step) => ({ ...mind.explain(step, LIGHT, 1), command: null }));
  };
  const far = await reasons({ x: 100, y: 100 });
  expect(far[1]!.alternative).toContain('leaving out what is hidden');
  expect(await reasons({ x: 1800, y: 1300 })).toEqual(far);
});

test.each(['duel-of-minds', 'iron-and-chitin', 'mandroid-ambush'])(
  'decisions in %s have a reason, and a hint that the rules allow',
  async (name) => {
    const battle = playedOut(await loadScenario(name), SEED);
    const { record } = battle;
    const kindOf = (step: number) => (record.steps[step]!.command as { type: string }).type;
    const firsts = new Map(record.steps.map((_, step) => [kindOf(step), step] as const).reverse());
    const whole = await mindOf(record);
    for (const step of firsts.values()) {
      const { reason, alternative } = whole.explain(step, LIGHT, 'public');
      const hint = (await mindOf(record, step)).hint(LIGHT);
      expect(`${reason} ${alternative ?? ''} ${hint.reason}`).toMatch(/^(?!.*(undefined|NaN|null)).+\.$/);
      expect(battle.after(step).check(hint.command)).toBeNull();
    }
  },
);

test('a hint is for the unit asked about, and shows its move', async () => {
  const play = await begin(['quick', PERSON]);
  await handOver(play, 'phase');
  const { group, name, tokens } = play.prompt.value!.actors[1]!;
  const { reason, events } = (await mindOf(play.battle.record)).hint('quick', group);
  expect(reason).toContain(name);
  expect(marksOf(events, play.stage.scene.value).ghosts?.map(({ token }) => token.id)).toEqual(tokens);
});

test('a replay is explained only if its record still verifies', async () => {
  const { record, facts } = playedOut(scenario, SEED);
  const mind = await mindOf(record, 0);
  expect([mind.audit(record), mind.audit({ ...record, seed: SEED + 1 })]).toEqual([facts, null]);
});
