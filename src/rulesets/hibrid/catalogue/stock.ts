// Ready-made bugs, each a legal character, for a party that names a species and no more. All are our own.

import { idOf } from '../../../encounter/records';
import { house, type Figure } from '../../../engine/figure';
import type { PowerKind } from './powers';
import type { Attribute, Sense } from './traits';

type Trait = Attribute | PowerKind;

export interface Stock {
  readonly name: string;
  readonly kind: string;
  readonly sense: Sense;
  readonly figures: Readonly<Partial<Record<Trait, Figure>>>;
}

const SHIPPED: readonly (readonly [string, Sense, Partial<Record<Trait, number>>])[] = [
  ['Ant', 'smell', { str: 2, rsil: 1, rflx: 1, will: 1, bite: 1, strength: 1 }],
  ['Bee', 'compound-eye', { str: 1, rsil: 1, rflx: 2, will: 2, fly: 1, sting: 1, anaphylaxis: 1 }],
  ['Beetle', 'smell', { str: 3, rsil: 3, armor: 3, bite: 1 }],
  ['Bombardier Beetle', 'smell', { str: 1, rsil: 2, rflx: 2, perc: 1, armor: 2, burn: 2 }],
  ['Cockroach', 'sonic', { str: 1, rsil: 3, rflx: 3, armor: 1, scurry: 1, bite: 1 }],
  ['Dragonfly', 'compound-eye', { str: 2, rsil: 2, rflx: 3, perc: 2, fly: 2, bite: 1 }],
  ['Grasshopper', 'sonic', { str: 2, rsil: 2, rflx: 2, leap: 2, bite: 1 }],
  ['Mantis', 'compound-eye', { str: 4, rsil: 3, rflx: 3, bite: 1, camouflage: 1 }],
  ['Mosquito', 'smell', { rflx: 4, perc: 2, fly: 1, sting: 1, coagulant: 1 }],
  ['Queen Ant', 'smell', { rsil: 3, will: 4, intl: 2, bite: 1, pheromone: 1, 'call-swarm': 1 }],
  ['Stink Bug', 'smell', { str: 1, rsil: 2, will: 1, armor: 1, odor: 4 }],
  ['Wasp', 'compound-eye', { str: 3, rsil: 2, rflx: 3, fly: 1, sting: 1, anaphylaxis: 2 }],
  ['Water Strider', 'sonic', { str: 2, rsil: 2, rflx: 3, perc: 1, swim: 2, bite: 1 }],
];

export const STOCK: Readonly<Record<string, Stock>> = Object.fromEntries(
  SHIPPED.map(([name, sense, traits]) => {
    const figures = Object.fromEntries(Object.entries(traits).map(([trait, value]) => [trait, house(value)]));
    return [idOf(name), { name, kind: idOf(name), sense, figures }];
  }),
);
