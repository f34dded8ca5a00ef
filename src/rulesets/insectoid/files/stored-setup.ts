// The set-up in a battle file, held to the same bounds as the files that it was made from.

import * as z from 'zod';
import { MOST_PIECES, name, turns } from '../../../files/bounds';
import { isOnTable, storedLength, storedPoint, storedRect } from '../../../files/table';
import { pieceId, pieceIndex, TERRAIN_KINDS } from '../../../table/terrain';
import type { Army } from '../army/army';
import { headcount, modelsOf } from '../army/census';
import { unplayableParts } from '../army/unplayable';
import { FACTIONS } from '../catalogue/catalogue';
import { STANDARD_RULINGS } from '../catalogue/rulings';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import type { Setup } from '../state/setup';
import { MOST_GEAR } from '../state/weapon';
import { modelFault } from './army';
import { amount, budget, MOST_MODELS, MOST_POWERS } from './bounds';
import { storedFigures } from './figures';
import { entriesOf, hasWholeAttack, SECTION_IDS, SECTIONS, summonable, type SectionId } from './sections';

const side = z.literal([0, 1]);

function storedSection<Id extends SectionId>(id: Id) {
  const section = SECTIONS[id];
  const [first, ...others] = entriesOf(STANDARD_CATALOGUE, id).map(([kind, entry]) =>
    z.object({
      ...section.stored(entry),
      name,
      kind: z.literal(kind),
      figures: storedFigures(entry.figures, section.figures(entry), section.bounds?.(entry)),
    }),
  );
  return z.record(name, z.discriminatedUnion('kind', [first!, ...others]));
}

// Lazy, since it is large and only a battle file needs it.
const catalogue = z.lazy(() =>
  z.object({
    ...Object.fromEntries(SECTION_IDS.map((id) => [id, storedSection(id)])),
    general: storedFigures(STANDARD_CATALOGUE.general),
  }),
);

const gearList = <Item extends z.ZodType>(item: Item) => z.array(item).max(MOST_GEAR);

const model = z.object({
  unit: name,
  gear: gearList(name),
  hero: name.nullable(),
  powers: z.array(name).max(MOST_POWERS).nullable(),
  hidden: z.boolean(),
  at: storedPoint.nullable(),
});

const vehicle = z.object({
  name: name.nullable(),
  chassis: name,
  drive: name.nullable(),
  crew: z.array(model),
  gear: gearList(z.object({ gear: name, with: gearList(name) })),
  at: storedPoint.nullable(),
});

const army = z.object({
  name,
  faction: z.enum(FACTIONS),
  points: budget.nullable(),
  squads: z.array(z.object({ name: name.nullable(), models: z.array(model).min(1) })),
  vehicles: z.array(vehicle),
}) satisfies z.ZodType<Army>;

const objective = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hold'), zone: storedRect }),
  z.object({ kind: z.literal('raze'), side, building: z.int() }),
  z.object({ kind: z.literal('breakthrough'), side, zone: storedRect, share: z.number().positive().max(1) }),
]) satisfies z.ZodType<Setup['objective']>;

const piece = storedRect.extend({
  id: z.int(),
  kind: z.enum(TERRAIN_KINDS),
  name,
  height: storedLength(0),
  owner: side.nullable(),
  sp: amount,
});

const setup = z.object({
  name: z.string(),
  width: storedLength(1),
  depth: storedLength(1),
  briefing: z.string().optional(),
  turns,
  terrain: z.array(piece).max(MOST_PIECES),
  sides: z.array(z.object({ army, zone: storedRect })).length(2),
  objective: objective.nullable(),
  catalogue,
  rulings: z.record(z.enum(Object.keys(STANDARD_RULINGS)), z.boolean()),
});

/** Each id that an army uses, with the section that must hold it. */
function* idsOf(listed: Army): Generator<[SectionId, readonly (string | null)[]]> {
  for (const { unit, gear, hero, powers } of modelsOf(listed)) {
    yield ['units', [unit]];
    yield ['gear', gear];
    yield ['heroes', [hero]];
    yield ['powers', powers ?? []];
  }
  for (const { chassis, drive, gear } of listed.vehicles) {
    yield ['chassis', [chassis]];
    yield ['drives', [drive]];
    yield ['gear', gear.flatMap((fitted) => [fitted.gear, ...fitted.with])];
  }
}

function* armyContradictions(listed: Army, { catalogue: known }: Setup): Generator<string> {
  const size = headcount(listed);
  if (size === 0 || size > MOST_MODELS) yield `An army has ${size} models`;
  for (const [section, ids] of idsOf(listed)) {
    if (ids.some((id) => id !== null && !Object.hasOwn(known[section], id)))
      yield `An army has ${section} that the catalogue lacks`;
  }
  for (const each of modelsOf(listed)) {
    if (modelFault(each, known) || (each.hidden && each.at))
      yield 'A model is hidden, or has powers, as it cannot';
  }
  if (unplayableParts(listed, known).length > 0) yield 'An army has something that cannot be played';
}

/** Only the first is taken, so each test may rely on those before it. */
function* contradictions(stored: Setup): Generator<string> {
  const { terrain, sides, objective: goal } = stored;
  const { units, powers } = stored.catalogue;
  if (!Object.values(units).every(hasWholeAttack)) yield 'A unit has half of a close attack';
  const creatures = summonable(units);
  if (Object.values(powers).some(({ summons }) => summons !== null && !creatures.includes(summons)))
    yield 'A power summons a creature that the catalogue lacks';
  if (terrain.some(({ id }, index) => id !== pieceId(index))) yield 'The terrain is misnumbered';
  const zones = [...sides, ...(goal && 'zone' in goal ? [goal] : [])].map(({ zone }) => zone);
  if (![...terrain, ...zones].every((each) => isOnTable(each, stored)))
    yield 'A piece of terrain or a zone is off the table';
  if (goal?.kind === 'raze' && !terrain[pieceIndex(goal.building)]?.sp)
    yield 'There is no such building to raze';
  for (const each of sides) yield* armyContradictions(each.army, stored);
}

export const storedSetup = setup.pipe(
  z.custom<z.infer<typeof setup>>().superRefine((stored, context) => {
    // The catalogue's schema is built from the shipped entries, which hides its type from the compiler.
    const [message] = contradictions(stored as unknown as Setup);
    if (message) context.addIssue(message);
  }),
);
