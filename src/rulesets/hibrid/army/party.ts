// A party file's keys.

import * as z from 'zod';
import { partyEntry, someOf } from '../../../encounter/files/party';
import { recordOf } from '../../../encounter/records';
import { bonusBetween, name } from '../../../files/bounds';
import { score } from '../catalogue/bounds';
import type { Catalogue } from '../catalogue/standard';
import { ATTRIBUTES, RANKS, SENSE_IDS, SKILL_IDS } from '../catalogue/traits';

const prose = z.string().max(1000).optional();

export const partySchema = ({ powers }: Catalogue) =>
  partyEntry(
    'hibrid',
    {
      species: name,
      sense: z.enum(SENSE_IDS).optional(),
      attributes: someOf(ATTRIBUTES, score),
      ranks: z.strictObject(recordOf(SKILL_IDS, () => bonusBetween(1, RANKS.length))).optional(),
      powers: someOf(Object.keys(powers), score),
      damage: z.enum(['rolled', 'average']).optional(),
      description: prose,
      home: prose,
    },
    {},
  );

export type Party = z.infer<ReturnType<typeof partySchema>>;

export type Member = Party['members'][number];
