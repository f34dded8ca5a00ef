// The limits on a squad, and on what its models are and carry.

import { counted, listed } from '../../../core/words';
import type { Catalogue, Faction, GearEntry, UnitEntry } from '../catalogue/catalogue';
import { isCarried, isOpenTo } from '../catalogue/queries';
import { traitsOf } from '../catalogue/traits';
import type { ArmyModel, Squad } from './army';
import { namesOf, PEOPLE } from './wording';

const HEROIC = ['drone', 'warrior', 'monarch', 'trooper', 'officer'];

const PSYCHICS = ['acolyte', 'elder', 'psykik'];

/** The gear that only some kinds of unit may carry. */
const BEARERS: Readonly<Record<string, readonly string[]>> = {
  'juice-syringe': ['juicer'],
  medikit: ['medik'],
  'psy-focus': PSYCHICS,
  'ward-amulet': PSYCHICS,
};

/** Those of these kinds that a faction has, as a phrase. */
export function kindsFor(kinds: readonly string[], faction: Faction, { units }: Catalogue): string {
  return listed(namesOf(kinds.map((kind) => units[kind]!).filter((unit) => unit.faction === faction)), 'or');
}

/** `what` is how the sentence names it. */
export function* foreignProblems(
  what: string,
  entry: { faction: Faction | 'both' },
  faction: Faction,
): Generator<string> {
  if (entry.faction !== 'both' && entry.faction !== faction)
    yield `${what} is only for ${PEOPLE[entry.faction]}; swap it for something that ${PEOPLE[faction]} use.`;
}

export function* repeatProblems(bearer: string, gear: readonly GearEntry[]): Generator<string> {
  for (const item of gear) {
    const [first, ...repeats] = gear.filter(({ kind }) => kind === item.kind);
    if (repeats.length > 0) yield `${bearer} has more than one ${first!.name}; keep only one.`;
  }
}

function* gearProblems(
  unit: UnitEntry,
  gear: readonly GearEntry[],
  faction: Faction,
  catalogue: Catalogue,
): Generator<string> {
  if (!traitsOf(unit).takesGear) {
    if (gear.length > 0) yield `the ${unit.name} takes no gear; remove its ${listed(namesOf(gear))}.`;
    return;
  }
  for (const item of gear) {
    const what = `the ${unit.name}'s ${item.name}`;
    const bearers = BEARERS[item.kind];
    yield* foreignProblems(what, item, faction);
    if (unit.kind === 'squaddroid' && item.kind === 'body-armor')
      yield `the ${unit.name} comes with ${item.name} already; remove the second.`;
    if (isOpenTo(item, faction) && bearers && !bearers.includes(unit.kind))
      yield `${what} is not for it; remove it, or give it to any ${kindsFor(bearers, faction, catalogue)}.`;
  }
  const items = gear.filter(({ use }) => use === 'item');
  yield* repeatProblems(`the ${unit.name}`, items);
  const weapons = gear.length - items.length;
  const most = catalogue.general.weaponsCarried.value;
  if (weapons > most) {
    yield `the ${unit.name} has ${counted(weapons, 'weapon')} and may carry ${most}; remove ${weapons - most}.`;
  }
}

function* modelProblems(model: ArmyModel, faction: Faction, catalogue: Catalogue): Generator<string> {
  const unit = catalogue.units[model.unit]!;
  if (unit.faction !== faction) {
    yield `the ${unit.name} fights only for ${PEOPLE[unit.faction]}; replace it with a unit of the ${PEOPLE[faction]}.`;
  }
  if (model.hero !== null && !HEROIC.includes(unit.kind))
    yield `the ${unit.name} cannot be a hero; move \`hero\` to any ${kindsFor(HEROIC, faction, catalogue)}.`;
  yield* gearProblems(
    unit,
    model.gear.map((id) => catalogue.gear[id]!).filter(isCarried),
    faction,
    catalogue,
  );
}

export function* squadProblems(squad: Squad, faction: Faction, catalogue: Catalogue): Generator<string> {
  const traits = ({ unit }: ArmyModel) => traitsOf(catalogue.units[unit]!);
  // A hidden ManDroid lies apart from the squad that it was bought with.
  const members = squad.models.filter(({ hidden }) => !hidden);
  const size = members.length;
  const smallest = catalogue.general.smallestSquad.value;
  const largest = catalogue.general.largestSquad.value;
  if (size > largest) {
    yield `it has ${counted(size, 'model')} and may have at most ${largest}; move ${size - largest} to another squad.`;
  }
  if (size < smallest && !members.every((model) => model.hero !== null || traits(model).fightsAlone)) {
    const aside = size < squad.models.length ? ', hidden ones aside,' : '';
    yield `it has ${counted(size, 'model')}${aside} and needs at least ${smallest}; add ${smallest - size}, or join it to another squad.`;
  }
  const follower = members.find((model) => traits(model).staysWithSquad);
  if (follower && members.every((model) => traits(model).nature === 'droid')) {
    yield `the ${catalogue.units[follower.unit]!.name} must be assigned to a squad with a model that is not a droid; add one, or move it to another squad.`;
  }
  for (const model of squad.models) yield* modelProblems(model, faction, catalogue);
}
