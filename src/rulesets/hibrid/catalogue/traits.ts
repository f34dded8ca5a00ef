// What every bug is described by.

export const ATTRIBUTES = ['str', 'rsil', 'rflx', 'will', 'intl', 'perc'] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_USES: Readonly<Record<Attribute, string>> = {
  str: 'Strength: adds to Kill, and sets the load',
  rsil: 'Resilience: adds to Eat, sets STUN and PHYS, and withstands an odor',
  rflx: 'Reflexes: adds to Mate, to initiative and to an ambush',
  will: 'Will: adds to Resist Pheromone',
  intl: 'Intellect: adds to Poo',
  perc: 'Perception: notices a hidden bug',
};

export const SKILL_IDS = ['eat', 'kill', 'poo', 'mate', 'resist'] as const;

export type Skill = (typeof SKILL_IDS)[number];

export const SKILLS: Readonly<Record<Skill, { name: string; attribute: Attribute; covers: string }>> = {
  eat: { name: 'Eat', attribute: 'rsil', covers: 'Getting a meal, and not becoming one' },
  kill: { name: 'Kill', attribute: 'str', covers: 'Attack and defence' },
  poo: { name: 'Poo', attribute: 'intl', covers: 'Making dung and putting it to use' },
  mate: { name: 'Mate', attribute: 'rflx', covers: 'Courtship and all that follows' },
  resist: { name: 'Resist Pheromone', attribute: 'will', covers: 'Ignoring another bug’s order' },
};

export const RANKS = [5, 4, 3, 2, 1] as const;

/** For a bug that does not say. */
export const USUAL_RANKS: Readonly<Record<Skill, number>> = { eat: 3, kill: 5, poo: 1, mate: 2, resist: 4 };

export const SENSE_IDS = ['compound-eye', 'sonic', 'smell'] as const;

export type Sense = (typeof SENSE_IDS)[number];

export const SENSES: Readonly<Record<Sense, { name: string; detail: string }>> = {
  'compound-eye': { name: 'Compound Eye', detail: 'It sees all round, and is never surprised.' },
  sonic: {
    name: 'Sonic Perception',
    detail: 'It feels vibrations: it notices hidden bugs through cover, and none that moves can surprise it.',
  },
  smell: { name: 'Smell', detail: 'It notices hidden bugs through cover, and from extreme range.' },
};
