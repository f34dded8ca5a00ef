import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { enumerate } from '../../src/core/odds';
import { formatThrow } from '../../src/encounter/throws';
import { characterOf, statDice } from '../../src/rulesets/buggz/army/character';
import { partySchema, type Member } from '../../src/rulesets/buggz/army/party';
import { FAMILIES, SPECIES } from '../../src/rulesets/buggz/catalogue/species';
import { maker } from '../../src/rulesets/buggz/maker/maker';
import { ScriptedDice } from '../support/dice';
import { bookOf, d100, d30, d4, d6, d8 } from './fight';

const book = bookOf();
const of = (species: string, more: Partial<Member> = {}): Member => ({ count: 1, species, ...more });
const problemsOf = (member: Member) => maker.sheetOf(member, book).problems;
const fieldOf = (member: Member, label: string) =>
  maker
    .formOf(member, book)
    .flatMap(({ fields }) => fields)
    .find((field) => field.label === label);
const checkOf = (member: Member, label: string, rules = book) =>
  maker.checksOf(member, rules).find((check) => check.label === label)!;

describe('the species', () => {
  it('are 13, with 13 variants', () => {
    expect([FAMILIES.species.length, FAMILIES.variants.length]).toEqual([13, 13]);
  });

  it('have the printed Brains, Braun, Armor, Reflex, Manna and Flight', () => {
    const lines = Object.entries(SPECIES).map(([id, species]) => {
      const { fly, jump } = species.figures;
      const flight = fly?.value ? [`fly ${fly.value}`] : jump?.value ? [`jump ${jump.value}`] : [];
      return [id, ...statDice(species).map(([, dice]) => formatThrow(dice)), ...flight].join(' ');
    });
    expect(lines).toEqual([
      'ant 2d6 3d6 3d6 3d8',
      'praying-mantis 3d6 3d6 2d6 2d6 3d8 fly 5',
      'worm 3d8 3d6 1d6 1d6 3d10',
      'spider 2d6 3d8 2d6 3d8',
      'fly 2d6 3d6 1d6 3d8 fly 15',
      'wasp 2d6 3d6 2d6 3d6 fly 10',
      'centipede 2d6 3d8 1d6 3d10',
      'butterfly 3d6 1d6 1d6 2d6 3d10 fly 10',
      'dragonfly 2d6 1d6 2d6 2d6 3d6 fly 15',
      'beetle 1d6 3d8 3d10 1d6',
      'gnat 3d10 1d6 1d6 2d6 3d8 fly 5',
      'cockroach 2d6 3d6 3d8 3d6 jump 5',
      'water-strider 3d6 1d6 1d6 3d6 2d6',
      'termite 2d6 1d6 3d6 3d8 3d6 fly 5',
      'locust 2d6 3d6 3d6 3d8 fly 5',
      'grasshopper 2d6 3d6 3d6 3d8 jump 5',
      'caterpillar 3d8 3d6 1d6 1d6 3d10',
      'scorpion 2d6 3d8 2d6 3d8',
      'mosquito 2d6 3d6 1d6 3d8 fly 15',
      'bee 2d6 3d6 2d6 3d6 1d6 fly 10',
      'millipede 1d6 3d8 3d6 3d10 2d6',
      'moth 3d6 1d6 1d6 2d6 3d10 fly 10',
      'stick-bug 2d6 1d6 2d6 2d6 3d6',
      'rhino-beetle 1d6 3d8 3d10 1d6',
      'mayfly 3d10 1d6 1d6 2d6 3d8 fly 5',
      'junebug 1d6 3d6 3d8 3d6 fly 5',
      'arachnid 2d6 1d4 2d6 3d10',
      'arachnid-queen 2d6 3d6 2d6 2d6',
    ]);
  });

  it('each make a legal average bug from their name alone', () => {
    expect(Object.keys(SPECIES).flatMap((id) => problemsOf(of(id)))).toEqual([]);
    expect(characterOf(of('ant'), book)).toMatchObject({
      stats: { brains: 7, braun: 11, armor: 11, reflex: 14, manna: 0 },
    });
  });
});

describe('a bug is illegal', () => {
  it.each<[Member, string]>([
    [of('ant', { braun: 19 }), 'Braun 19 cannot be rolled on 3d6, which gives 3 to 18.'],
    [of('ant', { reflex: 2 }), 'Reflex 2 cannot be rolled on 3d8, which gives 3 to 24.'],
    [of('ant', { extra: 5 }), 'Extra skills 5 cannot be rolled on 1d4, which gives 1 to 4.'],
    [of('ant', { manna: 5 }), 'No Ant has Manna.'],
    [of('termite', { skills: ['pincers'] }), 'No Termite can learn Pincers.'],
    [of('ant', { skills: ['dig', 'dig'] }), 'Dig is listed more than once.'],
    [of('moth', { skills: ['melee'], spells: ['heal'] }), 'The spell Heal needs Magic Use.'],
    [
      of('moth', { extra: 1, skills: ['melee', 'magic-use'], spells: ['heal', 'detox', 'flight-5'] }),
      'It has 5 skills and spells, and room for 4.',
    ],
    [of('mosquito', { skills: [] }), 'Every Mosquito must take Reflexive Intuition.'],
    [of('beetle', { weapon: 'needle' }), 'A Cactus Needle needs Melee.'],
  ])('%j', (member, problem) => {
    expect(problemsOf(member)).toEqual([problem]);
  });
});

describe('the maker', () => {
  it('rolls legal bugs of all 26 kinds, which a party file holds unchanged', () => {
    const members = Array.from({ length: 200 }, (_, seed) => maker.rolled(book, new SeededDice(seed)));
    expect(members.flatMap(problemsOf)).toEqual([]);
    expect(new Set(members.map(({ species }) => species)).size).toBe(26);
    expect(partySchema(book.catalogue).parse({ members }).members).toStrictEqual(members);
  });

  it('rolls the species’ own dice, and a d4 for skills', () => {
    const roll = (label: string, dice: ScriptedDice) => {
      const field = fieldOf(maker.blank(book), label);
      return field?.kind === 'roll' && field.roll(dice).character;
    };
    const dice = new ScriptedDice([...[1, 2, 3, 3, 3, 6, 6, 6].map(d6), ...[8, 7, 1].map(d8), d4(3)]);
    expect(roll('Roll stats', dice)).toMatchObject({ brains: 3, braun: 9, armor: 18, reflex: 16 });
    expect(roll('Roll for extra skills', dice)).toMatchObject({ extra: 3 });
  });

  it('drops what a bug can no longer have', () => {
    const moth = of('moth', {
      name: 'Pip',
      manna: 20,
      skills: ['magic-use', 'melee'],
      spells: ['heal'],
      weapon: 'lance',
    });
    const [species, magic, melee] = ['Species', 'Magic Use', 'Melee'].map((label) => fieldOf(moth, label));
    expect(species?.kind === 'choice' && species.set('fly')).toEqual(
      of('fly', { name: 'Pip', skills: ['reflexive-intuition'] }),
    );
    expect(magic?.kind === 'tick' && magic.set(false)).toEqual({
      ...moth,
      skills: ['melee'],
      spells: undefined,
    });
    expect(melee?.kind === 'tick' && melee.set(false)).toEqual({
      ...moth,
      skills: ['magic-use'],
      weapon: undefined,
    });
  });
});

describe('a check on the sheet', () => {
  const ant = of('ant', {
    brains: 10,
    braun: 12,
    reflex: 16,
    skills: ['dig', 'scrounge-food', 'intimidate', 'strength-feat'],
  });

  it('uses the skill’s stat and the difficulty, of which the d20 has none', () => {
    expect(checkOf(ant, 'Dig').odds([0]).chance).toBe(19 / 30);
    expect(checkOf(ant, 'Strength Feat').odds([2]).chance).toBe(11 / 30);
    expect(checkOf(ant, 'Reflex').roll([3], new ScriptedDice([d30(19)]))).toEqual({
      passed: false,
      lines: ['Rolled 19 on a d30, needing below 11: Reflex 16, Never Been Done −5'],
    });
    const plain = checkOf(ant, 'Dig', bookOf({ d20: true }));
    expect([plain.knobs, plain.odds([]).chance]).toEqual([[], 9 / 20]);
  });

  it('finds no food in winter, and no trust with Social Stigma', () => {
    expect([0, 1].map((season) => checkOf(ant, 'Scrounge Food').odds([season, 3]).chance)).toEqual([
      4 / 30,
      0,
    ]);
    expect(checkOf(of('wasp'), 'Be trusted').odds([]).chance).toBe(0);
  });

  it('follows Intimidate with the roll to run', () => {
    expect(checkOf(ant, 'Intimidate').roll([1], new ScriptedDice([d30(2), d100(31)])).passed).toBe(false);
  });

  it('grows or shrinks a plant by up to 75%', () => {
    const growth = checkOf(of('worm', { spells: ['plant-growth'] }), 'Plant Growth');
    expect([0, 5].map((size) => growth.roll([size, 1], new ScriptedDice([d30(2)])).lines[1])).toEqual([
      'The plant is now 25% of its natural size',
      'The plant is now 175% of its natural size',
    ]);
  });

  it('passes exactly as often as its odds say', () => {
    for (const check of Object.keys(SPECIES).flatMap((id) => maker.checksOf(of(id), book))) {
      const settings = check.knobs.map(({ usual }) => usual);
      let chance = 0;
      enumerate(
        (dice) => check.roll(settings, dice),
        ({ passed }, share) => (chance += passed ? share : 0),
      );
      expect(chance).toBeCloseTo(check.odds(settings).chance, 12);
    }
  });
});
