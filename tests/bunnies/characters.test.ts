import { describe, expect, test } from 'vitest';
import { pick, SeededDice } from '../../src/core/dice';
import { trainingsOf } from '../../src/rulesets/bunnies/army/blows';
import { partySchema, type Member } from '../../src/rulesets/bunnies/army/party';
import { costOf, purchasesOf, pointsOf } from '../../src/rulesets/bunnies/army/points';
import { problemsOf } from '../../src/rulesets/bunnies/army/problems';
import { dodgeFor, moveFor, sheetOf } from '../../src/rulesets/bunnies/army/sheet';
import {
  attributeCost,
  encumbranceOf,
  RABBIT_POUNDS,
  smellCost,
  stoneRange,
  yearsOf,
} from '../../src/rulesets/bunnies/army/tables';
import { CATALOGUE } from '../../src/rulesets/bunnies/catalogue/standard';
import { maker } from '../../src/rulesets/bunnies/maker/maker';
import { beast, rabbit, STANDARD } from './meadow';

const sheet = (member: Member) => sheetOf(member, 0, CATALOGUE);

/** Beyond a plain rabbit, which has Peripheral Vision. */
const extra = (more: Partial<Member>) => costOf(rabbit(more), CATALOGUE) - 15;

describe('costs', () => {
  test('ST 14 is 45 points, and each point past 18 is 25', () => {
    expect([extra({ st: 14 }), attributeCost(8), attributeCost(20)]).toEqual([45, -15, 175]);
  });

  test('Acute Smell doubles in price after the second and fourth levels', () => {
    expect([1, 2, 3, 4, 5, 6].map(smellCost)).toEqual([2, 4, 8, 12, 20, 28]);
  });

  test('immunity to the inborn fear of monsters is 20 points', () => {
    expect(extra({ fears: { monsters: 'immune' } })).toBe(20);
  });

  test.each([
    ['mild', -15, 15],
    ['severe', -30, 30],
    ['inborn', -15, 0],
    ['inborn-severe', -30, 15],
  ] as const)(
    'a phobia that is %s costs %i, of which %i count toward the limit',
    (monsters, cost, counted) => {
      const member = rabbit({ fears: { monsters } });
      expect([extra(member), pointsOf(purchasesOf(member, CATALOGUE), 'counted')]).toEqual([cost, counted]);
    },
  );

  test('skills climb by their difficulty, and Herbary from IQ plus Acute Smell', () => {
    const costs = (id: string, levels: number[]) => levels.map((level) => extra({ skills: { [id]: level } }));
    expect(costs('stealth', [8, 9, 10, 11, 12, 13, 14])).toEqual([0.5, 1, 2, 4, 8, 16, 24]);
    expect(costs('botany', [7, 8, 9, 10, 11])).toEqual([0.5, 1, 2, 4, 6]);
    expect(costs('herbary', [6, 7, 8, 9, 10, 11])).toEqual([0.5, 1, 2, 4, 8, 12]);
    expect(extra({ smell: 2, skills: { herbary: 11 } })).toBe(4 + 4);
  });

  test('a one-eyed rabbit buys no Peripheral Vision', () => {
    expect(costOf(rabbit({ traits: ['one-eye'] }), CATALOGUE)).toBe(-15);
  });
});

describe('figures', () => {
  test('a half-pound apple is light for ST 10, and nothing for ST 11', () => {
    expect([RABBIT_POUNDS / 2, RABBIT_POUNDS / 8]).toEqual([20, 5]);
    expect([encumbranceOf(20, 10), encumbranceOf(20, 11)]).toEqual([1, 0]);
  });

  test('ST 11, 12 and 13 throw a stone 10, 11 and 11 yards', () => {
    expect([11, 12, 13].map(stoneRange)).toEqual([10, 11, 11]);
  });

  test('12 and 50 months are 18 and 50 years', () => {
    expect([12, 50].map(yearsOf)).toEqual([18, 50]);
  });

  test.each<[Partial<Member>, number, number]>([
    [{}, 6, 6],
    [{ skills: { brawling: 13 } }, 6, 7],
    [{ skills: { brawling: 13, 'bunny-lash': 10 } }, 6, 8],
    [{ dx: 16, ht: 8 }, 7, 8],
    [{ load: 40, traits: ['combat-reflexes'] }, 4, 6],
  ])('%j has Move %i and Dodge %i', (more, move, dodge) => {
    expect([moveFor(sheet(rabbit(more))), dodgeFor(sheet(rabbit(more)))]).toEqual([move, dodge]);
  });

  test('Brawling adds a tenth of its level to damage, and Bunny-lash a fifth', () => {
    const bonus = (id: string) => (level: number) =>
      trainingsOf(rabbit({ skills: { [id]: level } }), CATALOGUE)[1]!.bonus;
    expect([9, 10, 20].map(bonus('brawling'))).toEqual([0, 1, 2]);
    expect([14, 15].map(bonus('bunny-lash'))).toEqual([2, 3]);
  });

  test('there are 34 creatures, two humans and 65 ordinary skills', () => {
    expect(Object.keys(CATALOGUE.creatures)).toHaveLength(34 + 2);
    // Herbary, Bunny-lash and four psionic skills.
    expect(Object.keys(CATALOGUE.skills)).toHaveLength(65 + 6);
  });

  test('a creature has the middle of its ranges, and a size by its hit points', () => {
    expect(sheet(beast('fox'))).toMatchObject({
      st: 22,
      dx: 12,
      iq: 10,
      ht: 12,
      hp: 22,
      speed: 5,
      pd: 1,
      dr: 1,
    });
    expect(sheet(beast('weasel', { ht: 13 })).hp).toBe(13);
    const sized = (size: string) =>
      Object.keys(CATALOGUE.creatures).filter((id) => sheet(beast(id)).size === size);
    expect(sized('equal')).toEqual(['wild-dog', 'medium-dog']);
    expect(sized('larger').join(' ')).toBe(
      'coyote wolf large-dog bobcat cougar badger wolverine grizzly-bear black-bear eagle human hunter',
    );
  });
});

describe('limits', () => {
  const lash = { dx: 13, skills: { brawling: 13, acrobatics: 13, 'bunny-lash': 13 } };

  test.each<[Partial<Member>, string]>([
    [{ st: 17 }, 'It costs 115 points, and has 100 to spend.'],
    [
      { traits: ['berserk', 'no-smell', 'colorblindness'] },
      'Its disadvantages give 45 points, and the limit is 40.',
    ],
    [{ st: 7 }, 'A rabbit’s ST is from 8 to 20.'],
    [{ traits: ['literacy'] }, 'Literacy is barred to rabbits.'],
    [{ traits: ['toughness', 'great-toughness'] }, 'It may have Toughness or Great Toughness, but not both.'],
    [{ st: 11, powers: { esp: 1 } }, 'A Seer’s ST is at most 10.'],
    [{ powers: { telepathy: 1 }, skills: { brawling: 10 } }, 'A Seer may not learn Brawling.'],
    [{ powers: { healing: 1 } }, 'Healing is for Empaths, and needs Empathy.'],
    [{ traits: ['empathy'], powers: { healing: 21 } }, 'Healing power is at most 20.'],
    [{ skills: { foresight: 10 } }, 'The Foresight skill needs the power of ESP.'],
    [{ skills: { herbary: 10 } }, 'Herbary needs Botany.'],
    [
      { ...lash, skills: { ...lash.skills, brawling: 12 } },
      'Bunny-lash needs both Brawling and Acrobatics at 13 or more.',
    ],
    [{ load: 200 }, 'A load of 200 rabbit pounds is too heavy for ST 10.'],
    [{ species: 'fox', stones: 1 }, 'Only a rabbit has `stones`.'],
  ])('%j: %s', (more, problem) => {
    expect(problemsOf(rabbit(more), STANDARD)).toEqual([problem]);
  });

  test('Mind Shield alone brings no limits, and the switches change who may learn what', () => {
    expect(
      problemsOf(rabbit({ st: 12, powers: { 'mind-shield': 5 }, skills: { brawling: 12 } }), STANDARD),
    ).toEqual([]);
    const switched = {
      ...STANDARD,
      rulings: { ...STANDARD.rulings, 'seers-may-brawl': true, 'lash-for-owsla': true },
    };
    expect(problemsOf(rabbit({ ...lash, powers: { esp: 1 } }), switched)).toEqual([
      'Only the Owsla may learn Bunny-lash.',
    ]);
  });
});

describe('the maker', () => {
  test('rolls named, legal rabbits of every calling', () => {
    const sheets = Array.from({ length: 40 }, (_, seed) => maker.rolled(STANDARD, new SeededDice(seed))).map(
      (member) => ({
        name: member.name,
        ...maker.sheetOf(member, STANDARD),
      }),
    );
    expect(sheets.filter(({ name, problems }) => !name || problems.length > 0)).toEqual([]);
    expect(new Set(sheets.map(({ kind }) => kind))).toEqual(new Set(['Rabbit', 'Seer', 'Empath']));
  });

  test('whatever its fields are set to can be exported unchanged, shown and rolled for', () => {
    const [dice, schema] = [new SeededDice(5), partySchema(CATALOGUE)];
    let member = maker.blank(STANDARD);
    for (let step = 0; step < 240; step++) {
      if (step % 60 === 0) member = maker.blank(STANDARD);
      const field = pick(
        dice,
        maker.formOf(member, STANDARD).flatMap(({ fields }) => fields),
      );
      if (field.kind === 'number') member = field.set(pick(dice, [field.least, field.most]));
      else if (field.kind === 'choice') member = field.set(pick(dice, field.options)[0]);
      else member = field.kind === 'tick' ? field.set(!field.value) : field.roll(dice).character;
      expect(schema.parse({ members: [member] }).members).toStrictEqual([member]);
      const check = pick(dice, maker.checksOf(member, STANDARD));
      const settings = check.knobs.map(({ options }) => dice.roll(options.length) - 1);
      const told = JSON.stringify([
        maker.sheetOf(member, STANDARD),
        check.odds(settings),
        check.roll(settings, dice),
      ]);
      expect(told).not.toMatch(/undefined|NaN|null/);
    }
  });
});
