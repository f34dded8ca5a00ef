import * as z from 'zod';
import { name } from '../../../files/bounds';
import type { Command } from '../state/commands';
import { MOST_GEAR } from '../state/weapon';
import { MOST_MODELS } from './bounds';

const MOST_LEGS = 2000;

const id = z.int().min(0);
const point = z.object({ x: z.int(), y: z.int() });

const edit = z.object({ type: z.literal('edit') });

/** The shape of a command in a battle file. Whether it is legal is for the rules to say. */
export const storedCommand = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('deploy'),
    unit: id,
    spots: z.array(point.extend({ model: id })).max(MOST_MODELS),
  }),
  z.object({
    type: z.literal('move'),
    unit: id,
    paths: z.array(z.object({ model: id, path: z.array(point).max(MOST_LEGS) })).max(MOST_MODELS),
    passes: z
      .array(z.object({ with: z.enum(['bomb', 'wings']), weapon: id, target: id }))
      .max(MOST_GEAR)
      .optional(),
  }),
  z.object({ type: z.literal(['dash', 'grab', 'mend']), model: id, target: id }),
  z.object({ type: z.literal('ram'), model: id, to: point }),
  z.object({
    type: z.literal('cast'),
    model: id,
    power: name,
    target: id.optional(),
    at: point.optional(),
    discipline: id.optional(),
  }),
  z.object({ type: z.literal(['shoot', 'strike']), model: id, weapon: id, target: id }),
  z.object({ type: z.literal(['detonate', 'leap', 'answer']), model: id }),
  z.object({ type: z.literal('hold'), unit: id }),
  z.object({ type: z.literal('pass') }),
  z.discriminatedUnion('change', [
    edit.extend({ change: z.literal('move'), token: id, to: point }),
    edit.extend({ change: z.literal('remove'), token: id }),
    edit.extend({ change: z.literal('hp'), token: id, hp: id }),
    edit.extend({ change: z.literal('power'), token: id, power: name }),
    edit.extend({
      change: z.literal('add'),
      side: z.literal([0, 1]),
      like: z.union([id, z.object({ unit: name, gear: z.array(name).max(MOST_GEAR) })]),
      at: point,
    }),
  ]),
]) satisfies z.ZodType<Command>;
