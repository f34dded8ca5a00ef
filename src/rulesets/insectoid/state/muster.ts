// What follows from a set-up and holds for every battle played on it, worked out once.

import type { Point } from '../../../core/geometry';
import { fromInches } from '../../../core/inches';
import { bothSides, SIDES, type Pair, type Side } from '../../../core/side';
import { Ground } from '../../../table/ground';
import type { ArmyModel } from '../army/army';
import { profileOf, type Profile } from './profile';
import type { Setup } from './setup';

export interface Recruit {
  readonly name: string;
  readonly profile: Profile;
  readonly owner: Side;
  readonly unit: number;
  readonly at: Point | null;
  /** Where the army lists it. */
  readonly listed: { readonly squad: number; readonly model: number };
}

export interface MusterUnit {
  readonly name: string;
  readonly side: Side;
  /** A ManDroid that is hidden in place of being deployed. */
  readonly hides: boolean;
}

function generalRules({ catalogue: { general }, rulings }: Setup) {
  return {
    die: general.die.value,
    cover: general.cover.value,
    hesitation: general.hesitation.value,
    fall: general.fall.value,
    run: rulings.running ? general.run.value : 1,
    pointBlank: fromInches(general.pointBlank.value),
    contact: fromInches(general.contact.value),
    contactHeight: fromInches(general.contactHeight.value),
    cohesion: fromInches(general.cohesion.value),
    centre: fromInches(general.centre.value),
    engagement: rulings.engagement,
    armorPerBeam: rulings['armor-per-beam'],
    strengthAddsDamage: rulings['strength-adds-damage'],
  };
}

export type GeneralRules = Readonly<ReturnType<typeof generalRules>>;

export interface Muster {
  readonly setup: Setup;
  readonly rules: GeneralRules;
  readonly ground: Ground;
  readonly profiles: readonly Profile[];
  /** By model id. */
  readonly recruits: readonly Recruit[];
  readonly units: readonly MusterUnit[];
  /** The ids of the terrain that each side owns. */
  readonly bases: Pair<readonly number[]>;
  // So that rules which this battle cannot reach cost nothing.
  readonly hasManDroids: boolean;
  readonly hasHandWeapons: boolean;
}

/** Numbers each name that comes more than once, so that the log can tell them apart. */
function numbered<T extends { name: string }>(things: readonly T[]): T[] {
  const totals = new Map<string, number>();
  const counted = things.map((thing) => {
    const number = (totals.get(thing.name) ?? 0) + 1;
    totals.set(thing.name, number);
    return { thing, number };
  });
  return counted.map(({ thing, number }) =>
    totals.get(thing.name) === 1 ? thing : { ...thing, name: `${thing.name} ${number}` },
  );
}

function commonest(names: readonly string[]): string {
  const count = (name: string) => names.filter((other) => other === name).length;
  return [...new Set(names)].reduce((best, name) => (count(name) > count(best) ? name : best));
}

function enlist(setup: Setup): Pick<Muster, 'profiles' | 'recruits' | 'units'> {
  const profiles = new Map<string, Profile>();
  const profileFor = (model: ArmyModel): Profile => {
    const key = JSON.stringify([model.unit, model.gear]);
    if (!profiles.has(key)) profiles.set(key, profileOf(model, setup.catalogue, profiles.size));
    return profiles.get(key)!;
  };
  const units: MusterUnit[] = [];
  const enlisted: Recruit[] = [];
  for (const side of SIDES) {
    setup.sides[side].army.squads.forEach(({ name, models }, squad) => {
      const listed = models.map((model, index) => ({ model, index, hides: model.hidden && !model.at }));
      const together = listed.filter(({ hides }) => !hides);
      const groups = [together, ...listed.filter(({ hides }) => hides).map((alone) => [alone])];
      for (const group of groups.filter(({ length }) => length > 0)) {
        const names = group.map(({ model }) => profileFor(model).entry.name);
        group.forEach(({ model, index }, place) => {
          const recruit = {
            name: names[place]!,
            profile: profileFor(model),
            owner: side,
            unit: units.length,
          };
          enlisted.push({ ...recruit, at: model.at, listed: { squad, model: index } });
        });
        // A lone model with no squad name gives its unit its own, once that has been numbered.
        const standard = group.length > 1 ? `${commonest(names)} squad` : '';
        units.push({ name: (group === together ? name : null) ?? standard, side, hides: group !== together });
      }
    });
  }
  const recruits = numbered(enlisted);
  const named = numbered(units).map((unit, id) =>
    units[id]!.name === '' ? { ...unit, name: recruits.find((recruit) => recruit.unit === id)!.name } : unit,
  );
  return { profiles: [...profiles.values()], recruits, units: named };
}

const musters = new WeakMap<Setup, Muster>();

export function musterOf(setup: Setup): Muster {
  let muster = musters.get(setup);
  if (!muster) {
    const { profiles, recruits, units } = enlist(setup);
    muster = {
      setup,
      rules: generalRules(setup),
      ground: new Ground(setup.width, setup.depth, setup.terrain),
      profiles,
      recruits,
      units,
      bases: bothSides((side) => setup.terrain.filter(({ owner }) => owner === side).map(({ id }) => id)),
      hasManDroids: profiles.some(({ charge }) => charge),
      hasHandWeapons: profiles.some(({ handWeapons }) => handWeapons.length > 0),
    };
    musters.set(setup, muster);
  }
  return muster;
}
