import type { Ruling } from '../../../encounter/files/rulebook';
import { GENERAL } from './general';
import { SPECIES } from './species';

export const CATALOGUE = {
  species: SPECIES,
  general: GENERAL,
};

export type Catalogue = typeof CATALOGUE;

export const RULINGS = {
  d20: { label: 'Checks use a d20, with no difficulties', standard: false, origin: 'printed' },
  'equal-passes': { label: 'A roll equal to the target passes', standard: false, origin: 'printed' },
  'heavy-ram': { label: 'A horn makes Ram heavier, not lighter', standard: false, origin: 'printed' },
} as const satisfies Record<string, Ruling>;

/** The figures and rulings in force. */
export interface Book {
  readonly catalogue: Catalogue;
  readonly rulings: Readonly<Record<keyof typeof RULINGS, boolean>>;
}
