import * as z from 'zod';
import { diceKind, wholeKind } from '../../encounter/files/figure-kinds';
import type { Rulebook } from '../../encounter/files/rulebook';
import { shelfOf } from '../../encounter/files/shelf';
import { recordOf } from '../../encounter/records';
import { between, bonusBetween } from '../../files/bounds';
import { kindOf, scoreOf, speciesOf } from './army/character';
import { MOST, partySchema } from './army/party';
import { costOf, hitPointsOf, purchasesOf } from './army/points';
import { problemsOf } from './army/problems';
import { ATTRIBUTES, POISONS, TRAVELS, WEAPONS, WOUNDS } from './catalogue/creatures';
import { GENERAL_ROWS } from './catalogue/general';
import { CLARITIES, METHODS, PARTS, SMELLS } from './catalogue/herbs';
import { BASES, DIFFICULTIES } from './catalogue/skills';
import { CATALOGUE, RULINGS } from './catalogue/standard';
import { rules } from './rules';
import type { Setup } from './state/state';

const sentence = z.string().max(300);

const keyOf = (table: object) => z.enum(Object.keys(table));

const book: Rulebook<Setup> = {
  catalogue: CATALOGUE,
  general: GENERAL_ROWS,
  sections: {
    creatures: {
      what: 'creature',
      figures: {
        ...recordOf(ATTRIBUTES, (key) => wholeKind(key.toUpperCase(), 1, MOST.attribute)),
        hp: wholeKind('Hit points', 1, MOST.attribute),
        move: wholeKind('Move', 1, 50),
        pd: wholeKind('PD', 0, 10),
        dr: wholeKind('DR', 0, 50),
        dodge: wholeKind('Dodge', 1, 20),
        feet: { label: 'Length in feet', bounds: between(0.01, 50) },
        damage: diceKind('Damage'),
        venom: diceKind('Venom'),
        gun: diceKind('Gun, before its extra die'),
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
      figures: { untrained: wholeKind('Penalty without training', 0, 20) },
      choices: { base: z.enum(BASES), difficulty: z.enum(DIFFICULTIES) },
    },
    traits: {
      what: 'trait',
      figures: {
        cost: wholeKind('Cost', -200, 200),
        dr: { label: 'DR', bounds: bonusBetween(0, 50) },
        hit: wholeKind('To hit', -20, 20),
      },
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
  party: partySchema,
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
