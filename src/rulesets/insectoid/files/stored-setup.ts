// The set-up in a battle file, held to the same bounds as the files that it was made from.

import * as z from 'zod';
import { fromInches } from '../../../core/inches';
import { ORIGINS } from '../../../engine/figure';
import { pieceId, TERRAIN_KINDS } from '../../../table/terrain';
import { FACTIONS, type GearEntry, type UnitEntry } from '../catalogue/catalogue';
import { STANDARD_RULINGS } from '../catalogue/rulings';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { canHide } from './army';
import * as bounds from './bounds';
import { gearFigures, hasWholeAttack, unitFigures } from './figures';
import { isOnTable } from './table';

const { name } = bounds;
const length = (least: number) => bounds.wholeBetween(least, fromInches(bounds.LARGEST_TABLE));
const point = z.object({ x: length(0), y: length(0) });
const rect = point.extend({ width: length(1), depth: length(1) });
const handful = z.object({ count: z.int(), sides: z.int() }).refine(bounds.isFewBeams);

/** All the figures that the shipped entry has, and any others that it could have been given. */
function figuresLike(shipped: object, allowed = Object.keys(shipped)) {
  const shape = allowed.map((key): [string, z.ZodType] => {
    const figure = z.object({
      value: key === 'beams' ? handful : bounds.boundsOf(key),
      origin: z.enum(ORIGINS),
    });
    return [key, key in shipped ? figure : figure.optional()];
  });
  return z.strictObject(Object.fromEntries(shape));
}

function entriesLike<Entry extends UnitEntry | GearEntry>(
  shipped: Readonly<Record<string, Entry>>,
  traitsOf: (entry: Entry) => z.ZodRawShape,
) {
  const [first, ...others] = Object.values(shipped).map((entry) =>
    z.object({ ...traitsOf(entry), name, kind: z.literal(entry.kind) }),
  );
  return z.record(name, z.discriminatedUnion('kind', [first!, ...others]));
}

const catalogue = z.object({
  units: entriesLike(STANDARD_CATALOGUE.units, (unit) => ({
    faction: z.enum(FACTIONS),
    takesGear: z.boolean(),
    fightsAlone: z.boolean(),
    figures: figuresLike(unit.figures, unitFigures(unit)).refine(hasWholeAttack, 'Half of a close attack'),
  })),
  gear: entriesLike(STANDARD_CATALOGUE.gear, (gear) => ({
    faction: z.enum([...FACTIONS, 'both']),
    use: z.literal(gear.use),
    look: z.string(),
    figures: figuresLike(gear.figures, gearFigures(gear)),
  })),
  general: figuresLike(STANDARD_CATALOGUE.general),
});

const model = z.object({
  unit: name,
  gear: z.array(name).max(bounds.MOST_GEAR),
  hidden: z.boolean(),
  at: point.nullable(),
});

const army = z.object({
  name,
  faction: z.enum(FACTIONS),
  points: bounds.budget.nullable(),
  squads: z.array(z.object({ name: name.nullable(), models: z.array(model).min(1) })).min(1),
});

const piece = rect.extend({
  id: z.int(),
  kind: z.enum(TERRAIN_KINDS),
  name,
  height: length(0),
  owner: z.literal([0, 1]).nullable(),
  sp: bounds.amount,
});

const setup = z.object({
  name: z.string(),
  width: length(1),
  depth: length(1),
  turns: bounds.turns,
  terrain: z.array(piece).max(bounds.MOST_PIECES),
  sides: z.array(z.object({ army, zone: rect })).length(2),
  catalogue,
  rulings: z.record(z.enum(Object.keys(STANDARD_RULINGS)), z.boolean()),
});

function* contradictions(stored: z.infer<typeof setup>): Generator<string> {
  const { units, gear } = stored.catalogue;
  if (stored.terrain.some(({ id }, index) => id !== pieceId(index))) yield 'The terrain is misnumbered';
  const rects = [...stored.terrain, ...stored.sides.map(({ zone }) => zone)];
  if (!rects.every((each) => isOnTable(each, stored))) yield 'A piece of terrain or a zone is off the table';
  for (const side of stored.sides) {
    const models = side.army.squads.flatMap((squad) => squad.models);
    if (models.length > bounds.MOST_MODELS) yield `An army has more than ${bounds.MOST_MODELS} models`;
    for (const each of models) {
      if (!Object.hasOwn(units, each.unit) || !each.gear.every((id) => Object.hasOwn(gear, id))) {
        yield 'An army has a unit or gear that the catalogue lacks';
      } else if (each.hidden && (each.at || !canHide(units[each.unit]!))) {
        yield 'A model is hidden that cannot be';
      }
    }
  }
}

export const storedSetup = setup.superRefine((stored, context) => {
  const [message] = contradictions(stored);
  if (message) context.addIssue(message);
});
