// What a stored scene may hold. The bounds keep a damaged file from asking the board for the impossible.

import * as z from 'zod';
import type { Outcome, Scene, ScenePiece, Token } from '../table/scene';
import { TERRAIN_KINDS } from '../table/terrain';

export const side = z.literal([0, 1]);
export const pairOf = <T extends z.ZodType>(item: T) => z.tuple([item, item]);
export const listOf = <T extends z.ZodType>(item: T) => z.array(item).max(5000);
export const text = z.string().max(2000);
export const id = z.int().min(0);
export const turn = z.int().min(0).max(1000);

const FARTHEST = 1_000_000;
const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
export const extent = z.number().min(0).max(FARTHEST);
export const point = z.object({ x: coordinate, y: coordinate });

const rect = point.extend({ width: extent, depth: extent });
const gauges = listOf(z.object({ label: text, value: z.number(), max: z.number() }));

export const token = point.extend({
  id,
  z: extent,
  radius: extent,
  height: extent,
  name: text,
  art: text,
  carries: listOf(text),
  side,
  group: z.int(),
  facing: point,
  gauges,
  badges: listOf(text),
  knows: listOf(text),
  aura: extent,
  fallen: z.boolean(),
}) satisfies z.ZodType<Token>;

export const piece = rect.extend({
  id,
  kind: z.enum(TERRAIN_KINDS),
  look: text.optional(),
  height: extent,
  name: text,
  owner: side.nullable(),
  gauges,
}) satisfies z.ZodType<ScenePiece>;

export const outcome = z.object({
  winner: side.nullable(),
  reason: text,
  turns: turn,
  survivors: pairOf(z.int().min(0)),
  losses: pairOf(z.enum(['none', 'some', 'all'])).optional(),
}) satisfies z.ZodType<Outcome>;

const shape = z.discriminatedUnion('kind', [
  point.extend({ kind: z.literal('circle'), radius: extent }),
  rect.extend({ kind: z.literal('rect') }),
  z.object({ kind: z.literal('line'), from: point, to: point, width: extent }),
]);

const tableEdge = z.number().min(1).max(24_000);

export const scene = z.object({
  title: text,
  width: tableEdge,
  depth: tableEdge,
  measure: z.object({ symbol: text, scale: z.number().min(0.001).max(1000) }),
  sides: pairOf(z.object({ name: text, faction: text, zone: rect })),
  briefing: z.string().optional(),
  goal: text,
  landmarks: listOf(z.object({ label: text, look: text.optional(), shape })),
  terrain: listOf(piece),
  tokens: listOf(token),
  turnWord: text.optional(),
  turn,
  lastTurn: turn,
  phases: listOf(text),
  phase: text,
  outcome: outcome.nullable(),
}) satisfies z.ZodType<Scene>;
