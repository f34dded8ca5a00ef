// Damage, rolled or taken at the average, before armour.

import type { Dice } from '../../../core/dice';
import { spreadOf } from '../../../core/odds';
import { sumBy } from '../../../core/sums';
import { lifeOf } from '../../../encounter/play/state';
import { oncePer } from '../../../encounter/records';
import { rollThrow, timesThrow, type Throw } from '../../../encounter/throws';
import type { Attack, Damage } from '../army/attacks';
import { isSwarm, type Bug, type State } from '../state/state';

const finished = ({ halved }: Damage, sum: number): number => Math.max(0, halved ? Math.ceil(sum / 2) : sum);

const totalOf = (damage: Damage, valueOf: (thrown: Throw) => number): number =>
  finished(damage, sumBy(damage.throws, valueOf));

/** The printed averages round each die down: a d10 counts as 5. */
export const averageDamage = (damage: Damage): number =>
  totalOf(damage, ({ count, sides, plus }) => count * Math.floor((sides + 1) / 2) + plus);

export const rollDamage = (dice: Dice, damage: Damage): number =>
  totalOf(damage, (thrown) => rollThrow(dice, thrown));

/** However vast a swarm, only so many of it can get at one bug. */
export const MOST_BANDS = 20;

/** By the number of bands. */
const bandedOf = oncePer<Damage, Damage[]>(() => []);

/** A swarm's grows with its numbers. */
export function damageOf({ setup }: State, bug: Bug, { damage }: Attack): Damage {
  if (!isSwarm(bug)) return damage;
  const bands = Math.min(MOST_BANDS, Math.ceil(lifeOf(bug) / setup.catalogue.general['swarm-band'].value));
  return (bandedOf(damage)[bands] ??= { throws: damage.throws.map((thrown) => timesThrow(thrown, bands)) });
}

type Chances = readonly { readonly amount: number; readonly chance: number }[];

const spreadAmong = oncePer((damage: Damage): Chances => {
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
});

/** Each amount that it may come to for this bug. */
export const chancesOf = ({ sheet }: Bug, damage: Damage): Chances =>
  sheet.averages ? [{ amount: averageDamage(damage), chance: 1 }] : spreadAmong(damage);
