// What follows from a set-up and holds for every battle played on it, worked out once.

import type { Point } from '../../../core/geometry';
import { fromInches } from '../../../core/inches';
import { numbered } from '../../../core/numbered';
import { bothSides, SIDES, type Pair, type Side } from '../../../core/side';
import { Ground } from '../../../table/ground';
import { modelOf, type ArmyModel } from '../army/army';
import type { Catalogue } from '../catalogue/catalogue';
import { powerOf, type Power } from './power';
import { footProfile, vehicleProfile, type Profile } from './profile';
import type { Setup } from './setup';

/** Where an army lists a model. */
export type Listed = { readonly squad: number; readonly model: number } | { readonly vehicle: number };

export interface Recruit {
  readonly name: string;
  readonly profile: Profile;
  readonly owner: Side;
  readonly unit: number;
  readonly at: Point | null;
  readonly powers: readonly string[] | null;
  readonly listed: Listed;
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
    manHardness: general.manHardness.value,
    vehicleHardness: general.vehicleHardness.value,
    buildingHardness: general.buildingHardness.value,
    manFrailty: general.manFrailty.value,
    engagement: rulings.engagement,
    psychicLimits: rulings['psychic-limits'],
    powersIgnoreArmor: rulings['powers-ignore-armor'],
    wavePermanent: rulings['wave-permanent'],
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
  /** By id; empty unless there is a psychic. */
  readonly powers: ReadonlyMap<string, Power>;
  /** By model id. */
  readonly recruits: readonly Recruit[];
  readonly units: readonly MusterUnit[];
  /** The ids of the terrain that each side owns or must defend. */
  readonly bases: Pair<readonly number[]>;
  // So that rules which this battle cannot reach cost nothing.
  readonly hasManDroids: boolean;
  readonly hasHandWeapons: boolean;
  readonly hasSquadDroids: boolean;
  readonly hasFlyers: boolean;
  /** No model can walk and shoot, or run twice, farther than this. */
  readonly farthestThreat: number;
}

function commonest(names: readonly string[]): string {
  const count = (name: string) => names.filter((other) => other === name).length;
  return [...new Set(names)].reduce((best, name) => (count(name) > count(best) ? name : best));
}

function powersIn(catalogue: Catalogue, profileFor: (model: ArmyModel) => Profile): Map<string, Power> {
  const summoned = (unit: string) => profileFor(modelOf(unit));
  // Sorted, so that a tool which reorders a battle file's keys does not change the roll for powers.
  return new Map(
    Object.keys(catalogue.powers)
      .sort()
      .map((id) => [id, powerOf(id, catalogue, summoned)]),
  );
}

const rulesReached = (profiles: readonly Profile[], { run }: GeneralRules) => ({
  hasManDroids: profiles.some(({ charge }) => charge),
  hasHandWeapons: profiles.some(({ handWeapons }) => handWeapons.length > 0),
  hasSquadDroids: profiles.some(({ staysWithSquad }) => staysWithSquad),
  hasFlyers: profiles.some(({ goes }) => goes === 'flying'),
  farthestThreat: Math.max(
    ...profiles.map(({ move, range }) => Math.max(move + range, 2 * move * Math.max(1, run))),
  ),
});

/** For the sandbox: the same muster with every power and, first among any new profiles, one for `listing`. */
export function enlarged(muster: Muster, listing: ArmyModel | null): Muster {
  const { catalogue } = muster.setup;
  const profiles = [...muster.profiles];
  const add = (model: ArmyModel) =>
    profiles[profiles.push(footProfile(model, catalogue, profiles.length)) - 1]!;
  if (listing) add(listing);
  const powers = muster.powers.size > 0 ? muster.powers : powersIn(catalogue, add);
  return { ...muster, profiles, powers, ...rulesReached(profiles, muster.rules) };
}

function enlist(setup: Setup): Pick<Muster, 'profiles' | 'powers' | 'recruits' | 'units'> {
  const { catalogue } = setup;
  const profiles = new Map<string, Profile>();
  const shared = (alike: unknown, make: (index: number) => Profile): Profile => {
    const key = JSON.stringify(alike);
    if (!profiles.has(key)) profiles.set(key, make(profiles.size));
    return profiles.get(key)!;
  };
  const profileFor = (model: ArmyModel): Profile =>
    shared([model.unit, model.hero, model.gear], (index) => footProfile(model, catalogue, index));
  const units: MusterUnit[] = [];
  const enlisted: Recruit[] = [];
  for (const side of SIDES) {
    const { squads, vehicles, faction } = setup.sides[side].army;
    squads.forEach(({ name, models }, squad) => {
      const listed = models.map((model, index) => ({ model, index, hides: model.hidden && !model.at }));
      const together = listed.filter(({ hides }) => !hides);
      const groups = [together, ...listed.filter(({ hides }) => hides).map((alone) => [alone])];
      for (const group of groups.filter(({ length }) => length > 0)) {
        const names = group.map(({ model }) => profileFor(model).name);
        group.forEach(({ model, index }, place) => {
          enlisted.push({
            name: names[place]!,
            profile: profileFor(model),
            owner: side,
            unit: units.length,
            at: model.at,
            powers: model.powers,
            listed: { squad, model: index },
          });
        });
        // A lone model with no squad name gives its unit its own, once that has been numbered.
        const standard = group.length > 1 ? `${commonest(names)} squad` : '';
        units.push({ name: (group === together ? name : null) ?? standard, side, hides: group !== together });
      }
    });
    vehicles.forEach((listing, vehicle) => {
      const profile = shared([faction, { ...listing, at: null }], (index) =>
        vehicleProfile(listing, faction, catalogue, index),
      );
      const { name } = profile;
      enlisted.push({
        name,
        profile,
        owner: side,
        unit: units.length,
        at: listing.at,
        powers: null,
        listed: { vehicle },
      });
      units.push({ name: '', side, hides: false });
    });
  }
  const powers = enlisted.some(({ profile }) => profile.powerRolls !== null)
    ? powersIn(catalogue, profileFor)
    : new Map<string, Power>();
  const recruits = numbered(enlisted);
  const named = numbered(units).map((unit, id) =>
    units[id]!.name === '' ? { ...unit, name: recruits.find((recruit) => recruit.unit === id)!.name } : unit,
  );
  return { profiles: [...profiles.values()], powers, recruits, units: named };
}

const musters = new WeakMap<Setup, Muster>();

export function musterOf(setup: Setup): Muster {
  let muster = musters.get(setup);
  if (!muster) {
    const { profiles, powers, recruits, units } = enlist(setup);
    const { objective } = setup;
    const rules = generalRules(setup);
    muster = {
      setup,
      rules,
      ground: new Ground(setup.width, setup.depth, setup.terrain),
      profiles,
      powers,
      recruits,
      units,
      bases: bothSides((side) =>
        setup.terrain
          .filter(
            ({ id, owner }) =>
              owner === side ||
              (objective?.kind === 'raze' && objective.side !== side && objective.building === id),
          )
          .map(({ id }) => id),
      ),
      ...rulesReached(profiles, rules),
    };
    musters.set(setup, muster);
  }
  return muster;
}
