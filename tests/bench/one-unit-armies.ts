// Armies of nothing but one kind of model, to find any that is too cheap.

import { modelOf, type Army, type ArmyModel } from '../../src/rulesets/insectoid/army/army';
import { armyCost } from '../../src/rulesets/insectoid/army/cost';
import { armyProblems } from '../../src/rulesets/insectoid/army/limits';
import { FACTIONS, type Faction } from '../../src/rulesets/insectoid/catalogue/catalogue';
import { STANDARD_RULINGS } from '../../src/rulesets/insectoid/catalogue/rulings';
import { STANDARD_CATALOGUE as catalogue } from '../../src/rulesets/insectoid/catalogue/standard';
import { times, vehicleOf } from '../../src/rulesets/insectoid/kit/pieces';

const SQUAD_SIZE = 5;

const weapons = Object.values(catalogue.gear).flatMap(({ kind, figures }) => (figures.toHit ? [kind] : []));

type Filler = (count: number) => Pick<Army, 'squads' | 'vehicles'>;

const inSquads =
  (one: ArmyModel, size: number): Filler =>
  (count) => {
    const squads = Math.max(1, Math.round(count / size));
    const models = (squad: number) => times(Math.floor((count + squad) / squads), one);
    return {
      squads: Array.from({ length: squads }, (_, squad) => ({ name: null, models: models(squad) })),
      vehicles: [],
    };
  };

function* fillers(faction: Faction): Generator<[string, Filler]> {
  for (const unit of Object.keys(catalogue.units)) {
    yield [`${unit}, alone`, inSquads(modelOf(unit), 1)];
    for (const gear of [[], ...weapons.flatMap((weapon) => [[weapon], [weapon, 'body-armor']])]) {
      yield [[unit, ...gear].join(', '), inSquads(modelOf(unit, gear), SQUAD_SIZE)];
    }
  }
  for (const { kind: chassis, figures } of Object.values(catalogue.chassis)) {
    for (const mounts of new Set([1, Math.min(figures.mounts.value, figures.crew.value)])) {
      for (const weapon of weapons) {
        const vehicle = vehicleOf(catalogue, faction, chassis, times(mounts, weapon));
        yield [
          `${chassis}, ${mounts} ${weapon}`,
          (count) => ({ squads: [], vehicles: times(count, vehicle) }),
        ];
      }
    }
  }
}

/** Each legal one, with as many as the points will buy. */
export const oneUnitArmies = (points: number): Army[] =>
  FACTIONS.flatMap((faction) =>
    [...fillers(faction)].flatMap(([name, fill]) => {
      const each = armyCost({ name, faction, points, ...fill(1) }, catalogue);
      const count = each > 0 ? Math.floor(points / each) : 0;
      const army = { name: `${count} × ${name} (${faction})`, faction, points, ...fill(count) };
      return count > 0 && armyProblems(army, catalogue, STANDARD_RULINGS).length === 0 ? [army] : [];
    }),
  );
