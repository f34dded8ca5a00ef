// Options are checked as they come, since a caller in plain JavaScript has no types to catch a slip.

import * as z from 'zod';
import { LARGEST_SEED, MOST_BATTLES } from '../cli/batch-limits';
import type { Bot } from '../engine/ruleset';

export const given = z.union(
  [z.string(), z.object({ name: z.string(), text: z.string() })],
  "Give a preset's name, a path, or { name, text }",
);

const player = z.custom<string | Bot>(
  (value) => typeof value === 'string' || typeof (value as Partial<Bot> | null)?.choose === 'function',
  "Give a shipped bot's name, or an object with a `choose` method",
);

export const scenarioOptions = z.strictObject({ rules: given.optional() });

export const matchOptions = z.strictObject({
  seed: z.int().min(-LARGEST_SEED).max(LARGEST_SEED).optional(),
  bots: z.tuple([player, player], 'Give a list of two bots, one for each side').optional(),
});

export const batchOptions = matchOptions.extend({
  battles: z.int().min(1).max(MOST_BATTLES).optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

export function check(what: string, schema: z.ZodType, value: unknown): void {
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue) throw new TypeError(`${z.core.toDotPath([what, ...issue.path])}: ${issue.message}.`);
}
