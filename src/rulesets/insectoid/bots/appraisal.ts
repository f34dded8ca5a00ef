// What each kind of model can do to each other kind, worked out once a muster by running the rules' own dice.

import { rollHandful } from '../../../core/dice';
import { enumerate } from '../../../core/odds';
import { afterArmor, armorAgainst, damageOf } from '../mechanics/damage';
import { targeterFor } from '../mechanics/shooting';
import { chanceToPass } from '../mechanics/to-hit';
import type { GeneralRules, Muster } from '../state/muster';
import type { Profile } from '../state/profile';
import type { Weapon } from '../state/weapon';

/** Rolled-over damage needs someone near enough to take it. */
const BURST_SPILL = 0.5;

/** One weapon in one profile's hands. */
export class Arms {
  readonly inOpen: number;
  readonly inCover: number;
  /** By the target's profile and then its HP left: the points that a hit is worth. */
  private readonly worths: (Float64Array | undefined)[];

  constructor(
    private readonly rules: GeneralRules,
    private readonly bearer: Profile,
    readonly weapon: Weapon,
    profiles: number,
  ) {
    const bonus = bearer.guns.includes(weapon) ? targeterFor(bearer, weapon) : 0;
    this.inOpen = chanceToPass(rules, bonus, weapon.toHit);
    this.inCover = chanceToPass(rules, bonus - rules.cover, weapon.toHit);
    this.worths = Array.from({ length: profiles }, () => undefined);
  }

  /** The share of the target's remaining life that a hit takes, times its cost, which favours finishing it. */
  hitWorth(target: Profile, hp: number): number {
    return (this.worths[target.index] ??= this.tabulate(target))[hp] ?? 0;
  }

  private tabulate(target: Profile): Float64Array {
    const { rules, bearer, weapon } = this;
    const worths = new Float64Array(target.hp + 1);
    const cost = Math.max(1, target.cost);
    const chances = new Map<number, number>();
    enumerate(
      (dice) => (weapon.beams ? rollHandful(dice, weapon.beams) : 1),
      (beams, chance) => chances.set(beams, (chances.get(beams) ?? 0) + chance),
    );
    for (const [beams, chance] of chances) {
      const damage = afterArmor(damageOf(rules, bearer, weapon, beams), armorAgainst(rules, target, beams));
      for (let hp = 1; hp <= target.hp; hp++) {
        const spill = weapon.burst === null ? 0 : (BURST_SPILL * Math.max(0, damage - hp)) / target.hp;
        worths[hp]! += chance * cost * (Math.min(1, damage / hp) + spill);
      }
    }
    return worths;
  }
}

export interface Appraised {
  readonly guns: readonly Arms[];
  readonly handWeapons: readonly Arms[];
}

const appraisals = new WeakMap<Muster, readonly Appraised[]>();

/** By profile index. */
export function appraise(muster: Muster): readonly Appraised[] {
  let appraised = appraisals.get(muster);
  if (!appraised) {
    appraised = muster.profiles.map((profile) => {
      const arm = (weapon: Weapon) => new Arms(muster.rules, profile, weapon, muster.profiles.length);
      return { guns: profile.guns.map(arm), handWeapons: profile.handWeapons.map(arm) };
    });
    appraisals.set(muster, appraised);
  }
  return appraised;
}

/** The points that the best of these weapons is expected to take from a fresh target in the open. */
export function bestAgainst(arms: readonly Arms[], target: Profile): number {
  let best = 0;
  for (const one of arms) best = Math.max(best, one.inOpen * one.hitWorth(target, target.hp));
  return best;
}
