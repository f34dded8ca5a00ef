// Figures as a person reads them.

import { formatHandful, type Handful } from '../../../core/dice';
import { capitalised } from '../../../core/words';
import type { Figure } from '../../../engine/figure';
import type { FigureName } from './catalogue';

/** For those whose keys do not speak for themselves. Any other is labelled from its key. */
const WORDS: Partial<Record<FigureName, readonly [label: string, about?: string]>> = {
  hp: ['HP'],
  sp: ['SP', 'Structure points'],
  armor: ['Armour'],
  across: ['Base size'],
  mendOn: ['Mends on'],
  mends: ['HP restored'],
  repairs: ['SP restored'],
  scatter: ['Overshoots'],
  perInches: ['Per inches', 'Moved, for each hit'],
  clears: ['Crosses walls', 'Inches high'],
  mystoidDamage: ['To Mystoids', 'More damage'],
  die: ['Die', 'Its number of sides'],
  cover: ['Cover', 'Taken off the roll to hit'],
  hesitation: ['Hesitation', 'The roll a Human needs to shoot a ManDroid'],
  pointBlank: ['Point blank', 'Its range in inches'],
  contact: ['Contact', 'Inches between bases that count as touching'],
  contactHeight: ['Contact height', 'Inches above or below that a blow reaches'],
  cohesion: ['Cohesion', 'Inches between the models of a squad'],
  run: ['Run', 'Times a model’s Move'],
  fall: ['Fall', 'Damage for each inch fallen'],
  centre: ['Centre', 'Inches from the centre within which models score'],
  manHardness: ['Man hardness', 'Multiplies the damage of hitting a man'],
  vehicleHardness: ['Vehicle hardness', 'Multiplies the damage of hitting a vehicle'],
  buildingHardness: ['Building hardness', 'Multiplies the damage of hitting a building'],
  manFrailty: ['Man frailty', 'Multiplies what a man suffers in a collision'],
  dronesPerTechoid: ['Drones per Techoid'],
  bugsPerJuicer: ['Bugs per Juicer'],
  squadDroidsPerTechoid: ['SquadDroids per Techoid'],
  troopersPerSpecialist: ['Troopers per specialist', 'For each medik, and each mechanik'],
  buildingSp: ['Building SP'],
  wallSp: ['Wall SP'],
};

/** `wakeRange` and `wave-permanent` become "Wake range" and "Wave permanent". */
export const titleOf = (key: string): string => capitalised(key.replace(/-|(?=[A-Z])/g, ' ').toLowerCase());

export function wordsFor(figure: string): { label: string; about: string } {
  const [label, about = ''] = WORDS[figure as FigureName] ?? [titleOf(figure)];
  return { label, about };
}

/** An entry's figures by key, each as a file would write it. */
export const writtenFigures = (figures: object): Map<string, Figure<string>> =>
  new Map(
    Object.entries(figures as Record<string, Figure<number | Handful>>).map(([key, { value, origin }]) => [
      key,
      { value: typeof value === 'number' ? String(value) : formatHandful(value), origin },
    ]),
  );
