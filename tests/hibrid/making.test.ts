import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { enumerate } from '../../src/core/odds';
import type { Field } from '../../src/engine/maker';
import { loadScenario } from '../../src/library';
import { yamlOf } from '../../src/library/drafts/write';
import { loadArmy } from '../../src/library/load';
import type { Member } from '../../src/rulesets/hibrid/army/party';
import { maker } from '../../src/rulesets/hibrid/maker/maker';
import { averageDamage } from '../../src/rulesets/hibrid/mechanics/damage';
import { sheetOf } from '../../src/rulesets/hibrid/state/sheets';
import type { Setup } from '../../src/rulesets/hibrid/state/state';
import { ScriptedDice } from '../support/dice';
import { opposed } from './pond';

const setup = (await loadScenario('pond-edge')).setup as Setup;

const character = (keys: Partial<Member>): Member => ({
  species: 'Bug',
  count: 1,
  powers: {},
  ...keys,
});
const sheet = (keys: Partial<Member>) => sheetOf(character(keys), 0, setup);
const report = (...members: Member[]) =>
  loadArmy({ name: 'party.yaml', text: yamlOf({ ruleset: 'hibrid', members }) });

describe('what follows from a build', () => {
  test.each([
    [0, 10, 10],
    [3, 40, 13],
  ])('RSIL %i gives STUN %i and PHYS %i', (rsil, stun, phys) => {
    expect(sheet({ attributes: { rsil } }).gauges.map(({ max }) => max)).toEqual([stun, phys]);
  });

  test('an action level is a rank and its attribute', () => {
    const { skills } = sheet({
      attributes: { rsil: 10, str: 20, intl: 5, rflx: 15, will: 0 },
      ranks: { eat: 1, kill: 2, poo: 3, mate: 4, resist: 5 },
    });
    expect(Object.values(skills).map(({ value }) => value)).toEqual([11, 22, 8, 19, 5]);
  });

  test('Armor 5, Bite, Sting and Acid 2 cost 30, give ARMV 7, and sting for 15 on average', async () => {
    const powers = { armor: 5, bite: 1, sting: 1, acid: 2 };
    expect(await report(character({ powers }))).toMatchObject({ points: 30, problems: [] });
    const { armv, attacks } = sheet({ powers });
    expect([armv, ...attacks.map(({ label, damage }) => `${label} ${averageDamage(damage)}`)]).toEqual([
      7,
      'Bite 10',
      'Sting with Acid 15',
      'Acid 10',
    ]);
  });

  test.each([
    [0, 0, 5],
    [3, 0, 30],
    [0, 1, 50],
    [3, 2, 600],
  ])('STR %i with Strength %i carries %i g', (str, strength, load) => {
    expect(sheet({ attributes: { str }, powers: { strength } }).load).toBe(load);
  });

  test('a dragonfly that did not buy Fly cannot fly, though a ready-made one can', () => {
    expect(sheet({ species: 'Dragonfly' })).toMatchObject({ fly: 0, art: 'dragonfly' });
    expect(sheet({ species: 'Blue Dragonfly', powers: undefined }).fly).toBeCloseTo(50 / 9);
  });

  test.each([
    ['Leafcutter Ant', 'ant'],
    ['Giant Mantis', 'praying-mantis'],
    ['Rhinoceros Beetle', 'rhino-beetle'],
    ['Lab Mutant', 'beetle'],
  ])('a %s is drawn as %s', (species, art) => expect(sheet({ species }).art).toBe(art));
});

describe('legality', () => {
  test.each<[Partial<Member>, string]>([
    [{ powers: { camouflage: 2 } }, 'Camouflage has no grades'],
    [{ powers: { armor: 3, bite: 5 } }, 'It spends 31 aspect points, and has 30.'],
    [{ ranks: { eat: 5, kill: 5, poo: 3, mate: 2, resist: 1 } }, 'Rank +5 can go to only one skill.'],
    [{ attributes: { str: 6, perc: 5 } }, 'It spends 11 attribute points, and has 10.'],
    [{ powers: { anaphylaxis: 1 } }, 'Anaphylaxis needs Sting.'],
    [{ powers: { coagulant: 1 } }, 'Coagulant needs Sting.'],
    [{ powers: { 'pheromone-range': 1 } }, 'Pheromone Range Extension needs Pheromone.'],
    [{ species: 'Giant', powers: undefined }, 'make it a ready-made bug: ant, bee'],
  ])('%j is refused', async (keys, problem) => {
    expect((await report(character(keys))).problems).toEqual([expect.stringContaining(problem)]);
  });

  test('the 17 powers have their printed costs', () => {
    const costs = Object.values(setup.catalogue.powers).map(({ figures }) => figures.cost.value);
    expect(costs).toEqual([2, ...new Array<number>(12).fill(5), 10, 10, 10, 10]);
  });

  test('every ready-made bug is legal', async () => {
    const members = Object.keys(setup.catalogue.bugs).map((species) => ({ species, count: 1 }));
    expect((await report(...members)).problems).toEqual([]);
  });

  test('rolled bugs are legal, spend what they can, and among them buy every power', async () => {
    const dice = new SeededDice(1);
    const members = Array.from({ length: 100 }, () => maker.rolled(setup, dice));
    const { problems, roster } = await report(...members);
    expect([problems, roster.filter(({ points }) => points < 29)]).toEqual([[], []]);
    expect(new Set(members.flatMap(({ powers }) => Object.keys(powers!))).size).toBe(17);
  });
});

describe('the form', () => {
  function field<Kind extends Field['kind']>(bug: Member, label: string, kind: Kind) {
    const fields = maker.formOf(bug, setup).flatMap((section) => section.fields);
    const found = fields.find((each) => each.label === label && each.kind === kind);
    return found as Extract<Field<Member>, { kind: Kind }>;
  }

  test('buys and sells, and keeps count', async () => {
    let bug = field(maker.blank(setup), 'RSIL', 'number').set(3);
    bug = field(bug, 'Bite', 'number').set(2);
    bug = field(bug, 'Camouflage', 'tick').set(true);
    const notes = maker.formOf(bug, setup).map(({ note }) => note);
    expect(notes).toEqual(expect.arrayContaining(['3 of 10 points spent', '20 of 30 aspect points spent']));
    expect(await report(bug)).toMatchObject({ points: 20, problems: [] });
    expect(field(bug, 'Bite', 'number').set(0).powers).toEqual({ camouflage: 1 });
  });

  test('swaps ranks, so that none is used twice', () => {
    const { ranks } = field(maker.blank(setup), 'Poo', 'choice').set('5');
    expect(ranks).toEqual({ poo: 5, kill: 1, resist: 4, eat: 3, mate: 2 });
  });

  test('keeps the rest of a ready-made bug when one thing is changed', () => {
    const bug = field({ species: 'ant', count: 1 }, 'PERC', 'number').set(1);
    expect(bug).toMatchObject({ sense: 'smell', attributes: { str: 2, perc: 1 }, powers: { bite: 1 } });
  });
});

describe('checks', () => {
  const checks = maker.checksOf(character({ attributes: { intl: 2 }, powers: { leap: 2 } }), setup);
  const check = (label: string) => checks.find((each) => each.label === label)!;

  test.each([
    ['Poo', 0, 13 / 20],
    ['INTL', 0, 12 / 20],
    ['Leap', 0, 12 / 20],
    ['Poo', 4, 210 / 400],
    ['Find a camouflaged bug', 0, 1 / 20],
  ])('%s at difficulty %i has the odds that it rolls', (label, difficulty, chance) => {
    let passing = 0;
    enumerate(
      (dice) => check(label).roll([difficulty], { roll: (sides) => dice.roll(sides) }).passed,
      (passed, share) => (passing += passed ? share : 0),
    );
    expect(check(label).odds([difficulty]).chance).toBeCloseTo(chance, 12);
    expect(passing).toBeCloseTo(chance, 12);
  });

  test('10 + 3 against 12 + 1 goes to the one who acts', () => {
    expect(check('Poo').roll([2], new ScriptedDice(opposed(10, 12)))).toEqual({
      passed: true,
      lines: ['Rolled 13 (10, Poo +3) against 13 (12, opponent +1), winning the tie'],
    });
    expect(check('Poo').roll([2], new ScriptedDice(opposed(9, 12))).passed).toBe(false);
  });
});
