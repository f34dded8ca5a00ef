import * as z from 'zod';
import { partyEntry } from '../../encounter/files/party';
import type * as Encounter from '../../encounter/play/state';
import { dice } from '../../encounter/throws';
import { house, printed } from '../../engine/figure';
import { name, wholeBetween } from '../../files/bounds';

export const CATALOGUE = {
  powers: {
    bite: { name: 'Bite', kind: 'bite', figures: { cost: printed(5), damage: printed(dice(2, 10)) } },
  },
  general: { armor: printed(2), unopposed: house(11) },
};

export const party = () =>
  partyEntry(
    'hibrid',
    { species: name, str: wholeBetween(0, 10).default(0), lurks: z.boolean().default(false) },
    {},
  );

export type Party = z.infer<ReturnType<typeof party>>;

export type Setup = Encounter.Setup<Party, typeof CATALOGUE, 'average-damage'>;

export interface Sheet extends Encounter.Sheet {
  readonly kill: number;
}

export interface Bug extends Encounter.Creature<Sheet> {
  moved: boolean;
}

export interface State extends Encounter.State<Bug, Setup> {
  /** Those yet to act this round, in order. */
  queue: readonly number[];
}
