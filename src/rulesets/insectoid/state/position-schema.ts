// What a stored position may hold. It is read by every later revision of the rules, so a new field needs a default.

import * as z from 'zod/mini';
import { EFFECT_KINDS } from './effect';
import { NONE, SKY } from './state';
import { MOST_GEAR } from './weapon';

/** Far above any that a battle reaches, and small enough to stay a machine integer. */
const LARGEST = 1_000_000_000;
const FARTHEST = 1_000_000;

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const listOf = <Item extends z.ZodMiniType>(item: Item, most = 100_000) =>
  z.array(item).check(z.maxLength(most));

const count = between(0, LARGEST);
const idOrNone = between(NONE, LARGEST);
const side = z.literal([0, 1]);
const flag = z.boolean();
const name = z.string().check(z.maxLength(2000));
const length = between(0, FARTHEST);
const facing = between(-FARTHEST, FARTHEST);

/** Leaves out whatever follows from its profile or from the effects on it. */
const model = z.object({
  name,
  owner: side,
  side,
  unit: count,
  status: z.enum(['reserve', 'hidden', 'standing', 'dead', 'absent']),
  x: length,
  y: length,
  z: z.union([length, z.literal(SKY)]),
  faceX: facing,
  faceY: facing,
  hp: count,
  fired: listOf(count, 100),
  quarry: idOrNone,
  powers: listOf(name, 1000),
  summoner: idOrNone,
  wardSpent: flag,
  armageddonSpent: flag,
  forgotIn: idOrNone,
  dealt: count,
  destroyed: z.number(),
  done: flag,
  moved: flag,
  ran: flag,
  disengaged: flag,
  shot: flag,
  cast: flag,
  spent: count,
  used: count,
  nerve: z.enum(['untested', 'steady', 'hesitated']),
});

/** A model that joined later is like one of those mustered, or else is from the catalogue. */
const addition = z.union([count, z.object({ unit: name, gear: listOf(name, MOST_GEAR) })]);

const effect = z.object({
  kind: z.enum(EFFECT_KINDS),
  source: count,
  side,
  turn: count,
  target: idOrNone,
  discipline: idOrNone,
  name,
  amount: between(-LARGEST, LARGEST),
});

/** A position is kept at a turn's first decision, when no unit is in mid-activation and no task is in hand. */
export const storedPosition = z.object({
  sp: listOf(count),
  wrecks: listOf(z.object({ x: facing, y: facing, width: length, depth: length }), 2000),
  models: listOf(model, 2000),
  added: z._default(listOf(addition, 2000), []),
  units: listOf(z.object({ name, side, hides: flag, done: flag, members: listOf(count) })),
  forces: z.tuple([listOf(count), listOf(count)]),
  hideouts: listOf(z.object({ model: count, x: length, y: length, z: length, radius: length }), 2000),
  effects: listOf(effect, 10_000),
  casts: count,
  turn: between(1, LARGEST),
  phase: z.enum(['movement', 'special', 'fire', 'close-combat']),
  first: side,
  next: side,
  actor: idOrNone,
  epoch: count,
});

export type StoredPosition = z.infer<typeof storedPosition>;
