// An army file, read into an army whose every id is in the catalogue.

import * as z from 'zod';
import { fromInches } from '../../../core/inches';
import { LARGEST_TABLE, lengthBetween, name, wholeBetween } from '../../../files/bounds';
import { readLater, refuseOtherKinds, type Source } from '../../../files/source';
import type { Army, ArmyModel, ArmyVehicle, Fitted } from '../army/army';
import { FACTIONS, type Catalogue } from '../catalogue/catalogue';
import type { Listed } from '../state/muster';
import { MOST_GEAR } from '../state/weapon';
import { budget, MOST_MODELS, MOST_POWERS } from './bounds';
import { ruleset } from './rules';

export interface WrittenArmy {
  readonly army: Army;
  readonly source: Source;
  /** The entry that a model or a vehicle came from. */
  entryOf(listed: Listed): Source;
}

const idOf = (section: object) => z.enum(Object.keys(section));

const gearList = <Item extends z.ZodType>(item: Item) => z.array(item).max(MOST_GEAR).default([]);

const spot = z
  .array(lengthBetween(0, LARGEST_TABLE).transform(fromInches))
  .length(2)
  .transform(([x, y]) => ({ x: x!, y: y! }));

// Crew may have no gear and no hero, but that is a limit, to be reported with the others.
const crewEntry = ({ units, gear, heroes }: Catalogue) =>
  z.strictObject({
    unit: idOf(units),
    count: wholeBetween(1, MOST_MODELS).default(1),
    gear: gearList(idOf(gear)),
    hero: idOf(heroes).optional(),
  });

const modelEntry = (catalogue: Catalogue) =>
  crewEntry(catalogue).extend({
    powers: z.array(idOf(catalogue.powers)).max(MOST_POWERS).optional(),
    hidden: z.boolean().default(false),
    at: spot.optional(),
  });

const vehicleEntry = (catalogue: Catalogue) =>
  z.strictObject({
    name: name.optional(),
    chassis: idOf(catalogue.chassis),
    drive: idOf(catalogue.drives).optional(),
    crew: z.array(crewEntry(catalogue)).default([]),
    gear: gearList(readLater),
    at: spot.optional(),
  });

const armyFile = (catalogue: Catalogue) =>
  z.strictObject({
    name: name.optional(),
    ruleset,
    faction: z.enum(FACTIONS),
    points: budget.optional(),
    squads: z
      .array(z.strictObject({ name: name.optional(), models: z.array(modelEntry(catalogue)).min(1) }))
      .default([]),
    vehicles: z.array(vehicleEntry(catalogue)).default([]),
  });

type ModelEntry = z.infer<ReturnType<typeof crewEntry>> & Partial<z.infer<ReturnType<typeof modelEntry>>>;

/** A key that makes no sense on this model, and why. */
export function modelFault(
  { unit, hidden, powers }: ArmyModel,
  catalogue: Catalogue,
): [key: keyof ArmyModel, reason: string] | null {
  const entry = catalogue.units[unit]!;
  if (hidden && entry.kind !== 'mandroid') return ['hidden', 'Only a ManDroid can be hidden.'];
  if (powers && !entry.figures.powers)
    return ['powers', `Only a psychic has powers, and the ${entry.name} is not one.`];
  const repeat = powers?.find((id, index) => powers.indexOf(id) !== index);
  return repeat ? ['powers', `${catalogue.powers[repeat]!.name} is given twice. Keep one.`] : null;
}

function readModel(entry: ModelEntry, source: Source, catalogue: Catalogue): ArmyModel {
  const { unit, count, gear, hero = null, powers = null, hidden = false, at = null } = entry;
  const model = { unit, gear, hero, powers, hidden, at };
  const fault = modelFault(model, catalogue);
  if (fault) throw source.at(fault[0]).error(fault[1]);
  if (at && count > 1) throw source.at('at').error('`at` places one model. Give each an entry of its own.');
  return { ...model, hidden: hidden && !at };
}

function readFitted(source: Source, catalogue: Catalogue): Fitted {
  const id = idOf(catalogue.gear);
  if (!source.hasKeys) return { gear: source.read(id), with: [] };
  const written = source.read(z.strictObject({ weapon: id, with: gearList(id) }));
  return { gear: written.weapon, with: written.with };
}

export function resolveArmy(source: Source, catalogue: Catalogue, mayBeEmpty = false): WrittenArmy {
  refuseOtherKinds(source, 'an army');
  const file = source.read(armyFile(catalogue));
  let total = 0;

  function tally(count: number, from: Source): void {
    total += count;
    if (total > MOST_MODELS) throw from.error(`This takes the army over the limit of ${MOST_MODELS} models.`);
  }

  const writeOut = (entries: readonly ModelEntry[], list: Source) =>
    entries.flatMap((entry, index) => {
      const from = list.at(index);
      tally(entry.count, from);
      const model = readModel(entry, from, catalogue);
      return Array.from({ length: entry.count }, () => ({ model, from }));
    });

  const squads = file.squads.map(({ models }, squad) =>
    writeOut(models, source.at('squads', squad, 'models')),
  );
  const vehicles = file.vehicles.map((entry, index): ArmyVehicle => {
    const from = source.at('vehicles', index);
    tally(1, from);
    return {
      name: entry.name ?? null,
      chassis: entry.chassis,
      drive: entry.drive ?? null,
      crew: writeOut(entry.crew, from.at('crew')).map(({ model }) => model),
      gear: entry.gear.map((_, slot) => readFitted(from.at('gear', slot), catalogue)),
      at: entry.at ?? null,
    };
  });
  if (total === 0 && !mayBeEmpty)
    throw source.error('This army is empty. Give it `squads`, `vehicles` or both.');
  return {
    army: {
      name: file.name ?? (file.faction === 'human' ? 'Human Force' : 'Insectoid Force'),
      faction: file.faction,
      points: file.points ?? null,
      squads: squads.map((members, index) => ({
        name: file.squads[index]!.name ?? null,
        models: members.map(({ model }) => model),
      })),
      vehicles,
    },
    source,
    entryOf: (listed) =>
      'vehicle' in listed ? source.at('vehicles', listed.vehicle) : squads[listed.squad]![listed.model]!.from,
  };
}
