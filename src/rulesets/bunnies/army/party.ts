// A party file's keys.

import * as z from 'zod';
import { partyEntry, someOf } from '../../../encounter/files/party';
import { between, percentage, wholeBetween } from '../../../files/bounds';
import { POWERS } from '../catalogue/skills';
import type { Catalogue } from '../catalogue/standard';
import { DEGREES, PHOBIAS } from '../catalogue/traits';

export const RABBIT = 'rabbit';

export const AIMS = ['fight', 'flee', 'hunt'] as const;

export const MOST = {
  attribute: 200,
  level: 40,
  smell: 10,
  months: 120,
  load: 1000,
  stones: 4,
  points: 1000,
};

const attribute = wholeBetween(1, MOST.attribute).optional();
const level = wholeBetween(1, MOST.level);

export const partySchema = ({ creatures, skills, traits }: Catalogue) =>
  partyEntry(
    'bunnies',
    {
      species: z.enum([RABBIT, ...Object.keys(creatures).filter((id) => id !== RABBIT)]).default(RABBIT),
      st: attribute,
      dx: attribute,
      iq: attribute,
      ht: attribute,
      points: wholeBetween(0, MOST.points).optional(),
      months: wholeBetween(1, MOST.months).optional(),
      smell: wholeBetween(0, MOST.smell).optional(),
      traits: z
        .array(z.enum(Object.keys(traits)))
        .max(50)
        .optional(),
      fears: someOf(PHOBIAS, z.enum(DEGREES)),
      powers: someOf(POWERS, level),
      skills: someOf(Object.keys(skills), level),
      load: between(0, MOST.load).optional(),
      stones: wholeBetween(0, MOST.stones).optional(),
      strange: z.boolean().optional(),
    },
    { aim: z.enum(AIMS).optional(), bolts: percentage.optional() },
  );

export type Party = z.infer<ReturnType<typeof partySchema>>;

export type Member = Party['members'][number];

/** The share of its hit points, in hundredths, at which a bot runs unless its party says otherwise. */
export const BOLTS = 30;
