// The herbs that the rules name. Their charts are in another book, so parts, methods and most effects are our own.

import { idOf } from '../../../encounter/records';

/** Each with its penalty. */
export const SMELLS = { sweet: 0, sour: 1, acrid: 3, pungent: 5 };
export const CLARITIES = { clear: 0, cloudy: 1, murky: 3, dense: 5 };
export const METHODS = {
  lick: 0,
  wet: 1,
  dry: 2,
  crumble: 3,
  squeeze: 4,
  'remove-dirt': 5,
  chew: 6,
  'pick-off-bugs': 7,
  'treat-with-herb': 8,
};

export const PARTS = ['root', 'stem', 'leaf', 'flower', 'fruit'] as const;

export interface Herb {
  readonly name: string;
  readonly kind: string;
  readonly smell: keyof typeof SMELLS;
  readonly clarity: keyof typeof CLARITIES;
  readonly part: (typeof PARTS)[number];
  readonly method: keyof typeof METHODS;
  readonly effect: string;
  readonly figures: object;
}

// prettier-ignore
const ROWS: readonly (readonly [string, Herb['smell'], Herb['clarity'], Herb['part'], Herb['method'], string])[] = [
  ['Redberry', 'sour', 'murky', 'fruit', 'squeeze', 'Eaten, it restores 1d hit points (house).'],
  ['Snuffball', 'sweet', 'clear', 'flower', 'dry', 'Thrown, it stuns one who fails a HT roll with sneezing (house).'],
  ['Dodgeweed', 'sweet', 'dense', 'leaf', 'wet', 'Eaten, it gives +1 to Dodge for 10 minutes (house).'],
  ['Heroflower', 'pungent', 'dense', 'flower', 'pick-off-bugs', 'Eaten, it spares all Fright Checks for an hour (house).'],
  ['Wildroot', 'acrid', 'cloudy', 'root', 'remove-dirt', 'Eaten, it makes a rabbit Berserk for 30 minutes.'],
];

export const HERBS: Readonly<Record<string, Herb>> = Object.fromEntries(
  ROWS.map(([name, smell, clarity, part, method, effect]) => [
    idOf(name),
    { name, kind: idOf(name), smell, clarity, part, method, effect, figures: {} },
  ]),
);

/** A method's id, as a sentence has it. */
export const wordsOf = (id: string): string => id.replaceAll('-', ' ');
