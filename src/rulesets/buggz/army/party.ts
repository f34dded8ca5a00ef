// A party file's keys.

import * as z from 'zod';
import { partyEntry } from '../../../encounter/files/party';
import { idsOf } from '../../../encounter/records';
import { bonusBetween, name, wholeBetween } from '../../../files/bounds';
import type { Catalogue } from '../catalogue/standard';
import { SKILLS, SPELLS, WEAPONS } from '../catalogue/traits';

export const MOST_STAT = 100;

const MOST_WAVES = 20;

const stat = wholeBetween(1, MOST_STAT).optional();

export const skillList = z.array(z.enum(idsOf(SKILLS))).max(idsOf(SKILLS).length);

export const partySchema = ({ species }: Catalogue) =>
  partyEntry(
    'buggz',
    {
      species: z.enum(Object.keys(species)),
      brains: stat,
      braun: stat,
      armor: stat,
      reflex: stat,
      manna: stat,
      extra: bonusBetween(0, MOST_STAT).optional(),
      skills: skillList.optional(),
      spells: z
        .array(z.enum(idsOf(SPELLS)))
        .max(idsOf(SPELLS).length)
        .optional(),
      weapon: z.enum(idsOf(WEAPONS)).optional(),
      wave: wholeBetween(1, MOST_WAVES).optional(),
      flees: wholeBetween(0, 200).optional(),
    },
    {
      waves: z
        .array(z.strictObject({ name: name.optional(), rest: z.boolean().optional() }))
        .max(MOST_WAVES)
        .optional(),
    },
  );

export type Party = z.infer<ReturnType<typeof partySchema>>;

export type Member = Party['members'][number];
