import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyze, simulate } from '../../src/analysis/analyze';
import type { Ask } from '../../src/analysis/asking';
import { coarsened } from '../../src/analysis/passages';
import { chanceFor, forSide } from '../../src/analysis/results';
import { adviceOf, luckWords, swingOf, titleOf } from '../../src/analysis/wording';
import { INCHES } from '../../src/core/inches';
import { bothSides, otherSide } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import { upTo } from '../../src/engine/restoration';
import { loadScenario } from '../../src/library';
import { reopen, Unplayable } from '../../src/replay/reopen';
import { playedOut } from '../replay/played';
import { revisedRules } from '../replay/revised';
import { askingInPlace } from './in-place';

const duel = await loadScenario({
  name: 'duel.yaml',
  text: readFileSync('tests/analysis/duel.yaml', 'utf8'),
});
const { game } = duel;
const quick = game.bots.quick!;

/** The duel, up to the first shot. Whoever has it wins 1/2 and draws 1/4, which is a chance of 5/8. */
function drawn() {
  const battle = new Battle(game.rules, duel.setup, 1, ['person', 'person']);
  while ((battle.propose(quick) as { type: string }).type !== 'shoot') battle.sendFrom(quick);
  const { side } = battle.decision!;
  const shoot = (face: number) => {
    battle.send({ intervene: 'force-die', face });
    battle.sendFrom(quick);
  };
  const analysed = () => analyze(battle.record, askingInPlace(game, battle.record));
  return { battle, side, shoot, analysed, moment: battle.record.steps.length };
}

const NEAR = 0.06;
const expectNear = (actual: number, expected: number) =>
  expect(Math.abs(actual - expected)).toBeLessThan(NEAR);

describe('a duel', () => {
  test('won by a hit is put down to the dice, and to nobody’s mistake', async () => {
    const { side, shoot, analysed, battle } = drawn();
    shoot(10);
    const { turningPoints, luck, chances } = await analysed();
    expect(turningPoints).toMatchObject([{ side, cause: 'dice', better: null, split: { decision: 0 } }]);
    const [point] = turningPoints;
    expectNear(forSide(side, point!.before), 5 / 8);
    expect(chances.at(-1)).toMatchObject({ chance: forSide(side, 1), margin: 0 });
    expect(titleOf(point!)).toBe('Good dice');
    expect(point!.happened).toMatch(/fires at .* a hit\. (Reds|Blues) loses Trooper \d\.$/);
    expect(swingOf(point!, battle.record.scene.sides)).toMatch(/from 6\d% to 100%, all by the dice\.$/);
    // The victim cost 8, and half of all shots hit.
    expect(luck![side].destroyed).toBe(8);
    expect(luck![side].expected).toBeCloseTo(4, 9);
    expectNear(luck![side].rarity, 1 / 2);
    expect(luck![otherSide(side)]).toMatchObject({ destroyed: 0, expected: 0, rarity: 1 });
  });

  test('thrown away by holding fire is put down to the decision, and the shot is shown', async () => {
    const { side, shoot, analysed, battle, moment } = drawn();
    battle.send({ type: 'pass' });
    shoot(1);
    const [held, missed] = (await analysed()).turningPoints;
    // The other then wins 1/2 and draws 1/2.
    expect(held).toMatchObject({ from: moment, cause: 'decision', split: { dice: 0 } });
    expectNear(forSide(side, held!.after), 1 / 4);
    expect(held!.better).toMatchObject({ side, moment, blind: false, command: { type: 'shoot' } });
    expect(held!.better!.events[0]).toMatchObject({ type: 'attack' });
    expect([titleOf(held!), titleOf(missed!)]).toEqual(['A mistake', 'Bad dice']);
    expect(adviceOf(held!.better!, { measure: INCHES })).toMatch(
      /^Better was (Red|Blue) firing at Trooper \d \(Blaster\), which gives 6\d% against 2\d%\.$/,
    );
  });

  test('is simulated from any moment', async () => {
    const { battle, side, moment } = drawn();
    const { wins, draws } = await simulate(askingInPlace(game, battle.record), moment, 'all');
    [wins[side], wins[otherSide(side)], draws].forEach((count, index) =>
      expectNear(count / 2000, index ? 1 / 4 : 1 / 2),
    );
  });

  test('has the same findings in whatever order its tasks are answered', async () => {
    const { battle, shoot, analysed } = drawn();
    battle.send({ type: 'pass' });
    shoot(10);
    const inPlace = askingInPlace(game, battle.record);
    let asked = 0;
    const shuffled: Ask = (task, ...given) =>
      new Promise((resolve) => setTimeout(resolve, (asked++ * 7) % 5)).then(() => inPlace(task, ...given));
    expect(await analyze(battle.record, shuffled)).toEqual(await analysed());
  });
});

test('a poor aim is told apart from its roll', async () => {
  const text = readFileSync('tests/analysis/duel.yaml', 'utf8').replace(
    'sides:',
    'terrain: [{ kind: wall, x: 2, y: 11, width: 3, depth: 1, height: 1 }]\nsides:',
  );
  const { setup } = await loadScenario({ name: 'walled.yaml', text });
  const battle = new Battle(game.rules, setup, 1, ['person', 'person']);
  while ((battle.propose(quick) as { type: string }).type !== 'shoot') battle.sendFrom(quick);
  const { side } = battle.decision!;
  const wall = battle.record.scene.terrain[0]!.id;
  expect(battle.send({ ...(battle.propose(quick) as object), target: wall })).toBeNull();
  const [point] = (await analyze(battle.record, askingInPlace(game, battle.record))).turningPoints;
  // From 5/8 to 1/4 by shooting the wall, and whether it is hit makes no difference.
  expect(point).toMatchObject({ cause: 'decision', better: { side } });
  expectNear(forSide(side, point!.before + point!.split!.decision), 1 / 4);
  expectNear(point!.split!.dice, 0);
});

describe('a whole battle', async () => {
  const scenario = await loadScenario('mandroid-ambush');
  const { record } = playedOut(scenario, 7);
  const surveyOf = async (ask: Ask) => {
    const survey = await ask('survey');
    if (typeof survey === 'string') throw new Error(survey);
    return survey.passages;
  };

  test('is cut into passages with no gaps, however few are wanted', async () => {
    const passages = await surveyOf(askingInPlace(game, record));
    expect(passages.length).toBeLessThan(record.steps.length);
    for (const most of [40, 15, 3]) {
      const spans = coarsened(passages, most);
      expect(spans.length).toBeLessThanOrEqual(most);
      expect([...spans.map(({ from }) => from), record.steps.length]).toEqual([
        0,
        ...spans.map(({ to }) => to),
      ]);
    }
  });

  test('says from whom a ManDroid is hidden, and finds rivals without knowing where', async () => {
    const hiding = record.steps.findIndex(({ events }) => events.some(({ secret }) => secret !== undefined));
    const hider = record.steps[hiding]!.events.find(({ secret }) => secret !== undefined)!.secret!;
    const passages = await surveyOf(askingInPlace(game, record));
    expect(passages.find(({ to }) => to === hiding)?.unseenBy ?? []).toEqual([]);
    expect(passages.find(({ to }) => to === hiding + 1)!.unseenBy).toEqual([otherSide(hider)]);

    const answers = [0, 30].map(async (shift) => {
      const battle = reopen(game.rules, record, hiding);
      const command = record.steps[hiding]!.command as { spots: { x: number }[] };
      expect(
        battle.send({ ...command, spots: command.spots.map((spot) => ({ ...spot, x: spot.x + shift })) }),
      ).toBeNull();
      while (battle.decision!.side === hider) battle.sendFrom(quick);
      const moment = battle.record.steps.length;
      battle.sendFrom(quick);
      const ask = askingInPlace(game, battle.record);
      const draw = { first: 0, count: 20 };
      return [await ask('rival', moment), await ask('playOuts', { moment, eyes: otherSide(hider) }, draw)];
    });
    expect(await answers[0]).toEqual(await answers[1]);
  });

  test('is refused if it has been altered', async () => {
    const altered = { ...record, seed: 8 };
    await expect(analyze(altered, askingInPlace(game, altered))).rejects.toThrow(Unplayable);
  });

  test('is judged by its stored positions once the rules are revised, and in full from where it went on', async () => {
    const revised = { ...game, rules: revisedRules(game.rules) };
    const starts = record.positions.map(({ steps }) => steps);
    const ask = askingInPlace(revised, record);
    expect((await surveyOf(ask)).map(({ to }) => to)).toEqual([...starts, record.steps.length]);
    expect(await ask('luck')).toBeNull();
    expect((await simulate(ask, starts.at(-1)! + 1, 'all')).moment).toBe(starts.at(-1));
    const draw = { first: 0, count: 300 };
    const [then, now] = await Promise.all(
      [askingInPlace(game, record), ask].map((each) => each('playOuts', { moment: starts[1]! }, draw)),
    );
    expect(Math.abs(chanceFor(0, then!) - chanceFor(0, now!))).toBeLessThan(0.15);

    const continued = reopen(revised.rules, upTo(record, starts[1]! + 1));
    continued.finishWith(bothSides(() => quick));
    const passages = await surveyOf(askingInPlace(revised, continued.record));
    expect(passages.map(({ followed }) => followed)).toEqual(passages.map(({ from }) => from >= starts[1]!));
  });
});

test('luck is worded by how rare it is', () => {
  const said = (destroyed: number, rarity: number) =>
    luckWords({ stakes: 'points', destroyed, expected: 50.4, rarity });
  expect([said(55, 0.3), said(80, 0.03), said(30, 0.2), said(150, 0)]).toEqual([
    '55 points destroyed, against 50 expected: ordinary luck.',
    '80 points destroyed, against 50 expected: luck this good comes in about 1 battle in 33.',
    '30 points destroyed, against 50 expected: luck this bad comes in about 1 battle in 5.',
    '150 points destroyed, against 50 expected: luck this good comes in less than 1 battle in 1000.',
  ]);
});
