import type { BadgeWords } from '../../../engine/game';

export const BADGES: Readonly<Record<string, BadgeWords>> = {
  down: {
    label: 'Unconscious',
    detail: 'It dries out, losing PHYS each round, until it is healed or dead.',
    outOfAction: true,
  },
  nauseated: { label: 'Nauseated', detail: 'An odor costs it its next action.' },
  ordered: { label: 'Under orders', detail: 'It spends its next turn obeying a pheromone.' },
};
