// JSON Schemas for this game's files, from the very schemas that read them.
// A reader leaves some parts for later, and those are filled in here.

import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { resolveArmy } from '../files/army';
import { OBJECTIVE_ENTRIES } from '../files/objective';
import { STANDARD_RULES, withRulesFile } from '../files/rules';
import { scenarioFile } from '../files/scenario';
import {
  itemOf,
  jsonOf,
  mapKeys,
  propertiesOf,
  suggesting,
  withProperties,
  type Json,
  type Overhear,
} from './json';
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

function openIds(json: Json): Json {
  const { enum: known, ...rest } = json;
  if (known) return { description: rest.description, ...suggesting({ enum: known }) };
  if (json.items) return { ...json, items: openIds(itemOf(json)) };
  return json.anyOf ? { ...json, anyOf: json.anyOf.map(openIds) } : json;
}

/** For use with a catalogue that adds ids of its own. */
const customArmyOf = (army: Json): Json =>
  mapKeys(army, (value, _key, parent) => (parent === '' ? value : openIds(value)));

function scenarioOf(army: Json, rules: Record<string, Json>, presets: readonly string[]): Json {
  const file = jsonOf(scenarioFile);
  const { sides } = propertiesOf(file);
  const sidesWith = (written: Json): Json => ({
    ...sides,
    items: withProperties(itemOf(sides!), {
      army: { anyOf: [{ enum: [...presets] }, { type: 'string' }, written] },
    }),
  });
  const objectives = Object.values(OBJECTIVE_ENTRIES).map((entry) =>
    mapKeys(jsonOf(entry), (value, key) => (key === 'building' ? { type: 'string' } : value)),
  );
  return {
    ...withProperties(file, {
      ...rules,
      sides: sidesWith(customArmyOf(army)),
      objective: { anyOf: objectives },
    }),
    // With no catalogue of its own, an unknown id can only be a slip.
    if: { properties: { catalogue: false } },
    then: { properties: { sides: sidesWith(army) } },
  };
}

export function schemasOf(overhear: Overhear, presetArmies: readonly string[]): Record<string, Json> {
  const army = armyOf(overhear);
  const rules = { ruleset, ...rulesKeys(overhear) };
  const rulesFile = overhear({ name: 'Specimen' }, (source) => withRulesFile(STANDARD_RULES, source))();
  return {
    army,
    'custom-army': customArmyOf(army),
    scenario: withNotes(scenarioOf(army, rules, presetArmies)),
    rules: withNotes(withProperties(jsonOf(rulesFile), rules)),
  };
}
