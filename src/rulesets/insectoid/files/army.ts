import * as z from 'zod';
import { fromInches } from '../../../core/inches';
import type { Army, ArmyModel } from '../army/army';
import { FACTIONS, type Catalogue } from '../catalogue/catalogue';
import { between, budget, LARGEST_TABLE, MOST_GEAR, MOST_MODELS, name, wholeBetween } from './bounds';
import { readLater } from './rules';
import { refuseOtherKinds, type Source } from './source';

export interface WrittenArmy {
  readonly army: Army;
  /** The entry that each model came from, squad by squad. */
  readonly entries: readonly (readonly Source[])[];
}

export const canHide = ({ kind }: { kind: string }): boolean => kind === 'mandroid';

const modelEntry = ({ units, gear }: Catalogue) =>
  z.strictObject({
    unit: z.enum(Object.keys(units)),
    count: wholeBetween(1, MOST_MODELS).default(1),
    gear: z
      .array(z.enum(Object.keys(gear)))
      .max(MOST_GEAR)
      .default([]),
    hidden: z.boolean().default(false),
    at: z.array(between(0, LARGEST_TABLE).transform(fromInches)).length(2).optional(),
  });

const armyFile = (catalogue: Catalogue) =>
  z.strictObject({
    name: name.optional(),
    ruleset: readLater,
    faction: z.enum(FACTIONS),
    points: budget.optional(),
    squads: z
      .array(z.strictObject({ name: name.optional(), models: z.array(modelEntry(catalogue)).min(1) }))
      .min(1),
  });

type ModelEntry = z.infer<ReturnType<typeof modelEntry>>;

function modelOf(
  { unit, count, gear, hidden, at }: ModelEntry,
  source: Source,
  catalogue: Catalogue,
): ArmyModel {
  if (hidden && !canHide(catalogue.units[unit]!))
    throw source.at('hidden').error('Only a ManDroid can be hidden.');
  if (!at) return { unit, gear, hidden, at: null };
  if (count > 1) throw source.at('at').error('`at` places one model. Give each an entry of its own.');
  return { unit, gear, hidden: false, at: { x: at[0]!, y: at[1]! } };
}

export function resolveArmy(source: Source, catalogue: Catalogue): WrittenArmy {
  refuseOtherKinds(source, 'an army');
  const file = source.read(armyFile(catalogue));
  let total = 0;
  const squads = file.squads.map(({ models }, squad) =>
    models.flatMap((entry, index) => {
      const from = source.at('squads', squad, 'models', index);
      total += entry.count;
      if (total > MOST_MODELS)
        throw from.error(`This takes the army over the limit of ${MOST_MODELS} models.`);
      const model = modelOf(entry, from, catalogue);
      return Array.from({ length: entry.count }, () => ({ model, from }));
    }),
  );
  return {
    army: {
      name: file.name ?? (file.faction === 'human' ? 'Humans' : 'Insectoids'),
      faction: file.faction,
      points: file.points ?? null,
      squads: squads.map((members, index) => ({
        name: file.squads[index]!.name ?? null,
        models: members.map(({ model }) => model),
      })),
    },
    entries: squads.map((members) => members.map(({ from }) => from)),
  };
}
