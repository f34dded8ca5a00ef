// An army file on its own: its cost, roster and problems.

import type { Source } from '../../../files/source';
import { headcount } from '../army/census';
import { armyCost } from '../army/cost';
import { armyProblems } from '../army/limits';
import { rosterOf } from '../army/roster';
import { STANDARD_RULES } from '../catalogue/standard';
import { resolveArmy } from './army';
import { withRulesFile } from './rules';

export function readArmy(source: Source, rulesFile: Source | undefined) {
  const { catalogue, rulings } = withRulesFile(STANDARD_RULES, rulesFile);
  const { army } = resolveArmy(source, catalogue);
  return {
    name: army.name,
    faction: army.faction,
    points: armyCost(army, catalogue),
    budget: army.points,
    models: headcount(army),
    roster: rosterOf(army, catalogue),
    problems: armyProblems(army, catalogue, rulings),
  };
}
