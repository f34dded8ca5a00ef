// What people may have added to a stored battle.

import * as z from 'zod';
import { LONGEST_NAME, LONGEST_REMARK, type Caption, type PlayNotes } from './battle-file';
import { listOf, side, text } from './scene-schema';

const step = z.int().min(0);

export const caption = z.object({
  name: z.string().max(LONGEST_NAME),
  remarks: z.array(z.object({ moment: step, text: z.string().max(LONGEST_REMARK) })),
}) satisfies z.ZodType<Caption>;

export const notes = z.object({
  twoPeople: z.boolean(),
  standing: listOf(z.object({ side, label: text, since: step, brief: z.boolean() })),
  follows: z.array(step),
  deputed: z.array(step),
}) satisfies z.ZodType<PlayNotes>;
