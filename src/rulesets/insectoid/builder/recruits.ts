// The palette: each unit and chassis, kitted out so that it can fight as it comes.

import type { Recruit } from '../../../engine/builder';
import { modelOf, type Army } from '../army/army';
import { modelCost, vehicleCost } from '../army/cost';
import { extrasOf } from '../army/roster';
import type { Catalogue } from '../catalogue/catalogue';
import { bearsArms, gearFor, openTo, unitsFor } from '../catalogue/queries';
import { traitsOf } from '../catalogue/traits';
import { isTroops, vehicleOf, withVehicle } from '../kit/pieces';
import { withJoined } from './models';

function unitRecruit(army: Army, catalogue: Catalogue, id: string): Recruit<Army> {
  const unit = catalogue.units[id]!;
  const { fightsAlone } = traitsOf(unit);
  const { smallestSquad, largestSquad } = catalogue.general;
  const model = modelOf(id, bearsArms(unit) ? gearFor(catalogue, army.faction, 'gun').slice(0, 1) : []);
  return {
    name: unit.name,
    group: isTroops(unit) ? 'Troops' : fightsAlone ? 'Loners' : 'Leaders and specialists',
    art: unit.kind,
    extras: extrasOf(model, catalogue),
    cost: modelCost(model, catalogue),
    added(to) {
      const squad = army.squads[to ?? -1];
      return squad && !fightsAlone && squad.models.length < largestSquad.value
        ? withJoined(army, to, model, 1)
        : withJoined(army, null, model, isTroops(unit) ? Math.max(1, smallestSquad.value) : 1);
    },
  };
}

function chassisRecruit(army: Army, catalogue: Catalogue, id: string): Recruit<Army> {
  const { name, kind, goes, figures } = catalogue.chassis[id]!;
  const weapons = gearFor(catalogue, army.faction, 'cannon').slice(0, Math.min(1, figures.mounts.value));
  const vehicle = vehicleOf(catalogue, army.faction, id, weapons);
  return {
    name,
    group: goes === 'nowhere' ? 'Emplacements' : 'Vehicles',
    art: kind,
    extras: weapons.map((weapon) => catalogue.gear[weapon]!.name),
    cost: vehicleCost(vehicle, catalogue),
    added: () => ({ army: withVehicle(army, vehicle), at: [army.squads.length + army.vehicles.length, 0] }),
  };
}

export const recruitsOf = (army: Army, catalogue: Catalogue): Recruit<Army>[] => [
  ...unitsFor(catalogue, army.faction).map((id) => unitRecruit(army, catalogue, id)),
  ...openTo(catalogue.chassis, army.faction).map((id) => chassisRecruit(army, catalogue, id)),
];
