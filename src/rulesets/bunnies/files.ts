import * as z from 'zod';
import type { FigureKind, Rulebook } from '../../encounter/files/rulebook';
import { shelfOf } from '../../encounter/files/shelf';
import { between, wholeBetween } from '../../files/bounds';
import { kindOf, scoreOf, speciesOf } from './army/character';
import { MOST, partyOf } from './army/party';
import { costOf, hitPointsOf, purchasesOf } from './army/points';
import { problemsOf } from './army/problems';
import { ATTRIBUTES, POISONS, TRAVELS, WEAPONS, WOUNDS } from './catalogue/creatures';
import { GENERAL_ROWS } from './catalogue/general';
import { CLARITIES, METHODS, PARTS, SMELLS } from './catalogue/herbs';
import { BASES, DIFFICULTIES } from './catalogue/skills';
import { CATALOGUE, RULINGS } from './catalogue/standard';
import { rules } from './rules';
import type { Setup } from './state/state';

const whole = (label: string, least: number, most: number): FigureKind => ({
  label,
  bounds: wholeBetween(least, most),
});

const thrown = (label: string): FigureKind => ({ label, bounds: 'dice' });

const sentence = z.string().max(300);

const keyOf = (table: object) => z.enum(Object.keys(table));

export const book: Rulebook<Setup> = {
  catalogue: CATALOGUE,
  general: Object.fromEntries(
    Object.entries(GENERAL_ROWS).map(([key, [{ value }, label]]) => [
      key,
      typeof value === 'number' ? whole(label, 0, MOST.points) : thrown(label),
    ]),
  ),
  sections: {
    creatures: {
      what: 'creature',
      figures: {
        ...Object.fromEntries(ATTRIBUTES.map((key) => [key, whole(key.toUpperCase(), 1, MOST.attribute)])),
        hp: whole('Hit points', 1, MOST.attribute),
        move: whole('Move', 1, 50),
        pd: whole('PD', 0, 10),
        dr: whole('DR', 0, 50),
        dodge: whole('Dodge', 1, 20),
        feet: { label: 'Length in feet', bounds: between(0.01, 50) },
        damage: thrown('Damage'),
        venom: thrown('Venom'),
        gun: thrown('Gun, before its extra die'),
      },
      choices: {
        wound: z.enum(WOUNDS),
        weapon: z.enum(WEAPONS),
        travel: z.enum(TRAVELS),
        poison: z.enum(POISONS),
        claws: z.boolean(),
        freezes: z.boolean(),
      },
    },
    skills: {
      what: 'skill',
      figures: { untrained: whole('Penalty without training', 0, 20) },
      choices: { base: z.enum(BASES), difficulty: z.enum(DIFFICULTIES) },
    },
    traits: {
      what: 'trait',
      figures: { cost: whole('Cost', -200, 200), dr: whole('DR', 0, 50), hit: whole('To hit', -20, 20) },
      choices: { barred: z.boolean(), detail: sentence },
    },
    herbs: {
      what: 'herb',
      figures: {},
      choices: {
        smell: keyOf(SMELLS),
        clarity: keyOf(CLARITIES),
        part: z.enum(PARTS),
        method: keyOf(METHODS),
        effect: sentence,
      },
    },
  },
  rulings: RULINGS,
  tables: ['owsla-trial'],
  party: partyOf,
  problemsOf,
  describe: (member, { catalogue }) => ({
    kind: kindOf(member, catalogue),
    cost: costOf(member, catalogue),
    parts: speciesOf(member, catalogue)
      ? [
          ...ATTRIBUTES.map((key) => `${key.toUpperCase()} ${scoreOf(member, key, catalogue)}`),
          `${hitPointsOf(member, catalogue)} HP`,
        ]
      : purchasesOf(member, catalogue).map(({ label }) => label),
  }),
};

export const files = shelfOf(rules, book);
