import type { Shelf } from '../rulesets';

const files = async () => (await import('../../rulesets/buggz/files')).files;

export const shelf: Shelf = {
  title: 'Buggz',
  game: async () => (await import('../../rulesets/buggz/game')).buggz,
  files,
  armies: files,
  manual: async () => (await import('../../rulesets/buggz/manual/manual')).manual,
  maker: async () => (await import('../../rulesets/buggz/maker/maker')).maker,
};
