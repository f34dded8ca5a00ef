import type { Shelf } from '../rulesets';

const files = async () => (await import('../../rulesets/hibrid/files')).files;

export const shelf: Shelf = {
  title: 'HiBRiD Insect World',
  game: async () => (await import('../../rulesets/hibrid/game')).hibrid,
  files,
  armies: files,
  maker: async () => (await import('../../rulesets/hibrid/maker/maker')).maker,
  manual: async () => (await import('../../rulesets/hibrid/manual/manual')).manual,
};
