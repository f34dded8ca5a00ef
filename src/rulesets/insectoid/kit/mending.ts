// Buying the models that a list lacks. Each remedy is only a proposal: the army limits say whether it has worked.

import { modelOf, type Army, type ArmyModel } from '../army/army';
import { countKinds, modelsOf } from '../army/census';
import { armyCost, modelCost } from '../army/cost';
import { findProblems } from '../army/limits';
import type { Catalogue, Rules } from '../catalogue/catalogue';
import { bearsArms, gearFor, RANK_AND_FILE } from '../catalogue/queries';
import { isTroops, times, withModels, withSquad } from './pieces';
import { isUnarmed } from './waste';

/** One more dose of it. */
type Remedy = (army: Army) => Army;

/** A remedy that has not worked by then never will. */
const MOST_DOSES = 30;

const joining = (army: Army, squad: number, models: readonly ArmyModel[]): Army =>
  withModels(army, (other, index) => (index === squad ? [...other.models, ...models] : other.models));

/** Into the squad of troops that needs the fewest `recruit`s to go with them and has room or, if none has, a new one. */
function enlisting(
  army: Army,
  catalogue: Catalogue,
  recruit: ArmyModel,
  newcomer: ArmyModel,
  escortIn: (squad: readonly ArmyModel[]) => number = () => 0,
): Army {
  const { smallestSquad, largestSquad } = catalogue.general;
  const [host] = army.squads
    .map(({ models }, index) => ({ models, index, escort: Math.max(0, escortIn(models)) }))
    .filter(({ models, escort }) => models.length + escort < largestSquad.value)
    .filter(({ models }) => models.some(({ unit }) => bearsArms(catalogue.units[unit]!)))
    .sort((a, b) => a.escort - b.escort);
  return host
    ? joining(army, host.index, [...times(host.escort, recruit), newcomer])
    : withSquad(army, [...times(Math.max(escortIn([]), smallestSquad.value - 1), recruit), newcomer]);
}

/** A Techoid, for droids and emplacements; and for a BioGiant, whichever of its two keepers is the scarcer. */
function keepers({ catalogue, rulings }: Rules, drone: ArmyModel): Remedy[] {
  const count = (models: readonly ArmyModel[], kind: string) => countKinds(models, catalogue, kind);
  const dronesShort = (models: readonly ArmyModel[]) =>
    (count(models, 'techoid') + 1) * catalogue.general.dronesPerTechoid.value - count(models, 'drone');
  const techoid: Remedy = (army) =>
    enlisting(army, catalogue, drone, modelOf('techoid'), (squad) =>
      dronesShort(rulings['techoids-per-army'] ? modelsOf(army) : squad),
    );
  const scarcer: Remedy = (army) =>
    count(modelsOf(army), 'juicer') < count(modelsOf(army), 'techoid')
      ? enlisting(army, catalogue, drone, modelOf('juicer'))
      : techoid(army);
  return [techoid, scarcer];
}

/** For a squad at fault: more of its own troops or, failing that, of the rank and file. */
function forSquad(army: Army, catalogue: Catalogue, squad: number, recruit: ArmyModel): Remedy[] {
  const own = army.squads[squad]!.models.find(
    (model) => isTroops(catalogue.units[model.unit]!) && !isUnarmed(model, catalogue),
  );
  const models = own && recruit.gear.length > 0 ? [modelOf(own.unit, own.gear), recruit] : [recruit];
  return models.map((model) => (list) => joining(list, squad, [model]));
}

function mendedWith(
  recruit: ArmyModel,
  army: Army,
  rules: Rules,
  points: number,
): { army: Army; faults: number } {
  const { catalogue, rulings } = rules;
  const problemsOf = (list: Army) => findProblems({ ...list, points }, catalogue, rulings);
  const problems = problemsOf(army);
  if (problems.length === 0) return { army, faults: 0 };
  const squads = new Set(problems.flatMap(({ where }) => (where?.[0] === 'squads' ? [where[1]] : [])));
  const remedies: Remedy[] = [
    ...[...squads].flatMap((squad) => forSquad(army, catalogue, squad, recruit)),
    (list) => enlisting(list, catalogue, recruit, recruit),
    ...(army.faction === 'insectoid' ? keepers(rules, recruit) : []),
  ];
  for (const remedy of remedies) {
    let list = remedy(army);
    for (let doses = 1; doses <= MOST_DOSES && armyCost(list, catalogue) <= points; doses++) {
      if (problemsOf(list).length < problems.length) return mendedWith(recruit, list, rules, points);
      list = remedy(list);
    }
  }
  return { army, faults: problems.length };
}

/** With as many of its problems bought off as `points` allow. Recruits go unarmed only if that mends more. */
export function mended(army: Army, rules: Rules, points: number): Army {
  const unit = RANK_AND_FILE[army.faction];
  const gun = gearFor(rules.catalogue, army.faction, 'gun').slice(0, 1);
  const [gunner, unarmed] = [modelOf(unit, gun), modelOf(unit)];
  const armed = mendedWith(gunner, army, rules, points);
  if (armed.faults === 0) return armed.army;
  const bare = mendedWith(unarmed, army, rules, points);
  if (bare.faults >= armed.faults) return armed.army;
  const gunCost = modelCost(gunner, rules.catalogue) - modelCost(unarmed, rules.catalogue);
  let guns = Math.floor((points - armyCost(bare.army, rules.catalogue)) / gunCost);
  return withModels(bare.army, ({ models }) =>
    models.map((model) => (model === unarmed && guns-- > 0 ? gunner : model)),
  );
}
