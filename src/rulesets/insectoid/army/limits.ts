// What makes an army legal. Each problem is a sentence that says how to mend it.

import type { Piece } from '../../../table/terrain';
import type { Catalogue } from '../catalogue/catalogue';
import type { Rulings } from '../catalogue/rulings';
import type { Army } from './army';
import { armyCost } from './cost';
import { describeProblem, ofArmy, ofEachPart, type Problem } from './problem';
import { quotaProblems } from './quotas';
import { squadProblems } from './squad-limits';
import { unplayableParts } from './unplayable';
import { vehicleProblems } from './vehicle-limits';

function* budgetProblems(army: Army, catalogue: Catalogue): Generator<string> {
  const cost = armyCost(army, catalogue);
  if (army.points !== null && cost > army.points)
    yield `The army costs ${cost} points and its budget is ${army.points}; drop ${cost - army.points}, or raise \`points\`.`;
}

function* baseProblems({ faction }: Army, bases: readonly Piece[]): Generator<string> {
  if (faction === 'human') return;
  for (const { name } of bases)
    yield `Only Humans own bases; remove the \`owner\` of "${name}", or add \`campaign: true\` to the scenario.`;
}

/** `bases` are the buildings that a scenario gives it, outside a campaign. */
export const findProblems = (
  army: Army,
  catalogue: Catalogue,
  rulings: Rulings,
  bases: readonly Piece[] = [],
): Problem[] => [
  ...unplayableParts(army, catalogue),
  ...ofEachPart(
    army,
    (squad) => squadProblems(squad, army.faction, catalogue),
    (vehicle) => vehicleProblems(vehicle, army, catalogue),
  ),
  ...quotaProblems(army, catalogue, rulings),
  ...ofArmy([...budgetProblems(army, catalogue), ...baseProblems(army, bases)]),
];

/** The same, as sentences. */
export const armyProblems = (
  army: Army,
  catalogue: Catalogue,
  rulings: Rulings,
  bases?: readonly Piece[],
): string[] =>
  findProblems(army, catalogue, rulings, bases).map((problem) => describeProblem(problem, army, catalogue));
