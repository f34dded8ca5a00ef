import * as z from 'zod';
import { partyEntry } from '../../../encounter/files/party';
import { name, wholeBetween } from '../../../files/bounds';
import { score } from '../catalogue/bounds';
import type { Catalogue } from '../catalogue/standard';
import { ATTRIBUTES, RANKS, recordOf, SENSE_IDS, SKILL_IDS } from '../catalogue/traits';

const scores = <Key extends string>(keys: readonly Key[]) =>
  z.strictObject(recordOf(keys, () => score.optional())).optional();

const prose = z.string().max(1000).optional();

export const partyOf = ({ powers }: Catalogue) =>
  partyEntry(
    'hibrid',
    {
      species: name,
      sense: z.enum(SENSE_IDS).optional(),
      attributes: scores(ATTRIBUTES),
      ranks: z.strictObject(recordOf(SKILL_IDS, () => wholeBetween(1, RANKS.length))).optional(),
      powers: scores(Object.keys(powers)),
      damage: z.enum(['rolled', 'average']).optional(),
      description: prose,
      home: prose,
    },
    {},
  );

export type Party = z.infer<ReturnType<typeof partyOf>>;

export type Character = Party['members'][number];
