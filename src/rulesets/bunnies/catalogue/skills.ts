// The skills open to a rabbit. Their names are printed; few of their difficulties and defaults are.

import { idOf } from '../../../encounter/records';
import { house, printed, type Figure } from '../../../engine/figure';

export const BASES = ['dx', 'iq', 'ht'] as const;
export const DIFFICULTIES = ['easy', 'average', 'hard', 'very-hard'] as const;

export interface Skill {
  readonly name: string;
  readonly kind: string;
  /** One based on IQ is mental, and the rest physical. */
  readonly base: (typeof BASES)[number];
  readonly difficulty: (typeof DIFFICULTIES)[number];
  /** How far below its base it is rolled without training; without this, it cannot be. */
  readonly figures: { readonly untrained?: Figure };
}

const GROUPS: readonly (readonly [Skill['base'], Skill['difficulty'], Figure | null, string])[] = [
  ['dx', 'easy', null, 'Brawling'],
  ['dx', 'easy', house(4), 'Jumping, Swimming'],
  ['dx', 'average', house(5), 'Climbing, Dancing, Sports, Stealth'],
  ['dx', 'hard', house(6), 'Acrobatics, Escape, Sleight of Paw'],
  ['dx', 'hard', house(3), 'Throwing'],
  ['dx', 'hard', null, 'Bunny-lash'],
  ['ht', 'average', house(4), 'Carousing, Sex Appeal'],
  ['ht', 'hard', house(6), 'Running'],
  [
    'iq',
    'easy',
    house(4),
    'Area Knowledge, Camouflage, Carpentry, First Aid, Gesture, Leatherworking, Savoir-Faire, Scrounging',
  ],
  [
    'iq',
    'average',
    house(5),
    'Acting, Administration, Architecture, Bard, Disguise, Fast Talk, Gambling, Interrogation, Languages, ' +
      'Leadership, Mechanic, Merchant, Meteorology, Performance, Poetry, Streetwise, Survival, Teaching, ' +
      'Tracking, Traps',
  ],
  [
    'iq',
    'hard',
    house(6),
    'Animal Handling, Anthropology, Artist, Astrology, Botany, Detect Lies, Diagnosis, Diplomacy, Ecology, ' +
      'Engineering, History, Literature, Naturalist, Physician, Poisons, Psychology, Strategy, Tactics, ' +
      'Theology, Ventriloquism, Veterinary, Zoology',
  ],
  ['iq', 'very-hard', null, 'Linguistics'],
  ['iq', 'very-hard', printed(7), 'Herbary'],
  ['iq', 'hard', null, 'Foresight, Glimpse, Healing, Mind Shield'],
];

export const SKILLS: Readonly<Record<string, Skill>> = Object.fromEntries(
  GROUPS.flatMap(([base, difficulty, untrained, names]) =>
    names.split(', ').map((name): [string, Skill] => {
      const kind = idOf(name);
      return [kind, { name, kind, base, difficulty, figures: untrained ? { untrained } : {} }];
    }),
  ).sort(([a], [b]) => (a < b ? -1 : 1)),
);

export const POWERS = ['esp', 'telepathy', 'mind-shield', 'healing'] as const;

export type Power = (typeof POWERS)[number];

export const POWER_NAMES: Readonly<Record<Power, string>> = {
  esp: 'ESP',
  telepathy: 'Telepathy',
  'mind-shield': 'Mind Shield alone',
  healing: 'Healing',
};

/** Each psionic skill needs one of its powers. */
export const PSIONIC: Readonly<Partial<Record<string, readonly Power[]>>> = {
  foresight: ['esp'],
  glimpse: ['telepathy'],
  healing: ['healing'],
  'mind-shield': ['mind-shield', 'telepathy'],
};

export const difficultyOf = ({ base, difficulty }: Skill): string =>
  `${base.toUpperCase()}, ${difficulty.replace('-', ' ')}`;
