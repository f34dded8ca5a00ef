import { figuresIn } from '../../../encounter/files/figure-kinds';
import type { Ruling } from '../../../encounter/files/rulebook';
import { GENERAL_ROWS } from './general';
import { POWERS } from './powers';
import { STOCK } from './stock';

export const CATALOGUE = {
  powers: POWERS,
  bugs: STOCK,
  general: figuresIn(GENERAL_ROWS),
};

export type Catalogue = typeof CATALOGUE;

export const RULINGS = {
  'average-damage': {
    label: 'Every bug takes its damage at the average',
    standard: false,
    origin: 'printed',
  },
} as const satisfies Record<string, Ruling>;
