// The 34 creatures, and humans.

import { idOf } from '../../../encounter/records';
import { dice, type Throw } from '../../../encounter/throws';
import { house, inferred, printed, type Figure } from '../../../engine/figure';

export const WOUNDS = ['crushing', 'cutting', 'impaling'] as const;
export const WEAPONS = ['bite', 'talons', 'peck', 'sting', 'blow'] as const;
export const TRAVELS = ['walks', 'flies', 'swims'] as const;
export const POISONS = ['none', 'A', 'C'] as const;
export const ATTRIBUTES = ['st', 'dx', 'iq', 'ht'] as const;

export type Wound = (typeof WOUNDS)[number];
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Species {
  readonly name: string;
  readonly kind: string;
  readonly wound: Wound;
  readonly weapon: (typeof WEAPONS)[number];
  readonly travel: (typeof TRAVELS)[number];
  readonly poison: (typeof POISONS)[number];
  readonly claws: boolean;
  /** It has Combat Paralysis. */
  readonly freezes: boolean;
  readonly figures: Readonly<Record<Attribute | 'move' | 'pd' | 'dr' | 'dodge' | 'feet', Figure>> & {
    /** Without it, hit points are HT. */
    readonly hp?: Figure;
    readonly damage: Figure<Throw>;
    readonly venom?: Figure<Throw>;
    readonly gun?: Figure<Throw>;
  };
}

type Extras = Partial<Omit<Species, 'figures'>> & { readonly figures?: Partial<Species['figures']> };

/** Its name; ST, DX, IQ, HT, Move, PD/DR and Dodge as the table has them; damage; length in feet; all else. */
type Row = readonly [string, string, Throw, Wound, number, Extras?];

const d = (count: number, plus = 0) => dice(count, 6, plus);
const flat = (amount: number) => dice(0, 1, amount);

const CLAWED = { claws: true };
const BIRD = { travel: 'flies', weapon: 'peck' } as const;
const RAPTOR = { travel: 'flies', weapon: 'talons' } as const;

const venomous = (poison: 'A' | 'C', venom: Throw, more?: Extras): Extras => ({
  poison,
  figures: { damage: house(flat(1)), venom: printed(venom) },
  ...more,
});

const HUMAN = '40 7 30 10/40 3 0/0 4';

// prettier-ignore
const ROWS: readonly Row[] = [
  ['Wild Dog', '20-24 10-13 8-11 13/25 5 1/1 6', d(1, 1), 'impaling', 3],
  ['Fox', '20-24 11-14 9-12 12/22 5 1/1 7', d(1, 1), 'impaling', 2, { figures: { feet: printed(2) } }],
  ['Coyote', '24-28 11-14 9-12 14/26 5 1/1 7', d(1, 2), 'impaling', 3],
  ['Wolf', '35-40 9-12 9-12 14/35 5-6 1/1 6', d(2), 'impaling', 4.5],
  ['Large Dog', '30-35 9-12 8-12 13/30 3-5 1/1 6', d(2, -1), 'impaling', 4],
  ['Medium Dog', '20-25 10-13 8-11 13/24 3-6 1/1 7', d(1, 1), 'impaling', 3],
  ['Small Dog', '11-15 10-13 8-11 11-15 3-4 1/1 7', d(1, -1), 'cutting', 1.5],
  ['Farm Cat', '11-15 12-15 9-12 11-15 4 1/0 8', d(1, -1), 'cutting', 1.5, CLAWED],
  ['Bobcat', '30-35 11-14 9-12 14/30 4 1/1 8', d(2, -1), 'impaling', 3, CLAWED],
  ['Cougar', '50-60 11-14 9-12 14/55 5-6 1/1 7', d(3), 'impaling', 5, CLAWED],
  ['Weasel', '11-15 10-13 9-12 9-13 3 0/0 8', d(1, -1), 'cutting', 1],
  ['Ferret', '18-24 12-15 8-11 11-15 3 0/0 8', d(1), 'cutting', 1.5],
  ['Badger', '30-35 8-11 8-11 15/26 3 2/1 5', d(2, -1), 'crushing', 2.5, CLAWED],
  ['Wolverine', '40-45 10-13 10-14 14/40 3 2/2 5', d(2, 1), 'cutting', 3, CLAWED],
  ['Grizzly Bear', '80 8-11 7-11 15/80 4 3/2 5', d(4, 1), 'crushing', 7, CLAWED],
  ['Black Bear', '65-75 8-11 8-11 15/70 3 2/2 5', d(3, 1), 'crushing', 5.5, CLAWED],
  ['Mongoose', '8-11 11-14 11-15 11-15 4 1/0 8', d(1, -2), 'cutting', 1.5],
  ['Flying Wolf', '8-11 9-12 8-11 12-16 6 0/0 8', d(1, -2), 'cutting', 1, { travel: 'flies' }],
  ['Raven', '10-12 9-12 9-12 12-16 12 1/1 9', d(1, -1), 'impaling', 2, BIRD],
  ['Crow', '7-10 8-11 8-11 8-10 13 0/0 9', d(1, -2), 'crushing', 1.5, BIRD],
  ['Falcon', '10-12 11-14 9-12 11-15 16 0/0 9', d(1), 'impaling', 1.5, RAPTOR],
  ['Rough Leg Hawk', '14-18 11-14 9-12 12-16 15 0/0 9', d(1, 2), 'impaling', 2, RAPTOR],
  ['Red Tail Hawk', '24-28 11-14 9-12 14/18 14 1/1 9', d(2, 1), 'impaling', 2, RAPTOR],
  ['Burrowing Owl', '11-13 11-14 9-12 12-16 11 1/1 8', d(1, -1), 'cutting', 1, RAPTOR],
  ['Great Horn Owl', '24-28 11-14 8-11 13/22 11 1/1 8', d(1, 1), 'impaling', 2, RAPTOR],
  ['Eagle', '35-40 10-13 9-12 14/30 14 2/1 8', d(3), 'impaling', 3, RAPTOR],
  ['Snapping Turtle', '11-14 8-10 6-8 14-18 2 2/5 3', d(1), 'cutting', 1.5, { travel: 'swims' }],
  ['Rattlesnake', '12-16 10-14 6-8 12/20 4 2/1 9', flat(1), 'crushing', 2, venomous('A', d(3))],
  ['Cottonmouth', '10 10-13 6-8 11/16 4 1/1 8', flat(1), 'crushing', 2, venomous('A', d(2), { travel: 'swims' })],
  ['Scorpion', '3 10-13 4-6 14/3 2 3/3 6', flat(1), 'crushing', 0.25, venomous('C', flat(0), { weapon: 'sting' })],
  ['Black Widow Spider', '1 9-11 4-6 12/1 2 2/0 4', flat(1), 'crushing', 0.1, venomous('C', d(2))],
  ['Water Spider', '2 9-11 4-6 12/1 2 2/0 4', flat(1), 'crushing', 0.1, venomous('C', flat(0), { travel: 'swims' })],
  ['Tarantula', '3 10-13 4-6 12/2 3 2/0 4', flat(1), 'crushing', 0.4, venomous('C', d(1, -1))],
  ['Wasp', '3 14 4-6 13/2 12 3/1 10', d(1, -2), 'crushing', 0.1, { travel: 'flies', weapon: 'sting' }],
  ['Human', HUMAN, d(2), 'crushing', 6, { weapon: 'blow', freezes: true }],
  ['Hunter', HUMAN, d(2), 'crushing', 6, { weapon: 'blow', figures: { gun: house(d(2)) } }],
];

export type Range = readonly [least: number, most: number];

function rangeOf(cell: string): Range {
  const [least, most = least] = cell.split('/')[0]!.split('-').map(Number);
  return [least!, most!];
}

/** Of a range, the middle, rounded down. */
function figureOf(cell: string): Figure {
  const [least, most] = rangeOf(cell);
  return least === most ? printed(least) : inferred(Math.floor((least + most) / 2));
}

function speciesOf([name, cells, damage, wound, feet, extras]: Row): Species {
  const [st, dx, iq, ht, move, pd, dodge] = cells.split(' ').map(figureOf);
  const [, , , hp, , dr] = cells.split(' ').map((cell) => cell.split('/')[1]);
  return {
    name,
    kind: idOf(name),
    wound,
    weapon: 'bite',
    travel: 'walks',
    poison: 'none',
    claws: false,
    freezes: false,
    ...extras,
    figures: {
      st: st!,
      dx: dx!,
      iq: iq!,
      ht: ht!,
      ...(hp && { hp: printed(Number(hp)) }),
      move: move!,
      pd: pd!,
      dr: printed(Number(dr)),
      dodge: dodge!,
      damage: printed(damage),
      feet: house(feet),
      ...extras?.figures,
    },
  };
}

export const CREATURES: Readonly<Record<string, Species>> = Object.fromEntries(
  ROWS.map((row) => [idOf(row[0]), speciesOf(row)]),
);

/** The printed range of an attribute, for a shipped kind. */
export const printedRange = (kind: string, attribute: Attribute): Range =>
  rangeOf(ROWS.find(([name]) => idOf(name) === kind)![1].split(' ')[ATTRIBUTES.indexOf(attribute)]!);
