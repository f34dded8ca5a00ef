// The specialists, droids and heroes that an army earns by its other models.

import { counted, listed } from '../../../core/words';
import type { Catalogue } from '../catalogue/catalogue';
import type { Rulings } from '../catalogue/rulings';
import type { Army } from './army';
import { countKinds, crewsOf, modelsOf } from './census';
import { squadTitle } from './wording';

type Tally = readonly [count: number, noun: string];

/** `rate` and `more` complete "at ..." and "or add ...". */
const overQuota = (
  holder: string,
  has: string,
  allowed: number,
  over: number,
  rate: string,
  more: string,
): string => `${holder} has ${has} and may have ${allowed}, at ${rate}; remove ${over}, or add ${more}.`;

/** One of the first for each `per` of the second. */
function* onePer(
  holder: string,
  [count, noun]: Tally,
  per: number,
  [earners, earner]: Tally,
  note = '',
): Generator<string> {
  const allowed = Math.floor(earners / per);
  if (count <= allowed) return;
  const rate = `one for every ${counted(per, earner)}${note}`;
  yield overQuota(
    holder,
    counted(count, noun),
    allowed,
    count - allowed,
    rate,
    counted(count * per - earners, earner),
  );
}

/** Those in crews belong to no squad, so they draw on the Drones that the squads' own Techoids leave unused. */
function* techoidProblems(army: Army, catalogue: Catalogue, rulings: Rulings): Generator<string> {
  const per = catalogue.general.dronesPerTechoid.value;
  let unused = countKinds(modelsOf(army), catalogue, 'drone');
  if (rulings['techoids-per-army']) {
    yield* onePer('The army', [countKinds(modelsOf(army), catalogue, 'techoid'), 'Techoid'], per, [
      unused,
      'Drone',
    ]);
    return;
  }
  for (const [index, squad] of army.squads.entries()) {
    const techoids = countKinds(squad.models, catalogue, 'techoid');
    const drones = countKinds(squad.models, catalogue, 'drone');
    yield* onePer(
      `${squadTitle(squad, index)}: it`,
      [techoids, 'Techoid'],
      per,
      [drones, 'Drone'],
      ' in the squad',
    );
    unused -= Math.min(drones, techoids * per);
  }
  const aboard = countKinds(crewsOf(army), catalogue, 'techoid');
  yield* onePer(
    'The army, in its crews,',
    [aboard, 'Techoid'],
    per,
    [unused, 'Drone'],
    " that no squad's Techoid needs",
  );
}

function* droidProblems(count: (kind: string) => number, { general }: Catalogue): Generator<string> {
  const techoids = count('techoid');
  const juicers = count('juicer');
  const droids = count('squaddroid');
  const each = general.squadDroidsPerTechoid.value;
  const allowed = techoids * each;
  if (droids > allowed) {
    const more = counted(Math.ceil(droids / each) - techoids, 'Techoid');
    yield overQuota(
      'The army',
      counted(droids, 'SquadDroid'),
      allowed,
      droids - allowed,
      `${each} for every Techoid`,
      more,
    );
  }
  const giants = count('biogiant');
  const pairs = Math.min(techoids, juicers);
  if (giants > pairs) {
    const lacking: Tally[] = [
      [giants - techoids, 'Techoid'],
      [giants - juicers, 'Juicer'],
    ];
    const more = listed(
      lacking.filter(([short]) => short > 0).map(([short, noun]) => counted(short, noun)),
      'and',
    );
    yield overQuota(
      'The army',
      counted(giants, 'BioGiant'),
      pairs,
      giants - pairs,
      'one for every pair of a Techoid and a Juicer',
      more,
    );
  }
}

function* heroProblems(army: Army, { general }: Catalogue): Generator<string> {
  const models = modelsOf(army);
  const per = general.modelsPerHero.value;
  const heroes = models.filter(({ hero }) => hero !== null).length;
  const allowed = Math.ceil(models.length / per);
  if (heroes <= allowed) return;
  const rate = `one for every ${counted(per, 'model')} or part of ${per}`;
  const more = counted((heroes - 1) * per + 1 - models.length, 'model');
  yield overQuota('The army', counted(heroes, 'hero', 'heroes'), allowed, heroes - allowed, rate, more);
}

export function* quotaProblems(army: Army, catalogue: Catalogue, rulings: Rulings): Generator<string> {
  const { bugsPerJuicer, troopersPerSpecialist } = catalogue.general;
  const models = modelsOf(army);
  const count = (...kinds: string[]) => countKinds(models, catalogue, ...kinds);
  yield* techoidProblems(army, catalogue, rulings);
  const bugs: Tally = [count('drone', 'warrior', 'monarch'), 'Bug'];
  yield* onePer(
    'The army',
    [count('juicer'), 'Juicer'],
    bugsPerJuicer.value,
    bugs,
    ' (Drones, Warriors and Monarchs)',
  );
  yield* droidProblems(count, catalogue);
  const troopers: Tally = [count('trooper'), 'Trooper'];
  yield* onePer('The army', [count('medik'), 'Medik'], troopersPerSpecialist.value, troopers);
  yield* onePer('The army', [count('mechanik'), 'Mechanik'], troopersPerSpecialist.value, troopers);
  yield* heroProblems(army, catalogue);
}
