// What a stored event may hold.

import * as z from 'zod';
import type { TableEvent } from '../table/events';
import { extent, id, listOf, outcome, pairOf, piece, point, side, text, token, turn } from './scene-schema';

/** One of a game's own terms, which the log and the board look up in plain objects. */
const word = text.refine((term) => !(term in Object.prototype), 'No game has such a term');

const modifiers = listOf(z.object({ label: text, value: z.number() }));

const roll = z.object({
  sides: z.int().min(1),
  face: z.int(),
  need: z.number(),
  modifiers,
  under: z.literal(true).optional(),
  faces: listOf(z.int()).optional(),
  against: z.object({ face: z.int(), modifiers }).optional(),
  chance: z.number().min(0).max(1).optional(),
  remark: text.optional(),
});

const kind = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), secret: side.optional(), ...shape });

/** Keyed by type, so that an event without a schema fails to compile. */
const EVENTS = {
  phase: kind('phase', { turn, phase: text }),
  contest: kind('contest', {
    what: word,
    faces: pairOf(z.int()),
    bonuses: pairOf(z.number()),
    winner: side.nullable(),
  }),
  place: kind('place', { how: word, who: text, tokens: listOf(token) }),
  move: kind('move', {
    how: word,
    who: text,
    strides: listOf(z.object({ token: id, path: listOf(point), z: extent, cost: extent })),
  }),
  test: kind('test', {
    token: id,
    what: word,
    other: id.optional(),
    roll,
    passed: z.boolean(),
    verdict: text.optional(),
  }),
  attack: kind('attack', {
    token: id,
    target: id,
    at: point,
    weapon: text,
    look: word,
    roll: roll.nullable(),
    hit: z.boolean(),
    beams: z.int().min(0).max(1000).nullable(),
  }),
  blast: kind('blast', { ...point.shape, token: id, look: word, radius: extent }),
  gauge: kind('gauge', {
    target: id,
    gauge: text,
    change: z.number(),
    value: z.number(),
    absorbed: z.number(),
    cause: word,
    by: id.optional(),
  }),
  badge: kind('badge', { tokens: listOf(id), badge: text, on: z.boolean() }),
  power: kind('power', {
    token: id,
    name: text,
    look: text,
    stage: z.enum(['declared', 'answer', 'cast', 'negated']),
    target: id.nullable(),
    at: point.nullable(),
  }),
  effect: kind('effect', { what: word, on: z.boolean(), source: id, side, tokens: listOf(token) }),
  regroup: kind('regroup', { token: id, group: z.int(), side }),
  fall: kind('fall', { token: id }),
  leave: kind('leave', { token: id, hides: z.boolean() }),
  collapse: kind('collapse', { piece }),
  note: kind('note', { what: word, who: text, side, detail: z.string().optional() }),
  aside: kind('aside', { text }),
  end: kind('end', { outcome }),
} satisfies { [Type in TableEvent['type']]: z.ZodType<Extract<TableEvent, { type: Type }>> };

type EventSchema = (typeof EVENTS)[keyof typeof EVENTS];

export const event = z.discriminatedUnion('type', Object.values(EVENTS) as [EventSchema, ...EventSchema[]]);
