// What one enemy model could do to a unit from the spot where it is.

import { gap, within } from '../../../core/geometry';
import { meanOf } from '../../../core/odds';
import { sumBy } from '../../../core/sums';
import type { Area } from '../../../table/marks';
import { canDetonate, inBlastOf } from '../abilities/mandroid';
import { isWardedFrom } from '../abilities/powers/immunity';
import { armageddonDamage, psychicsOn } from '../abilities/powers/mechanisms/armageddon';
import { casterFault, lineAffects, powersOf, targetFault } from '../abilities/powers/casting';
import { MECHANISMS } from '../abilities/powers/index';
import { onLine } from '../abilities/powers/line';
import { armorAgainstPowers } from '../abilities/powers/mechanisms/zap';
import { freePincers, preyOf } from '../abilities/vehicles/pincers';
import { afterArmor } from '../mechanics/damage';
import type { Power } from '../state/power';
import { isAfoot, NONE, type Model, type State } from '../state/state';
import { bestAttacks } from './aiming';
import { around } from './areas';
import {
  lifeIn,
  lifeOf,
  lossesFrom,
  lossesFromAll,
  lossOf,
  pooled,
  rollOut,
  type Losses,
  type Weighed,
} from './odds';
import { chanceOn } from './vehicles';

export interface Menace {
  readonly enemy: Model;
  readonly victim: Model;
  /** What follows "can", such as `shoot`. */
  readonly deed: string;
  /** The life that the unit may lose by it. */
  readonly losses: Losses;
  readonly cover?: boolean;
  readonly area?: Area;
}

/** What a model loses to this much damage. */
export const lossTo = (state: State, victim: Model, damage: number, armor = victim.profile.armor): number =>
  Math.min(lifeOf(state, victim), afterArmor(damage, armor));

/** For comparing one enemy's choices: it does not allow for overkill between them. */
export const damageIn = (menaces: readonly Menace[]): number =>
  sumBy(menaces, ({ losses }) => meanOf(losses));

/** The first of those that would hurt most; none of none. */
const worstOf = (menaces: readonly Menace[]): Menace[] =>
  menaces.toSorted((a, b) => meanOf(b.losses) - meanOf(a.losses)).slice(0, 1);

/** Each is rolled out afresh on every frame of a drag, which beams would make too slow. */
const isPlainBurst = ({ weapon }: Weighed): boolean => weapon.burst !== null && weapon.beams === null;

/** A burst does not stop at the model that it is aimed at. */
function lossesAmong(state: State, attacks: readonly Weighed[], victims: readonly Model[]): Losses {
  if (!attacks.some(isPlainBurst)) return lossesFromAll(state, attacks);
  const each = attacks.map((one) =>
    isPlainBurst(one) ? rollOut(state, one, victims) : lossesFrom(state, one),
  );
  return pooled(lifeIn(state, victims), each);
}

/** On the nearest model that is open to it or, failing that, the nearest in cover. */
function attackOn(state: State, enemy: Model, victims: readonly Model[], deed: string): Menace[] {
  let chosen: Menace[] = [];
  for (const victim of victims) {
    const attacks = bestAttacks(state, enemy, victim);
    if (attacks.length === 0) continue;
    const cover = attacks[0]!.aspect.cover !== 0;
    if (cover && chosen.length > 0) continue;
    chosen = [{ enemy, victim, deed, cover, losses: lossesAmong(state, attacks, victims) }];
    if (!cover) break;
  }
  return chosen;
}

function grabOn(state: State, enemy: Model, victims: readonly Model[]): Menace[] {
  return preyOf(state, enemy)
    .filter((prey) => victims.includes(prey))
    .map((victim) => {
      const set = freePincers(state, enemy)!;
      const losses = lossOf(lossTo(state, victim, set.damage), chanceOn(state, set, victim));
      return { enemy, victim, deed: 'grab', losses };
    });
}

/** The life that a hostile power would take from this model, which may be none; null if it cannot touch it. */
export function harmFrom(state: State, caster: Model, power: Power, victim: Model): number | null {
  if (targetFault(state, caster, power, victim)) return null;
  const loss = (damage: number) =>
    isWardedFrom(caster, victim) ? 0 : lossTo(state, victim, damage, armorAgainstPowers(state, victim));
  const casting = { caster, power, target: victim, at: victim, discipline: NONE };
  if (MECHANISMS[power.mechanism].objection?.(state, casting)) return null;
  switch (power.mechanism) {
    case 'zap':
      return loss(power.damage);
    case 'forget':
    case 'control':
      return 0;
    case 'push':
    case 'wave':
      return lineAffects(power, victim) && onLine(state, caster, power, victim).includes(victim) ? 0 : null;
    case 'armageddon':
      return psychicsOn(state).includes(victim) ? loss(armageddonDamage(power, victim)) : null;
    default:
      return null;
  }
}

function powerOn(state: State, enemy: Model, victims: readonly Model[]): Menace[] {
  if (casterFault(enemy)) return [];
  return worstOf(
    powersOf(state, enemy).flatMap((power) => {
      for (const victim of victims) {
        const damage = harmFrom(state, enemy, power, victim);
        if (damage !== null) return { enemy, victim, deed: `cast ${power.name}`, losses: lossOf(damage) };
      }
      return [];
    }),
  );
}

/** `mayWake` allows for a ManDroid that has yet to wake, as it would on coming so near. */
function blastOn(state: State, enemy: Model, victims: readonly Model[], mayWake: boolean): Menace[] {
  const { charge } = enemy.profile;
  if (!charge || !(mayWake || canDetonate(enemy))) return [];
  const caught = inBlastOf(state, enemy).filter((model) => victims.includes(model));
  if (caught.length === 0) return [];
  const damage = sumBy(caught, (victim) => lossTo(state, victim, charge.damage));
  const area = around('threat', enemy, charge.radius);
  return [{ enemy, victim: caught[0]!, deed: 'detonate', losses: lossOf(damage), area }];
}

export const nearestFirst = (models: readonly Model[], from: Model): Model[] =>
  models.toSorted((a, b) => gap(from, a) - gap(from, b));

/** Whether an enemy's move is over, is still to come, or is supposed to have brought it here. */
export type Stage = 'settled' | 'yet-to-move' | 'supposed';

/** Its worst attack and, since a psychic may do both, its worst power. `victims` come nearest first. */
export function menacesFrom(state: State, enemy: Model, victims: readonly Model[], stage: Stage): Menace[] {
  const moved = stage === 'supposed';
  const touches = within(enemy, victims[0]!, state.muster.rules.contact);
  const fights = (touches || moved) && isAfoot(enemy) && enemy.profile.handWeapons.length > 0;
  return [
    ...worstOf([
      ...attackOn({ ...state, phase: 'fire' }, enemy, victims, 'shoot'),
      ...(fights
        ? attackOn({ ...state, phase: 'close-combat' }, enemy, victims, moved ? 'charge' : 'strike')
        : []),
      ...(stage === 'settled' ? [] : grabOn(state, enemy, victims)),
      ...blastOn(state, enemy, victims, moved),
    ]),
    ...powerOn(state, enemy, victims),
  ];
}
