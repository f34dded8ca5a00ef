// A whole list as the builder shows it.

import type { Part, Sheet } from '../../../engine/builder';
import type { Army } from '../army/army';
import { crewsOf, headcount } from '../army/census';
import { armyCost, squadCost, vehicleCost } from '../army/cost';
import { findProblems } from '../army/limits';
import { unplayableParts } from '../army/unplayable';
import type { Rules } from '../catalogue/catalogue';
import { problemsAt, sentenceOf, type Site } from './judge';
import { squadEntries } from './models';
import { gathered, unplaced } from './rows';
import { vehicleEntries } from './vehicles';

/** What squads and vehicles share. `having` gives the list with others in place of `all`. */
function partActions<Thing extends { readonly name: string | null }>(
  { part }: Site,
  all: readonly Thing[],
  thing: Thing,
  index: number,
  copy: () => Thing,
  having: (all: readonly Thing[]) => Army,
): Pick<Part<Army>, 'name' | 'renamed' | 'copied' | 'removed'> {
  return {
    name: thing.name,
    renamed: (name) => ({ army: having(all.with(index, { ...thing, name })) }),
    copied: () => ({
      army: having(all.toSpliced(index + 1, 0, { ...copy(), name: null })),
      at: [part + 1, 0],
    }),
    removed: () => ({ army: having(all.toSpliced(index, 1)) }),
  };
}

function partAt(site: Site): Omit<Part<Army>, 'problems'> {
  const { army, rules, part } = site;
  const squad = army.squads[part];
  if (squad) {
    const entries = squadEntries(site);
    const copy = () => ({ ...squad, models: gathered(squad.models.map(unplaced)) });
    return {
      ...partActions(site, army.squads, squad, part, copy, (squads) => ({ ...army, squads })),
      title: `Squad ${part + 1}`,
      cost: squadCost(squad, rules.catalogue),
      takesModels: true,
      entries,
      carded: entries,
    };
  }
  const index = part - army.squads.length;
  const vehicle = army.vehicles[index]!;
  const entries = vehicleEntries(site);
  return {
    ...partActions(
      site,
      army.vehicles,
      vehicle,
      index,
      () => unplaced(vehicle),
      (vehicles) => ({ ...army, vehicles }),
    ),
    title: `Vehicle ${index + 1}`,
    cost: vehicleCost(vehicle, rules.catalogue),
    takesModels: false,
    entries,
    carded: entries.slice(0, 1),
  };
}

export function sheetOf(army: Army, rules: Rules): Sheet<Army> {
  const { catalogue, rulings } = rules;
  const problems = findProblems(army, catalogue, rulings);
  const sites = [...army.squads, ...army.vehicles].map((_, part) => ({ army, rules, part }));
  return {
    name: army.name,
    faction: army.faction,
    budget: army.points,
    cost: armyCost(army, catalogue),
    models: headcount(army),
    crew: crewsOf(army).length,
    parts: sites.map((site) => ({ ...partAt(site), problems: problemsAt(site, problems).map(sentenceOf) })),
    problems: problems.filter(({ where }) => !where).map(({ text }) => sentenceOf(text)),
    playable: sites.length > 0 && unplayableParts(army, catalogue).length === 0,
  };
}
