// The specialists, droids and heroes that an army earns by its other models.

import { counted, listed } from '../../../core/words';
import type { Catalogue } from '../catalogue/catalogue';
import type { Rulings } from '../catalogue/rulings';
import type { Army, ArmyModel } from './army';
import { countKinds, crewsOf, modelsOf } from './census';
import { ofArmy, ofPart, type Problem } from './problem';

type Tally = readonly [count: number, noun: string, plural?: string];

/** `rate` and `more` complete "at ..." and "or add ...". */
function* overQuota(
  holder: string,
  held: Tally,
  allowed: number,
  rate: string,
  more: string,
): Generator<string> {
  const over = held[0] - allowed;
  if (over > 0)
    yield `${holder} has ${counted(...held)} and may have ${allowed}, at ${rate}; remove ${over}, or add ${more}.`;
}

/** One of those `held` for each `per` of the earners. */
function onePer(
  holder: string,
  held: Tally,
  per: number,
  [earners, earner]: Tally,
  note = '',
): Generator<string> {
  const rate = `one for every ${counted(per, earner)}${note}`;
  return overQuota(holder, held, Math.floor(earners / per), rate, counted(held[0] * per - earners, earner));
}

function* techoidProblems(army: Army, catalogue: Catalogue, rulings: Rulings): Generator<Problem> {
  const per = catalogue.general.dronesPerTechoid.value;
  const techoidsIn = (models: readonly ArmyModel[]): Tally => [
    countKinds(models, catalogue, 'techoid'),
    'Techoid',
  ];
  let unused = countKinds(modelsOf(army), catalogue, 'drone');
  if (rulings['techoids-per-army'])
    return yield* ofArmy(onePer('The army', techoidsIn(modelsOf(army)), per, [unused, 'Drone']));
  for (const [index, { models }] of army.squads.entries()) {
    const techoids = techoidsIn(models);
    const drones = countKinds(models, catalogue, 'drone');
    yield* ofPart(['squads', index], onePer('it', techoids, per, [drones, 'Drone'], ' in the squad'));
    unused -= Math.min(drones, techoids[0] * per);
  }
  // Those in crews belong to no squad, so they draw on the Drones that the squads' own Techoids leave unused.
  const spare = " that no squad's Techoid needs";
  yield* ofArmy(onePer('The army, in its crews,', techoidsIn(crewsOf(army)), per, [unused, 'Drone'], spare));
}

function* droidProblems(count: (kind: string) => number, { general }: Catalogue): Generator<string> {
  const [techoids, juicers] = [count('techoid'), count('juicer')];
  const [droids, giants] = [count('squaddroid'), count('biogiant')];
  const each = general.squadDroidsPerTechoid.value;
  const keepers = counted(Math.ceil(droids / each) - techoids, 'Techoid');
  yield* overQuota('The army', [droids, 'SquadDroid'], techoids * each, `${each} for every Techoid`, keepers);
  const lacking = [
    ...(giants > techoids ? [counted(giants - techoids, 'Techoid')] : []),
    ...(giants > juicers ? [counted(giants - juicers, 'Juicer')] : []),
  ];
  const rate = 'one for every pair of a Techoid and a Juicer';
  yield* overQuota('The army', [giants, 'BioGiant'], Math.min(techoids, juicers), rate, listed(lacking));
}

function heroProblems(models: readonly ArmyModel[], { general }: Catalogue): Generator<string> {
  const per = general.modelsPerHero.value;
  const heroes = models.filter(({ hero }) => hero !== null).length;
  const rate = `one for every ${counted(per, 'model')} or part of ${per}`;
  const more = counted((heroes - 1) * per + 1 - models.length, 'model');
  return overQuota('The army', [heroes, 'hero', 'heroes'], Math.ceil(models.length / per), rate, more);
}

export function quotaProblems(army: Army, catalogue: Catalogue, rulings: Rulings): Problem[] {
  const { bugsPerJuicer, troopersPerSpecialist } = catalogue.general;
  const models = modelsOf(army);
  const count = (...kinds: string[]) => countKinds(models, catalogue, ...kinds);
  const bugs: Tally = [count('drone', 'warrior', 'monarch'), 'Bug'];
  const troopers: Tally = [count('trooper'), 'Trooper'];
  return [
    ...techoidProblems(army, catalogue, rulings),
    ...ofArmy([
      ...onePer(
        'The army',
        [count('juicer'), 'Juicer'],
        bugsPerJuicer.value,
        bugs,
        ' (Drones, Warriors and Monarchs)',
      ),
      ...droidProblems(count, catalogue),
      ...onePer('The army', [count('medik'), 'Medik'], troopersPerSpecialist.value, troopers),
      ...onePer('The army', [count('mechanik'), 'Mechanik'], troopersPerSpecialist.value, troopers),
      ...heroProblems(models, catalogue),
    ]),
  ];
}
