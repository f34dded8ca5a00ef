// JSON Schemas for this game's files, from the very schemas that read them.
// A reader leaves some parts for later, and those are filled in here.

import {
  jsonOf,
  mapKeys,
  withArmies,
  withOpenIds,
  withProperties,
  type Json,
  type Overhear,
} from '../../../files/json';
import { STANDARD_CATALOGUE, STANDARD_RULES } from '../catalogue/standard';
import { resolveArmy } from '../files/army';
import { OBJECTIVE_ENTRIES } from '../files/objective';
import { withRulesFile } from '../files/rules';
import { scenarioFile } from '../files/scenario';
import { withNotes } from './notes';
import { rulesKeys } from './rules';

const ruleset: Json = { enum: ['insectoid'] };

/** A vehicle with gear written both ways. */
const SPECIMEN = {
  faction: 'human',
  vehicles: [{ chassis: 'tripod', gear: ['rocket', { weapon: 'rocket' }] }],
};

function armyOf(overhear: Overhear): Json {
  const heard = overhear(SPECIMEN, (source) => resolveArmy(source, STANDARD_CATALOGUE));
  const fitted = { anyOf: [0, 1].map((slot) => jsonOf(heard('vehicles', 0, 'gear', slot))) };
  const army = mapKeys(jsonOf(heard()), (value, key, parent) =>
    parent === 'vehicles' && key === 'gear' ? { ...value, items: fitted } : value,
  );
  return withNotes(withProperties(army, { ruleset }));
}

function scenarioOf(army: Json, rules: Record<string, Json>, presets: readonly string[]): Json {
  const objectives = Object.values(OBJECTIVE_ENTRIES).map((entry) =>
    mapKeys(jsonOf(entry), (value, key) => (key === 'building' ? { type: 'string' } : value)),
  );
  const file = withProperties(jsonOf(scenarioFile), { ...rules, objective: { anyOf: objectives } });
  return withArmies(file, army, presets);
}

export function schemasOf(overhear: Overhear, presetArmies: readonly string[]): Record<string, Json> {
  const army = armyOf(overhear);
  const rules = { ruleset, ...rulesKeys(overhear) };
  const rulesFile = overhear({ name: 'Specimen' }, (source) => withRulesFile(STANDARD_RULES, source))();
  return {
    army,
    'custom-army': withOpenIds(army),
    scenario: withNotes(scenarioOf(army, rules, presetArmies)),
    rules: withNotes(withProperties(jsonOf(rulesFile), rules)),
  };
}
