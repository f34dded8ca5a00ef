// Advantages, disadvantages and phobias.

import { idOf } from '../../../encounter/records';
import { house, printed, type Figure } from '../../../engine/figure';

export interface Trait {
  readonly name: string;
  readonly kind: string;
  readonly barred: boolean;
  readonly detail: string;
  readonly figures: { readonly cost: Figure; readonly dr?: Figure; readonly hit?: Figure };
}

type Row = readonly [string, Figure, string, Partial<Trait['figures']>?];

// prettier-ignore
const OPEN: readonly Row[] = [
  ['Combat Reflexes', house(15), 'Better at dodging and at Fright Checks.'],
  ['Toughness', house(10), 'A thick hide, which keeps off damage.', { dr: house(1) }],
  ['Great Toughness', house(25), 'A thicker hide, in place of Toughness.', { dr: house(2) }],
  ['Empathy', house(15), 'Reads the feelings of rabbits. With Healing, it makes an Empath.'],
  ['Animal Empathy', house(5), 'Reads the feelings of other species.'],
  ['Greater Animal Empathy', printed(15), 'An Empath can heal any species, and attack none.'],
  ['Owsla', house(5), 'Holds rank in the warren’s guard.'],
  ['No Smell', printed(-15), 'Scents no hidden enemy, and cannot tell one herb from another.'],
  ['Colorblindness', printed(-5), 'Finds herbs harder to identify.'],
  ['Berserk', printed(-25), 'May lose all control when wounded.'],
  ['Berserk at Rabbits', printed(-10), 'May lose all control when a rabbit wounds it.'],
  ['One Eye', house(-15), 'Attacks less well, and has no Peripheral Vision.', { hit: house(-1) }],
  ['Blind', house(-40), 'Attacks badly, and has no Peripheral Vision.', { hit: house(-6) }],
  ['One Forepaw', house(-20), 'Cannot throw or pin.'],
];

const BARRED =
  'Lightning Calculator, Literacy, Mathematical Ability, Wealth, Alcoholism, Illiteracy, Legless, One-Legged, ' +
  'Poverty, Pyromania, Fear of Thirteen';

/** A game master may allow these, and then sets their cost. */
const WITHHELD =
  'Clerical Investment, Magical Aptitude, Magic Resistance, Shapeshifting, Fear of Magic, Psychokinesis, ' +
  'Teleportation, Anti-Psi';

const entry = ([name, cost, detail, more]: Row, barred: boolean): [string, Trait] => [
  idOf(name),
  { name, kind: idOf(name), barred, detail, figures: { cost, ...more } },
];

const barredOf = (names: string, detail: string) =>
  names.split(', ').map((name) => entry([name, house(0), detail], true));

export const TRAITS: Readonly<Record<string, Trait>> = Object.fromEntries([
  ...OPEN.map((row) => entry(row, false)),
  ...barredOf(BARRED, 'Not for rabbits.'),
  ...barredOf(WITHHELD, 'Only if the game master allows it.'),
]);

export const PHOBIAS = ['monsters', 'noise', 'oceans', 'crowds'] as const;

export type Phobia = (typeof PHOBIAS)[number];

export const PHOBIA_NAMES: Readonly<Record<Phobia, string>> = {
  monsters: 'Fear of monsters',
  noise: 'Fear of loud noise',
  oceans: 'Fear of oceans',
  crowds: 'Fear of crowds',
};

/** The last three are for a phobia that the game master imposes on all rabbits. */
export const DEGREES = ['mild', 'severe', 'inborn', 'inborn-severe', 'immune'] as const;

export type Degree = (typeof DEGREES)[number];

export const DEGREE_NAMES: Readonly<Record<Degree, string>> = {
  mild: 'mild',
  severe: 'severe',
  inborn: 'inborn',
  'inborn-severe': 'inborn and severe',
  immune: 'bought off',
};
