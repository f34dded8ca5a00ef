import { shelfOf } from '../../encounter/files/shelf';
import { wholeBetween } from '../../files/bounds';
import { rules } from './rules';
import { CATALOGUE, party } from './state';

const amount = wholeBetween(0, 1000);

export const files = shelfOf(rules, {
  catalogue: CATALOGUE,
  general: {
    armor: { label: 'ARMV', bounds: amount },
    unopposed: { label: 'Unopposed roll', bounds: amount },
  },
  sections: {
    powers: {
      what: 'power',
      figures: { cost: { label: 'Cost', bounds: amount }, damage: { label: 'Damage', bounds: 'dice' } },
    },
  },
  rulings: {
    'average-damage': { label: 'Damage is taken at the average', standard: false, origin: 'printed' },
  },
  tables: ['pond-edge'],
  party,
  problemsOf: () => [],
  describe: ({ species, str }) => ({ kind: species, cost: 30, parts: [`STR ${str}`] }),
});
