import type { Ruling } from '../../../encounter/files/rulebook';
import { CREATURES } from './creatures';
import { GENERAL } from './general';
import { HERBS } from './herbs';
import { SKILLS } from './skills';
import { TRAITS } from './traits';

export const CATALOGUE = {
  creatures: CREATURES,
  skills: SKILLS,
  traits: TRAITS,
  herbs: HERBS,
  general: GENERAL,
};

export type Catalogue = typeof CATALOGUE;

export const RULINGS = {
  'fright-checks': {
    label: 'A predator’s approach calls for a Fright Check',
    standard: true,
    origin: 'house',
  },
  'seers-may-brawl': { label: 'A Seer may learn Brawling', standard: false, origin: 'inferred' },
  'lash-for-owsla': { label: 'Only the Owsla may learn Bunny-lash', standard: false, origin: 'printed' },
} as const satisfies Record<string, Ruling>;

/** The figures and rulings in force. */
export interface Judged {
  readonly catalogue: Catalogue;
  readonly rulings: Readonly<Record<keyof typeof RULINGS, boolean>>;
}
