// An army as a file has it: like models counted together, and nothing said that need not be.

import type { Point } from '../../../core/geometry';
import { toInches } from '../../../core/inches';
import type { Army, ArmyModel, ArmyVehicle } from '../army/army';
import { countsOf } from '../army/census';

const placed = (at: Point | null) => at && { at: [toInches(at.x), toInches(at.y)] };

function entriesOf(models: readonly ArmyModel[]): object[] {
  const keys = models.map(({ unit, hero, gear, powers, hidden, at }) =>
    JSON.stringify({
      unit,
      ...(hero && { hero }),
      ...(gear.length > 0 && { gear }),
      ...(powers && { powers }),
      ...(hidden && { hidden }),
      ...placed(at),
    }),
  );
  return countsOf(keys).flatMap(([key, count]) => {
    const { unit, ...rest } = JSON.parse(key) as { unit: string };
    // `at` places one model, so such entries are never counted together.
    if ('at' in rest) return Array.from({ length: count }, (): object => ({ unit, ...rest }));
    return { unit, ...(count > 1 && { count }), ...rest };
  });
}

const vehicleEntry = ({ name, chassis, drive, crew, gear, at }: ArmyVehicle): object => ({
  ...(name && { name }),
  chassis,
  ...(drive && { drive }),
  crew: entriesOf(crew),
  ...(gear.length > 0 && {
    gear: gear.map((fitted) =>
      fitted.with.length > 0 ? { weapon: fitted.gear, with: fitted.with } : fitted.gear,
    ),
  }),
  ...placed(at),
});

export const fileOf = ({ name, faction, points, squads, vehicles }: Army): object => ({
  name,
  faction,
  ...(points !== null && { points }),
  ...(squads.length > 0 && {
    squads: squads.map((squad) => ({
      ...(squad.name && { name: squad.name }),
      models: entriesOf(squad.models),
    })),
  }),
  ...(vehicles.length > 0 && { vehicles: vehicles.map(vehicleEntry) }),
});
