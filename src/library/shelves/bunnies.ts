import type { Shelf } from '../rulesets';

const files = async () => (await import('../../rulesets/bunnies/files')).files;

export const shelf: Shelf = {
  title: 'Bunnies & Burrows',
  game: async () => (await import('../../rulesets/bunnies/game')).bunnies,
  files,
  armies: files,
  maker: async () => (await import('../../rulesets/bunnies/maker/maker')).maker,
  manual: async () => (await import('../../rulesets/bunnies/manual/manual')).manual,
};
