// What makes an army legal. Each problem is a sentence that says how to mend it.

import type { Catalogue, Faction } from '../catalogue/catalogue';
import type { Army, ArmyModel, Squad } from './army';
import { armyCost } from './cost';

const PEOPLE: Record<Faction, string> = { insectoid: 'Insectoids', human: 'Humans' };

function* modelProblems(model: ArmyModel, faction: Faction, catalogue: Catalogue): Generator<string> {
  const unit = catalogue.units[model.unit]!;
  const gear = model.gear.map((id) => catalogue.gear[id]!);
  if (unit.faction !== faction) {
    yield `the ${unit.name} fights only for ${PEOPLE[unit.faction]}; replace it with a unit of the ${PEOPLE[faction]}.`;
  }
  if (!unit.takesGear) {
    if (gear.length > 0)
      yield `the ${unit.name} takes no gear; remove its ${gear.map(({ name }) => name).join(' and ')}.`;
    return;
  }
  for (const item of gear) {
    if (item.faction !== 'both' && item.faction !== faction) {
      yield `the ${unit.name}'s ${item.name} is only for ${PEOPLE[item.faction]}; swap it for gear that ${PEOPLE[faction]} use.`;
    }
    if (item.use === 'item' && gear.indexOf(item) !== gear.lastIndexOf(item)) {
      yield `the ${unit.name} has more than one ${item.name}; keep only one.`;
    }
  }
  const weapons = gear.filter(({ use }) => use !== 'item').length;
  const most = catalogue.general.weaponsCarried.value;
  if (weapons > most) {
    yield `the ${unit.name} has ${weapons} weapons and may carry ${most}; remove ${weapons - most}.`;
  }
}

function* squadProblems(squad: Squad, faction: Faction, catalogue: Catalogue): Generator<string> {
  // A hidden ManDroid lies apart from the squad that it was bought with.
  const members = squad.models.filter(({ hidden }) => !hidden);
  const size = members.length;
  const smallest = catalogue.general.smallestSquad.value;
  const largest = catalogue.general.largestSquad.value;
  if (size > largest) {
    yield `it has ${size} models and may have at most ${largest}; move ${size - largest} to another squad.`;
  }
  if (size < smallest && !members.every(({ unit }) => catalogue.units[unit]!.fightsAlone)) {
    const aside = size < squad.models.length ? ', hidden ones aside,' : '';
    yield `it has ${size} model${size === 1 ? '' : 's'}${aside} and needs at least ${smallest}; add ${smallest - size}, or join it to another squad.`;
  }
  for (const model of squad.models) yield* modelProblems(model, faction, catalogue);
}

export function armyProblems(army: Army, catalogue: Catalogue): string[] {
  const problems = army.squads.flatMap((squad, index) => {
    const title = `Squad ${index + 1}${squad.name === null ? '' : ` (${squad.name})`}`;
    const distinct = new Set(squadProblems(squad, army.faction, catalogue));
    return [...distinct].map((problem) => `${title}: ${problem}`);
  });
  const cost = armyCost(army, catalogue);
  if (army.points !== null && cost > army.points) {
    problems.push(
      `The army costs ${cost} points and its budget is ${army.points}; drop ${cost - army.points}, or raise \`points\`.`,
    );
  }
  return problems;
}
