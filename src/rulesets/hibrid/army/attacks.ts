// The ways in which a build can wound.

import { formatThrow, timesThrow, type Throw } from '../../../encounter/throws';
import type { Modifier } from '../../../table/events';
import { SPRAYS, VENOMS } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import { powersOf, type Bought, type Build } from './build';
import { gradeOf } from './stats';

export interface Damage {
  readonly throws: readonly Throw[];
  /** Rounding up. */
  readonly halved?: boolean;
}

export interface Attack {
  readonly id: string;
  readonly label: string;
  readonly look: 'bite' | 'sting' | 'spray' | 'grab';
  readonly bonus: Modifier;
  readonly damage: Damage;
  /** What it adds to the roll to sicken whoever it hits. */
  readonly odor?: Modifier;
}

/** As one handful if they can be, which has far fewer outcomes to preview. */
const together = (a: Throw, b: Throw): Throw[] =>
  a.sides === b.sides ? [{ count: a.count + b.count, sides: a.sides, plus: a.plus + b.plus }] : [a, b];

export const formatDamage = ({ throws, halved }: Damage): string =>
  `${halved ? 'half of ' : ''}${throws.map(formatThrow).join(' + ')}`;

const doseOf = ({ figures, grade }: Bought): Throw => timesThrow(figures.damage!.value, grade);

export function attacksOf(build: Build, kill: Modifier, { general }: Catalogue): Attack[] {
  const plain = (power: Bought, look: Attack['look'], thrown = power.figures.damage!.value): Attack => ({
    id: power.id,
    label: power.name,
    look,
    bonus: power.grade > kill.value ? gradeOf(power) : kill,
    damage: { throws: [thrown] },
  });
  const poisons = powersOf(build, ...SPRAYS, ...VENOMS, 'odor');
  const poisoned = (sting: Bought, poison: Bought): Attack => ({
    ...plain(sting, 'sting'),
    // As long as a battle file allows.
    id: `${sting.id}+${poison.id}`.slice(0, 100),
    label: `${sting.name} with ${poison.name}`,
    ...(poison.kind === 'odor'
      ? { odor: gradeOf(poison) }
      : { damage: { throws: together(sting.figures.damage!.value, doseOf(poison)) } }),
  });
  const weapons = [
    ...powersOf(build, 'bite').map((bite) => plain(bite, 'bite')),
    ...powersOf(build, 'sting').flatMap((sting) =>
      poisons.length > 0 ? poisons.map((poison) => poisoned(sting, poison)) : plain(sting, 'sting'),
    ),
  ];
  const damage = { throws: [general.unarmed.value], halved: true };
  return [
    ...weapons,
    ...powersOf(build, ...SPRAYS).map((poison) => plain(poison, 'spray', doseOf(poison))),
    ...(weapons.length > 0
      ? []
      : [{ id: 'grapple', label: 'Grapple', look: 'grab', bonus: kill, damage } as const]),
  ];
}
