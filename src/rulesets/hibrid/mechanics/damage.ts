// Damage, rolled or taken at the average, before armour.

import type { Dice } from '../../../core/dice';
import { spreadOf } from '../../../core/odds';
import { lifeOf } from '../../../encounter/play/state';
import { rollThrow, type Throw } from '../../../encounter/throws';
import { times, type Attack, type Damage } from '../army/attacks';
import { isSwarm, type Bug, type State } from '../state/state';

const finished = ({ halved }: Damage, sum: number): number => Math.max(0, halved ? Math.ceil(sum / 2) : sum);

const totalOf = (damage: Damage, valueOf: (thrown: Throw) => number): number =>
  finished(
    damage,
    damage.throws.reduce((sum, thrown) => sum + valueOf(thrown), 0),
  );

/** The printed averages round each die down: a d10 counts as 5. */
export const averageOf = (damage: Damage): number =>
  totalOf(damage, ({ count, sides, plus }) => count * Math.floor((sides + 1) / 2) + plus);

export const rollDamage = (dice: Dice, damage: Damage): number =>
  totalOf(damage, (thrown) => rollThrow(dice, thrown));

/** However vast a swarm, only so many of it can get at one bug. */
export const MOST_BANDS = 20;

const banded = new WeakMap<Damage, Damage[]>();

/** A swarm's grows with its numbers. */
export function damageOf({ setup }: State, bug: Bug, { damage }: Attack): Damage {
  if (!isSwarm(bug)) return damage;
  const bands = Math.min(MOST_BANDS, Math.ceil(lifeOf(bug) / setup.catalogue.general['swarm-band'].value));
  const known = banded.get(damage) ?? banded.set(damage, []).get(damage)!;
  return (known[bands] ??= { throws: damage.throws.map((thrown) => times(thrown, bands)) });
}

type Chances = readonly { readonly amount: number; readonly chance: number }[];

const spreads = new WeakMap<Damage, Chances>();

function spreadAmong(damage: Damage): Chances {
  let sums = new Map([[0, 1]]);
  for (const thrown of damage.throws) {
    const next = new Map<number, number>();
    spreadOf(thrown).forEach((share, total) => {
      for (const [sum, chance] of share > 0 ? sums : []) {
        const after = sum + total + thrown.plus;
        next.set(after, (next.get(after) ?? 0) + chance * share);
      }
    });
    sums = next;
  }
  return [...sums].map(([sum, chance]) => ({ amount: finished(damage, sum), chance }));
}

/** Each amount that it may come to for this bug. */
export const chancesOf = ({ sheet }: Bug, damage: Damage): Chances =>
  sheet.averages
    ? [{ amount: averageOf(damage), chance: 1 }]
    : (spreads.get(damage) ?? spreads.set(damage, spreadAmong(damage)).get(damage)!);
