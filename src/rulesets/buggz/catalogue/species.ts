import { dice, type Throw } from '../../../encounter/throws';
import { house, inferred, printed, type Figure } from '../../../engine/figure';
import type { Disposition, Skill } from './traits';

interface Figures {
  readonly brains: Figure<Throw>;
  readonly braun: Figure<Throw>;
  readonly armor: Figure<Throw>;
  readonly reflex: Figure<Throw>;
  readonly manna?: Figure<Throw>;
  readonly fly?: Figure;
  readonly jump?: Figure;
  /** These two stand in for the general figures of the same names. */
  readonly pincers?: Figure<Throw>;
  readonly riders?: Figure;
  /** Across its base, in centimetres. */
  readonly size: Figure;
}

export interface Species {
  readonly name: string;
  readonly kind: string;
  readonly figures: Figures;
  readonly dispositions: readonly Disposition[];
  readonly skills: readonly Skill[];
  readonly diet: string;
}

type Template = Omit<Species, 'kind'>;

const d = (count: number, sides: number) => printed(dice(count, sides));

const [D4, D6, D2x6, D3x6, D3x8, D3x10] = [d(1, 4), d(1, 6), d(2, 6), d(3, 6), d(3, 8), d(3, 10)];

type Rolled = Figure<Throw>;

const stats = (brains: Rolled, braun: Rolled, armor: Rolled, reflex: Rolled, size: number) => ({
  brains,
  braun,
  armor,
  reflex,
  size: house(size),
});

const species = (
  name: string,
  figures: Figures,
  dispositions: Disposition[],
  skills: Skill[],
  diet: string,
): Template => ({ name, figures, dispositions, skills, diet });

// prettier-ignore
const PARENTS = {
  ant: species('Ant', stats(D2x6, D3x6, D3x6, D3x8, 1), ['loyalty', 'short-fused'],
    ['dig', 'pincers', 'strength-feat', 'melee', 'scrounge-food', 'intimidate', 'subdue-anger'], 'plants and seeds'),
  'praying-mantis': species('Praying Mantis', { ...stats(D3x6, D3x6, D2x6, D2x6, 1.6), fly: printed(5), manna: D3x8 },
    ['social-stigma'], ['magic-use', 'hands', 'intimidate'], 'bugs'),
  worm: species('Worm', { ...stats(D3x8, D3x6, D6, D6, 1.4), manna: D3x10 }, [],
    ['dig', 'strength-feat', 'magic-use', 'mount'], 'soil'),
  spider: species('Spider', stats(D2x6, D3x8, D2x6, D3x8, 1.4), ['social-stigma', 'short-fused'],
    ['dig', 'silk', 'strength-feat', 'melee', 'fangs', 'intimidate', 'subdue-anger'], 'bugs'),
  fly: species('Fly', { ...stats(D2x6, D3x6, D6, D3x8, 1), fly: printed(15) }, ['short-fused'],
    ['melee', 'strength-feat', 'scrounge-food', 'sticky-feet', 'reflexive-intuition', 'intimidate', 'subdue-anger'],
    'rotten fruit'),
  wasp: species('Wasp', { ...stats(D2x6, D3x6, D2x6, D3x6, 1.2), fly: printed(10), pincers: d(1, 8) },
    ['social-stigma', 'short-fused'],
    ['dig', 'melee', 'pincers', 'stinger-use', 'intimidate', 'subdue-anger', 'strength-feat'], 'bugs'),
  centipede: species('Centipede', stats(D2x6, D3x8, D6, D3x10, 1.6), ['social-stigma'],
    ['dig', 'melee', 'stinger-use', 'intimidate', 'mount', 'strength-feat'], 'bugs'),
  butterfly: species('Butterfly', { ...stats(D3x6, D6, D6, D2x6, 1.4), fly: printed(10), manna: D3x10 }, [],
    ['melee', 'magic-use'], 'pollen'),
  dragonfly: species('Dragonfly', { ...stats(D2x6, D6, D2x6, D2x6, 1.6), fly: printed(15), manna: D3x6 }, [],
    ['melee', 'magic-use', 'intimidate', 'mount'], 'pollen'),
  beetle: species('Beetle', stats(D6, D3x8, D3x10, D6, 1.5), [],
    ['dig', 'ram', 'swim', 'intimidate', 'mount', 'strength-feat'], 'plants and seeds'),
  gnat: species('Gnat', { ...stats(D3x10, D6, D6, D2x6, 0.8), fly: printed(5), manna: D3x8 }, ['paranoia'],
    ['melee', 'magic-use'], 'bacteria'),
  cockroach: species('Cockroach', { ...stats(D2x6, D3x6, D3x8, D3x6, 1.3), jump: printed(5) },
    ['loyalty', 'social-stigma', 'short-fused'],
    ['dig', 'intimidate', 'melee', 'strength-feat', 'scrounge-food', 'subdue-anger', 'scurry'], 'rotten fruit'),
  'water-strider': species('Water Strider', { ...stats(D3x6, D6, D6, D3x6, 1.2), manna: D2x6, riders: printed(1) }, [],
    ['water-walk', 'mount', 'magic-use'], 'water bacteria'),
};

interface Changes extends Partial<Pick<Species, 'dispositions' | 'diet'>> {
  readonly figures?: Partial<Figures>;
  readonly loses?: readonly Skill[];
  readonly gains?: readonly Skill[];
}

function variant(
  name: string,
  of: keyof typeof PARENTS,
  { figures, loses = [], gains = [], ...rest }: Changes = {},
): Template {
  const parent = PARENTS[of];
  const skills = [...parent.skills.filter((skill) => !loses.includes(skill)), ...gains];
  return { ...parent, ...rest, name, figures: { ...parent.figures, ...figures }, skills };
}

const HOPPER = { loses: ['pincers'], gains: ['kick'] } as const;

// prettier-ignore
const VARIANTS = {
  termite: variant('Termite', 'ant', { figures: { braun: D6, fly: inferred(5), manna: D3x6 },
    loses: ['pincers', 'strength-feat'], gains: ['magic-use'], diet: 'wood' }),
  locust: variant('Locust', 'ant', { ...HOPPER, figures: { fly: printed(5) } }),
  grasshopper: variant('Grasshopper', 'ant', { ...HOPPER, figures: { jump: printed(5) } }),
  caterpillar: variant('Caterpillar', 'worm', { loses: ['dig'], gains: ['silk'], diet: 'plants' }),
  scorpion: variant('Scorpion', 'spider', { loses: ['silk'], gains: ['tail-use'] }),
  mosquito: variant('Mosquito', 'fly', { diet: 'water bacteria' }),
  bee: variant('Bee', 'wasp', { figures: { manna: D6 }, dispositions: [],
    loses: ['pincers'], gains: ['magic-use'], diet: 'pollen' }),
  millipede: variant('Millipede', 'centipede', { figures: { brains: D6, armor: D3x6, manna: D2x6 }, dispositions: [],
    loses: ['stinger-use'], gains: ['magic-use'], diet: 'soil' }),
  moth: variant('Moth', 'butterfly', { diet: 'plants and blossom' }),
  'stick-bug': variant('Stick Bug', 'dragonfly', { figures: { fly: printed(0) },
    loses: ['intimidate'], gains: ['camouflage'] }),
  'rhino-beetle': variant('Rhino Beetle', 'beetle', { gains: ['horn'] }),
  mayfly: variant('Mayfly', 'gnat'),
  junebug: variant('Junebug', 'cockroach', { figures: { brains: D6, fly: inferred(5), jump: printed(0) },
    diet: 'plants and seeds' }),
};

const STRANGE = { loses: ['silk', 'fangs'], gains: ['camouflage', 'scurry', 'sticky-feet'] } as const;

/** From the adventure Dream Big Dreams, which leaves their skills to the game master. */
const STRANGERS = {
  arachnid: variant('Arachnid', 'spider', {
    ...STRANGE,
    figures: { braun: D4, reflex: D3x10, size: house(0.9) },
  }),
  'arachnid-queen': variant('Arachnid Queen', 'spider', {
    ...STRANGE,
    figures: { braun: D3x6, reflex: D2x6, size: house(2) },
  }),
};

export const FAMILIES = {
  species: Object.keys(PARENTS),
  variants: Object.keys(VARIANTS),
  strangers: Object.keys(STRANGERS),
};

export const SPECIES: Readonly<Record<string, Species>> = Object.fromEntries(
  Object.entries({ ...PARENTS, ...VARIANTS, ...STRANGERS }).map(([kind, entry]) => [
    kind,
    { ...entry, kind },
  ]),
);
