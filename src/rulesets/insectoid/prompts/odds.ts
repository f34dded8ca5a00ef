// The exact odds of an attack, from making it on a copy of the battle with every fall of the dice.

import { enumerate } from '../../../core/odds';
import { sumBy } from '../../../core/sums';
import { pieceIndex } from '../../../table/terrain';
import { bonusOf, isModel, targetOf, UNMODIFIED, type Aspect, type Target } from '../mechanics/attack';
import { strike } from '../mechanics/close-combat';
import { strengthOf } from '../mechanics/damage';
import { mustSteel, nerveBonuses } from '../mechanics/hesitation';
import { aspectOf, shoot } from '../mechanics/shooting';
import { chanceToPass, totalBonus } from '../mechanics/to-hit';
import { weaponsFor } from '../phases/fighting';
import { cloneState } from '../state/clone';
import type { Attack } from '../state/commands';
import { effectOn } from '../state/effect';
import type { Muster } from '../state/muster';
import { isAfoot, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';

/** The HP, extra HP included, or the SP that a target has left. */
export const lifeOf = (state: State, target: Target): number =>
  isModel(target)
    ? state.models[target.id]!.hp + (effectOn(state.effects, target, 'carapace')?.amount ?? 0)
    : state.sp[pieceIndex(target.id)]!;

export const lifeIn = (state: State, targets: readonly Target[]): number =>
  sumBy(targets, (target) => lifeOf(state, target));

/** An attack with all that bears on its dice. */
export interface Weighed {
  readonly attack: Attack;
  readonly attacker: Model;
  readonly weapon: Weapon;
  readonly aspect: Aspect;
  /** The bonus on the hesitation roll; null if none is needed. */
  readonly nerve: number | null;
  readonly chanceToHit: number;
  /** Attacks with the same key have the same odds. */
  readonly key: () => string;
}

const weaponKeys = new WeakMap<Weapon, string>();

function keyOf(weapon: Weapon): string {
  if (!weaponKeys.has(weapon)) weaponKeys.set(weapon, JSON.stringify({ ...weapon, slot: 0 }));
  return weaponKeys.get(weapon)!;
}

export function weigh(state: State, attack: Attack): Weighed {
  const { rules } = state.muster;
  const attacker = state.models[attack.model]!;
  const weapon = weaponsFor(attacker, attack.type)[attack.weapon]!;
  const target = targetOf(state, attack.target)!;
  const shooting = attack.type === 'shoot';
  const aspect = shooting ? aspectOf(state, attacker, weapon, target) : UNMODIFIED;
  const nerve =
    shooting && mustSteel(attacker, target) ? totalBonus(nerveBonuses(state, attacker, weapon)) : null;
  const chanceToHit =
    (nerve === null ? 1 : chanceToPass(rules, nerve, rules.hesitation)) *
    (aspect.pointBlank ? 1 : chanceToPass(rules, bonusOf(aspect), weapon.toHit));
  const strength = shooting ? 0 : strengthOf(state, attacker);
  return {
    attack,
    attacker,
    weapon,
    aspect,
    nerve,
    chanceToHit,
    key: () =>
      `${keyOf(weapon)} ${aspect.pointBlank} ${aspect.cover} ${aspect.targeting} ${nerve} ${strength}`,
  };
}

/** The chance of each amount of life that the target would lose, from none to all. */
export type Losses = readonly number[];

/** A drag asks for the same few odds on every frame, and each takes dozens of copies of the battle. */
const knownLosses = new WeakMap<Muster, Map<string, Losses>>();

/** With `steady`, as if the shooter had already kept his nerve. */
export function lossesFrom(state: State, weighed: Weighed, steady = false): Losses {
  const target = targetOf(state, weighed.attack.target)!;
  const life = lifeOf(state, target);
  const known = knownLosses.get(state.muster) ?? new Map<string, Losses>();
  const key = `${weighed.key()} ${steady} ${life} ${isModel(target) && target.profile.armor}`;
  if (!known.has(key))
    knownLosses.set(state.muster, known.set(key, rollOut(state, weighed, [target], steady)));
  return known.get(key)!;
}

/** What these lose between them to one attack, on any of them or beside them. */
export function rollOut(
  state: State,
  { attack, weapon }: Weighed,
  victims: readonly Target[],
  steady = false,
): Losses {
  const life = lifeIn(state, victims);
  const losses = new Array<number>(life + 1).fill(0);
  enumerate(
    (dice) => {
      const copy = cloneState(state);
      if (steady) copy.models[attack.model]!.nerve = 'steady';
      const make = attack.type === 'shoot' ? shoot : strike;
      make(
        copy,
        { dice, log: undefined },
        copy.models[attack.model]!,
        weapon,
        targetOf(copy, attack.target)!,
      );
      return life - lifeIn(copy, victims);
    },
    (lost, chance) => (losses[lost]! += chance),
  );
  return losses;
}

/** The losses from one attack and then another on the same target. */
export function followedBy(first: Losses, second: Losses): Losses {
  const life = first.length - 1;
  const losses = first.map(() => 0);
  second.forEach((chance, more) => {
    if (chance > 0)
      first.forEach((before, lost) => (losses[Math.min(life, lost + more)]! += before * chance));
  });
  return losses;
}

/** This much lost with this chance, and otherwise nothing. */
export function lossOf(amount: number, chance = 1): Losses {
  const losses = new Array<number>(amount + 1).fill(0);
  losses[0] = 1 - chance;
  losses[amount]! += chance;
  return losses;
}

/** Independent losses added up, on something that has only so much life to lose. */
export const pooled = (life: number, all: readonly Losses[]): Losses =>
  all.reduce(followedBy, lossOf(life, 0));

/** One attacker's attacks in turn. A man rolls for hesitation once, however many guns he fires. */
export function lossesFromAll(state: State, attacks: readonly Weighed[]): Losses {
  const { attacker, nerve } = attacks[0]!;
  if (nerve === null || attacks.length === 1 || !isAfoot(attacker))
    return attacks.map((attack) => lossesFrom(state, attack)).reduce(followedBy);
  const { rules } = state.muster;
  const fires = chanceToPass(rules, nerve, rules.hesitation);
  const steady = attacks.map((attack) => lossesFrom(state, attack, true)).reduce(followedBy);
  return steady.map((chance, lost) => chance * fires + (lost === 0 ? 1 - fires : 0));
}
