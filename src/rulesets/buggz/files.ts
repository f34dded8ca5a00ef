import * as z from 'zod';
import type { Rulebook } from '../../encounter/files/rulebook';
import { shelfOf } from '../../encounter/files/shelf';
import { between, name, wholeBetween } from '../../files/bounds';
import { describe } from './army/character';
import { problemsOf } from './army/legality';
import { partySchema, skillList } from './army/party';
import { GENERAL } from './catalogue/general';
import { CATALOGUE, RULINGS } from './catalogue/standard';
import { DISPOSITIONS, idsOf, STATS } from './catalogue/traits';
import { rules } from './phases/rules';
import type { Setup } from './state/state';

const rating = wholeBetween(0, 100);

const book: Rulebook<Setup> = {
  catalogue: CATALOGUE,
  general: GENERAL,
  sections: {
    species: {
      what: 'species',
      figures: {
        ...Object.fromEntries(idsOf(STATS).map((stat) => [stat, { label: STATS[stat], bounds: 'dice' }])),
        fly: { label: 'Fly', bounds: rating },
        jump: { label: 'Jump', bounds: rating },
        pincers: { label: 'Damage of Pincers', bounds: 'dice' },
        riders: { label: 'Riders', bounds: rating },
        size: { label: 'Size', bounds: between(0.5, 3) },
      },
      choices: {
        dispositions: z.array(z.enum(idsOf(DISPOSITIONS))).max(idsOf(DISPOSITIONS).length),
        skills: skillList,
        diet: name,
      },
    },
  },
  rulings: RULINGS,
  tables: ['garden-path'],
  party: partySchema,
  problemsOf,
  describe,
};

export const files = shelfOf(rules, book);
