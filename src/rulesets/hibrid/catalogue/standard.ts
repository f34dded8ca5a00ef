import type { Ruling } from '../../../encounter/files/rulebook';
import { dice } from '../../../encounter/throws';
import { house, inferred, printed } from '../../../engine/figure';
import { POWERS } from './powers';
import { STOCK } from './stock';

export const CATALOGUE = {
  powers: POWERS,
  bugs: STOCK,
  general: {
    'attribute-points': printed(10),
    'aspect-points': printed(30),
    stun: inferred(10),
    'stun-per-rsil': inferred(10),
    phys: inferred(10),
    armv: printed(2),
    length: printed(5),
    mass: printed(5),
    move: printed(1),
    load: printed(10),
    'least-load': house(5),
    range: printed(1),
    'extreme-range': printed(10),
    seconds: printed(10),
    unopposed: house(11),
    critical: house(20),
    unarmed: house(dice(1, 10)),
    drying: printed(1),
    healed: house(1),
    'swarm-rounds': house(10),
    'swarm-band': house(25),
    lull: house(10),
  },
};

export type Catalogue = typeof CATALOGUE;

export const RULINGS = {
  'average-damage': {
    label: 'Every bug takes its damage at the average',
    standard: false,
    origin: 'printed',
  },
} as const satisfies Record<string, Ruling>;
