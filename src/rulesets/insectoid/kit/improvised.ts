// A force named in a few words, such as three of drone+pulse-gun, to ask the odds of.

import { BadClash, type PointsKit } from '../../../engine/army-kit';
import { modelOf, type Army, type ArmyModel, type ArmyVehicle } from '../army/army';
import type { Catalogue, Faction } from '../catalogue/catalogue';
import { isCarried } from '../catalogue/queries';
import type { Setup } from '../state/setup';
import { emptyArmy, times, vehicleOf, withSquad } from './pieces';

type Line = Parameters<PointsKit['improvised']>[1][number];

/** Crews are of the faction whose wares these are, since only Humans hesitate. */
function factionOf(lines: readonly Line[], { units, chassis, gear }: Catalogue): Faction {
  const ids = lines.flatMap(({ wares }) => wares);
  const mounted = Object.entries(gear).filter(([, item]) => !isCarried(item));
  const named = [...Object.entries(chassis), ...mounted, ...Object.entries(units)].filter(([id]) =>
    ids.includes(id),
  );
  return named.map(([, { faction }]) => faction).find((faction) => faction !== 'both') ?? 'human';
}

export function improvised({ catalogue }: Setup, lines: readonly Line[]): Army {
  const faction = factionOf(lines, catalogue);
  const models: ArmyModel[] = [];
  const vehicles: ArmyVehicle[] = [];
  for (const { count, wares } of lines) {
    const [first = '', ...rest] = wares;
    const gear = rest.filter((id) => Object.hasOwn(catalogue.gear, id));
    const hero = rest.find((id) => Object.hasOwn(catalogue.heroes, id)) ?? null;
    const others = rest.length - gear.length;
    if (Object.hasOwn(catalogue.units, first) && others <= (hero === null ? 0 : 1))
      models.push(...times(count, { ...modelOf(first, gear), hero }));
    else if (Object.hasOwn(catalogue.chassis, first) && others === 0)
      vehicles.push(...times(count, vehicleOf(catalogue, faction, first, gear)));
    else throw new BadClash('Name a unit or a chassis first, and then its gear, such as drone+pulse-gun.');
  }
  const army = { ...emptyArmy('', faction), vehicles };
  return models.length > 0 ? withSquad(army, models) : army;
}
