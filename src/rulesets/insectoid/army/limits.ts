// What makes an army legal. Each problem is a sentence that says how to mend it.

import type { Piece } from '../../../table/terrain';
import type { Catalogue } from '../catalogue/catalogue';
import type { Rulings } from '../catalogue/rulings';
import type { Army } from './army';
import { armyCost } from './cost';
import { quotaProblems } from './quotas';
import { squadProblems } from './squad-limits';
import { unplayableParts } from './unplayable';
import { vehicleProblems } from './vehicle-limits';
import { partProblems } from './wording';

function* budgetProblems(army: Army, catalogue: Catalogue): Generator<string> {
  const cost = armyCost(army, catalogue);
  if (army.points !== null && cost > army.points)
    yield `The army costs ${cost} points and its budget is ${army.points}; drop ${cost - army.points}, or raise \`points\`.`;
}

/** `bases` are the buildings that a scenario gives it, outside a campaign. */
export function armyProblems(
  army: Army,
  catalogue: Catalogue,
  rulings: Rulings,
  bases: readonly Piece[] = [],
): string[] {
  const parts = partProblems(
    army,
    catalogue,
    (squad) => squadProblems(squad, army.faction, catalogue),
    (vehicle) => vehicleProblems(vehicle, army, catalogue),
  );
  return [
    ...[...unplayableParts(army, catalogue), ...parts].map(({ text }) => text),
    ...quotaProblems(army, catalogue, rulings),
    ...budgetProblems(army, catalogue),
    ...(army.faction === 'human' ? [] : bases).map(
      ({ name }) =>
        `Only Humans own bases; remove the \`owner\` of "${name}", or add \`campaign: true\` to the scenario.`,
    ),
  ];
}
