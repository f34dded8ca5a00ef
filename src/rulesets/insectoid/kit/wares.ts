// Lists with and without something, for finding what it is worth. Army limits play no part here.

import type { Ware } from '../../../engine/army-kit';
import { custom } from '../../../engine/figure';
import { modelOf, type Army, type ArmyModel } from '../army/army';
import { armyCost, modelCost } from '../army/cost';
import { takesUpgrade } from '../army/vehicle-limits';
import { FACTIONS, type Catalogue, type GearEntry, type Rules, type UnitEntry } from '../catalogue/catalogue';
import { bearsArms, gearFor, isCarried, isMountedWeapon, isOpenTo, isSummoned } from '../catalogue/queries';
import { traitsOf } from '../catalogue/traits';
import { cutTo, times, vehicleOf, withModels, withSquad, withVehicle } from './pieces';

export function waresOf({ units, gear, heroes, chassis }: Catalogue): Ware[] {
  const bought = Object.entries(units).filter(([, unit]) => !isSummoned(unit));
  return [...bought, ...Object.entries(gear), ...Object.entries(heroes), ...Object.entries(chassis)].map(
    ([id, entry]) => ({
      id,
      name: entry.name,
      cost: entry.figures.cost.value,
      factions: FACTIONS.filter((faction) => !('faction' in entry) || isOpenTo(entry, faction)),
    }),
  );
}

export function nonWaresOf({ catalogue: { units, drives, powers } }: Rules) {
  const each = (what: string, entries: [string, { name: string }][]) =>
    entries.map(([id, { name }]) => ({ id, name, what }));
  return [
    ...each(
      'a summoned creature',
      Object.entries(units).filter(([, unit]) => isSummoned(unit)),
    ),
    ...each('a drive', Object.entries(drives)),
    ...each('a power', Object.entries(powers)),
  ];
}

export function repriced(catalogue: Catalogue, ware: string, cost: number): Catalogue {
  const section = (['units', 'gear', 'heroes', 'chassis'] as const).find((each) =>
    Object.hasOwn(catalogue[each], ware),
  )!;
  const entry = catalogue[section][ware]!;
  return {
    ...catalogue,
    [section]: {
      ...catalogue[section],
      [ware]: { ...entry, figures: { ...entry.figures, cost: custom(cost) } },
    },
  };
}

/** A list that would keep less than this share without a ware is made of it, and keeps what it has. */
const STAPLE = 0.7;

export function without(army: Army, catalogue: Catalogue, ware: string, points: number): Army {
  const stripped = withModels(army, ({ models }) =>
    models
      .filter(({ unit }) => unit !== ware)
      .map((model) => ({
        ...model,
        hero: model.hero === ware ? null : model.hero,
        gear: model.gear.filter((id) => id !== ware),
      })),
  );
  const vehicles = army.vehicles
    .filter(({ chassis }) => chassis !== ware)
    .map((vehicle) => ({
      ...vehicle,
      gear: vehicle.gear.flatMap((fitted) =>
        fitted.gear === ware ? [] : [{ ...fitted, with: fitted.with.filter((id) => id !== ware) }],
      ),
    }));
  const left = { ...stripped, vehicles };
  const isStaple = armyCost(left, catalogue) < STAPLE * armyCost(army, catalogue);
  return cutTo(isStaple ? army : left, catalogue, points);
}

/** Its squads' plain models, a squad at a time in rotation, each with the squad that it is in. */
function ranksOf({ squads }: Army, catalogue: Catalogue): { squad: number; model: ArmyModel }[] {
  const plain = squads.map(({ models }) =>
    models.filter((model) => model.hero === null && !model.hidden && modelCost(model, catalogue) > 0),
  );
  const deepest = Math.max(0, ...plain.map(({ length }) => length));
  return Array.from({ length: deepest }, (_, rank) =>
    plain.flatMap((models, squad) => (models[rank] ? [{ squad, model: models[rank] }] : [])),
  ).flat();
}

/** Joins a model to a squad; one of a kind that fights alone gets its own. */
const reinforced = (army: Army, catalogue: Catalogue, squad: number, model: ArmyModel): Army =>
  traitsOf(catalogue.units[model.unit]!).fightsAlone || !army.squads[squad]
    ? withSquad(army, [model])
    : withModels(army, ({ models }, index) => (index === squad ? [...models, model] : models));

export function withMore(army: Army, catalogue: Catalogue, points: number): Army {
  const ranks = ranksOf(army, catalogue);
  const wanted = armyCost(army, catalogue) + points;
  let more = army;
  for (let next = 0; ranks.length > 0; next++) {
    const { squad, model } = ranks[next % ranks.length]!;
    if (armyCost(more, catalogue) + modelCost(model, catalogue) / 2 > wanted) break;
    more = reinforced(more, catalogue, squad, model);
  }
  return more;
}

/** A unit is priced carrying what the list's own models carry, and that gear's cost is no part of its price. */
function withUnits(army: Army, catalogue: Catalogue, unit: string, count: number): Army {
  const entry = catalogue.units[unit]!;
  const hosts = ranksOf(army, catalogue).filter(({ model }) => model.gear.length > 0);
  let more = army;
  for (let next = 0; next < count; next++) {
    const host = hosts[next % Math.max(1, hosts.length)];
    const gear = host && bearsArms(entry) ? host.model.gear : [];
    const model = { ...modelOf(unit, gear), hidden: entry.kind === 'mandroid' };
    more = reinforced(more, catalogue, host?.squad ?? 0, model);
  }
  return more;
}

/** Some items help only a healer, and some only a psychic. */
function hasUseFor(unit: UnitEntry, { kind, figures }: GearEntry): boolean {
  if (!traitsOf(unit).takesGear) return false;
  if (figures.healing) return unit.figures.mendOn !== undefined && !unit.figures.repairs;
  return figures.powers || kind === 'ward-amulet' ? unit.figures.powers !== undefined : true;
}

function withChanged(army: Army, count: number, change: (model: ArmyModel) => ArmyModel | null) {
  let changed = 0;
  const more = withModels(army, ({ models }) =>
    models.map((model) => {
      const better = changed < count ? change(model) : null;
      if (better) changed++;
      return better ?? model;
    }),
  );
  return changed > 0 ? { army: more, count: changed } : null;
}

function withCarried(army: Army, catalogue: Catalogue, ware: string, count: number) {
  const item = catalogue.gear[ware]!;
  // A weapon needs hands of its own: beside another it would hardly be used.
  if (item.use !== 'item') {
    const body = ranksOf(army, catalogue).find(({ model }) => model.gear.length > 0)?.model.unit;
    return body === undefined ? null : { army: withSquad(army, times(count, modelOf(body, [ware]))), count };
  }
  return withChanged(army, count, (model) =>
    hasUseFor(catalogue.units[model.unit]!, item) ? { ...model, gear: [...model.gear, ware] } : null,
  );
}

function withMounted(army: Army, catalogue: Catalogue, ware: string, count: number) {
  const entry = catalogue.gear[ware]!;
  const { use } = entry;
  if (isMountedWeapon(entry)) {
    const chassis = use === 'bomb' || use === 'wings' ? 'light-flyer' : 'light';
    return { army: withVehicle(army, vehicleOf(catalogue, army.faction, chassis, [ware])), count: 1 };
  }
  const takes = (weapon: GearEntry) => weapon.use === 'cannon' && takesUpgrade(weapon, entry);
  let fitted = 0;
  const vehicles = army.vehicles.map((vehicle) => {
    const mount = vehicle.gear.findIndex(({ gear }) => takes(catalogue.gear[gear]!));
    if (fitted === count || (use === 'upgrade' && mount < 0)) return vehicle;
    fitted++;
    const weapon = vehicle.gear[mount]!;
    const gear =
      use === 'upgrade'
        ? vehicle.gear.with(mount, { ...weapon, with: [...weapon.with, ware] })
        : [...vehicle.gear, { gear: ware, with: [] }];
    return { ...vehicle, gear };
  });
  return fitted > 0 ? { army: { ...army, vehicles }, count: fitted } : null;
}

export function withWare(
  army: Army,
  catalogue: Catalogue,
  ware: string,
  count: number,
): { army: Army; count: number } | null {
  if (Object.hasOwn(catalogue.units, ware)) return { army: withUnits(army, catalogue, ware, count), count };
  if (Object.hasOwn(catalogue.heroes, ware)) {
    return withChanged(army, count, (model) =>
      model.hero === null && model.gear.length > 0 ? { ...model, hero: ware } : null,
    );
  }
  if (Object.hasOwn(catalogue.chassis, ware)) {
    const cannon = gearFor(catalogue, army.faction, 'cannon').slice(0, 1);
    return { army: withVehicle(army, vehicleOf(catalogue, army.faction, ware, cannon)), count: 1 };
  }
  return (isCarried(catalogue.gear[ware]!) ? withCarried : withMounted)(army, catalogue, ware, count);
}
