// What each kind of model can do to each other kind, worked out once a muster by running the rules' own dice.

import { rollHandful } from '../../../core/dice';
import { enumerate } from '../../../core/odds';
import { sumBy, sumOf } from '../../../core/sums';
import { afterArmor, armorAgainst, damageOf } from '../mechanics/damage';
import { chanceToPass } from '../mechanics/to-hit';
import type { GeneralRules, Muster } from '../state/muster';
import type { Profile } from '../state/profile';
import type { Model } from '../state/state';
import type { Weapon } from '../state/weapon';

/** Rolled-over damage needs someone near enough to take it. */
const BURST_SPILL = 0.5;

/** What removing a model is worth, in points. Summons cost nothing, but they bite. */
export const valueOf = ({ cost, hp }: Profile): number => (cost > 0 ? cost : 1 + hp / 2);

/** The share of its remaining life that this damage takes, times its value, which favours finishing it. */
export const worthOfDamage = ({ profile, hp }: Model, damage: number): number =>
  valueOf(profile) * Math.min(1, afterArmor(damage, profile.armor) / hp);

/** One weapon in one profile's hands. */
export class Arms {
  readonly inOpen: number;
  readonly inCover: number;
  /** What a hit does to terrain. */
  readonly meanDamage: number;
  /** The chance of each number of beams. */
  private readonly beams = new Map<number, number>();
  /** By the target's profile and then its HP left: the points that a hit is worth. */
  private readonly worths: (Float64Array | undefined)[];

  constructor(
    private readonly rules: GeneralRules,
    private readonly bearer: Profile,
    readonly weapon: Weapon,
    profiles: number,
  ) {
    this.inOpen = chanceToPass(rules, weapon.targeting, weapon.toHit);
    this.inCover = chanceToPass(rules, weapon.targeting - rules.cover, weapon.toHit);
    this.worths = Array.from({ length: profiles }, () => undefined);
    enumerate(
      (dice) => (weapon.beams ? rollHandful(dice, weapon.beams) : 1),
      (beams, chance) => this.beams.set(beams, (this.beams.get(beams) ?? 0) + chance),
    );
    const damages = [...this.beams].map(
      ([beams, chance]) => chance * damageOf(rules, bearer.strength, weapon, beams),
    );
    this.meanDamage = weapon.corrodes ? 0 : sumOf(damages);
  }

  hitWorth(target: Profile, hp: number): number {
    return (this.worths[target.index] ??= this.tabulate(target))[hp] ?? 0;
  }

  private tabulate(target: Profile): Float64Array {
    const { rules, bearer, weapon } = this;
    const worths = new Float64Array(target.hp + 1);
    if (weapon.corrodes && !target.organic) return worths;
    const rollsOver = weapon.burst !== null && target.goes === 'afoot';
    for (const [beams, chance] of this.beams) {
      const damage = afterArmor(
        damageOf(rules, bearer.strength, weapon, beams),
        armorAgainst(rules, target, beams),
      );
      for (let hp = 1; hp <= target.hp; hp++) {
        const spill = rollsOver ? (BURST_SPILL * Math.max(0, damage - hp)) / target.hp : 0;
        worths[hp]! += chance * valueOf(target) * (Math.min(1, damage / hp) + spill);
      }
    }
    return worths;
  }
}

/** What a model can do in a turn, in points, to a fresh target in the open. */
export interface Threat {
  readonly fire: number;
  readonly blows: number;
  /** The range of its guns, weighted by what each adds. */
  readonly range: number;
}

export class Appraised {
  readonly guns: readonly Arms[];
  readonly handWeapons: readonly Arms[];
  readonly pincers: readonly Arms[];
  private readonly threats: (Threat | undefined)[];

  constructor(
    { rules, profiles }: Muster,
    private readonly profile: Profile,
  ) {
    const arm = (weapon: Weapon) => new Arms(rules, profile, weapon, profiles.length);
    this.guns = profile.guns.map(arm);
    this.handWeapons = profile.handWeapons.map(arm);
    this.pincers = profile.pincers.map(arm);
    this.threats = profiles.map(() => undefined);
  }

  threatTo(target: Profile): Threat {
    return (this.threats[target.index] ??= this.weigh(target));
  }

  private weigh(target: Profile): Threat {
    const worth = (arms: Arms) => arms.inOpen * arms.hitWorth(target, target.hp);
    // A grenade is for when the enemy comes close, and no reason to go close.
    const reach = (arms: Arms) => worth(arms) * arms.weapon.range * arms.weapon.range;
    const fired = this.guns.toSorted((a, b) => reach(b) - reach(a)).slice(0, this.profile.shots);
    const fire = sumBy(fired, worth);
    const range = sumBy(fired, (arms) => worth(arms) * arms.weapon.range);
    const struck =
      Math.max(0, ...this.handWeapons.map(worth)) * this.profile.attacks +
      Math.max(0, ...this.pincers.map(worth));
    return { fire, blows: target.goes === 'flying' ? 0 : struck, range: fire > 0 ? range / fire : 0 };
  }
}

const appraisals = new WeakMap<Muster, readonly Appraised[]>();

/** By profile index. */
export function appraise(muster: Muster): readonly Appraised[] {
  let appraised = appraisals.get(muster);
  if (!appraised) {
    appraised = muster.profiles.map((profile) => new Appraised(muster, profile));
    appraisals.set(muster, appraised);
  }
  return appraised;
}

/** What these models together can do to one. */
export function threatOf(
  appraised: readonly Appraised[],
  models: readonly Pick<Model, 'profile'>[],
  victim: Profile,
): Threat {
  let fire = 0;
  let blows = 0;
  let range = 0;
  for (const { profile } of models) {
    const threat = appraised[profile.index]!.threatTo(victim);
    fire += threat.fire;
    blows += threat.blows;
    range += threat.fire * threat.range;
  }
  return { fire, blows, range: fire > 0 ? range / fire : 0 };
}

/** Blows must outdo shots by this much to be worth crossing the ground for. */
const CHARGE_BIAS = 1.3;

export const prefersContact = ({ fire, blows }: Threat): boolean => blows > CHARGE_BIAS * fire;
