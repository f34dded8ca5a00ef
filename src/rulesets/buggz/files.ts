import * as z from 'zod';
import { diceKind, wholeKind } from '../../encounter/files/figure-kinds';
import type { Rulebook } from '../../encounter/files/rulebook';
import { shelfOf } from '../../encounter/files/shelf';
import { idsOf, mapped } from '../../encounter/records';
import { between, name } from '../../files/bounds';
import { describe } from './army/character';
import { partySchema, skillList } from './army/party';
import { problemsOf } from './army/problems';
import { GENERAL_ROWS } from './catalogue/general';
import { CATALOGUE, RULINGS } from './catalogue/standard';
import { DISPOSITIONS, STATS } from './catalogue/traits';
import { rules } from './rules';
import type { Setup } from './state/state';

const book: Rulebook<Setup> = {
  catalogue: CATALOGUE,
  general: GENERAL_ROWS,
  sections: {
    species: {
      what: 'species',
      figures: {
        ...mapped(STATS, diceKind),
        fly: wholeKind('Fly', 0, 100),
        jump: wholeKind('Jump', 0, 100),
        pincers: diceKind('Damage of Pincers'),
        riders: wholeKind('Riders', 0, 100),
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
