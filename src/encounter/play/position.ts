// A state as plain JSON, and the way back from one that a file holds.

import * as z from 'zod';
import { SIDES } from '../../core/side';
import { BadPosition } from '../../engine/restoration';
import { newCreature, newState } from './muster';
import type { Rules } from './rules';
import { chooserOf, isPresent, MOST_CREATURES, NONE, type Creature, type State } from './state';

export function positionOf({ setup, field, sheets, creatures, ...rest }: State): unknown {
  const plain = {
    ...rest,
    creatures: creatures.map((creature) => ({ ...creature, sheet: sheets.indexOf(creature.sheet) })),
  };
  return JSON.parse(JSON.stringify(plain));
}

const words = z.string().max(200);

function storedCreature({ sheets, setup: { layout } }: State) {
  return z.object({
    name: words,
    sheet: z.int().min(0).lt(sheets.length),
    side: z.literal(SIDES),
    status: z.enum(['standing', 'lurking', 'waiting', 'dead', 'gone']),
    x: z.int().min(0).max(layout.width),
    y: z.int().min(0).max(layout.depth),
    z: z.int().min(0),
    facing: z.object({ x: z.int(), y: z.int() }).refine(({ x, y }) => x !== 0 || y !== 0, 'It faces no way'),
    gauges: z.array(z.object({ label: words, value: z.number(), max: z.number() })),
    badges: z.array(words).max(50),
    dealt: z.number(),
    destroyed: z.number(),
  });
}

const labelsOf = ({ gauges }: Pick<Creature, 'gauges'>): string =>
  JSON.stringify(gauges.map(({ label }) => label));

function read<T>(schema: z.ZodType<T>, stored: unknown): T {
  const { data, error } = schema.safeParse(stored);
  if (error)
    throw new BadPosition(`${z.core.toDotPath(error.issues[0]!.path)}: ${error.issues[0]!.message}.`);
  return data;
}

export function restore<S extends State>(rules: Rules<S>, setup: S['setup'], position: unknown): S {
  const state = newState(rules, setup);
  const id = z.int().min(NONE);
  const { creatures, ...rest } = read(
    z.object({
      creatures: z
        .array(z.unknown())
        .min(state.sheets.length)
        .max(state.sheets.length + MOST_CREATURES),
      round: z.int().min(0).max(setup.layout.rounds),
      phase: words,
      actor: id,
      asked: id,
    }),
    position,
  );
  const schema = storedCreature(state);
  creatures.forEach((stored, index) => {
    const { sheet, ...fields } = read(schema, stored);
    const creature = newCreature(rules, setup, state.sheets[sheet]!, index, fields.name);
    if (creature.sheet !== (state.sheets[index] ?? creature.sheet))
      throw new BadPosition(`${fields.name} has another’s sheet.`);
    if (labelsOf(fields) !== labelsOf(creature))
      throw new BadPosition(`${fields.name} has the wrong gauges.`);
    state.creatures[index] = Object.assign(creature, fields, read(rules.own.storedCreature, stored));
  });
  Object.assign(state, rest, read(rules.own.storedState, position));
  const chooser = chooserOf(state);
  if (!chooser || !isPresent(chooser)) throw new BadPosition('It is nobody’s turn.');
  return state;
}
