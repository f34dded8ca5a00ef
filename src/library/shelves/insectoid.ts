import type { Shelf } from '../rulesets';

export const shelf: Shelf = {
  title: 'Insectoid',
  game: async () => (await import('../../rulesets/insectoid/game')).insectoid,
  armies: () => import('../../rulesets/insectoid/kit'),
  builder: async () => (await import('../../rulesets/insectoid/builder')).builder,
  files: () => import('../../rulesets/insectoid/files'),
  armyReader: () => import('../../rulesets/insectoid/files/army-report'),
  manual: async () => (await import('../../rulesets/insectoid/manual')).manual,
  workshop: async () => (await import('../../rulesets/insectoid/workshop')).workshop,
};
