// What a battle file holds. Players keep these files, so a change that an old one would fail needs a new version.

import * as z from 'zod';
import type { Intervention } from '../engine/intervention';
import type { BattleRecord } from '../engine/record';
import { BATTLE_FORMAT, BATTLE_VERSION } from './battle-file';
import { caption, notes } from './caption-schema';
import { event } from './event-schema';
import { pairOf, scene, side, text, turn } from './scene-schema';

/** The set-up and the commands are left open, since only their rule set understands them. */
export const storedBattle = z.object({
  $schema: z.string().optional(),
  format: z.literal(BATTLE_FORMAT),
  version: z.literal(BATTLE_VERSION),
  name: caption.shape.name.optional(),
  notes: caption.shape.remarks.optional(),
  play: notes.optional(),
  ruleset: text,
  revision: z.int(),
  seed: z.int(),
  players: pairOf(text),
  setup: z.unknown(),
  scene,
  opening: z.array(event),
  steps: z.array(z.object({ command: z.unknown(), events: z.array(event) })),
  positions: z.array(z.object({ turn, steps: z.int().min(0), position: z.unknown() })),
}) satisfies z.ZodType<BattleRecord>;

export const storedIntervention = z.discriminatedUnion('intervene', [
  z.object({ intervene: z.literal('force-die'), face: z.int() }),
  z.object({ intervene: z.literal('hand-over'), side, player: text }),
  z.object({
    intervene: z.literal('rewind'),
    reroll: z.boolean(),
    dice: z.int().optional(),
    restored: z.literal(true).optional(),
  }),
]) satisfies z.ZodType<Intervention>;
