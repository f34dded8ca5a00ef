// Reads a part of a file in two passes: into the plain value that a schema expects, and then by the schema itself.

import * as z from 'zod';
import { counted } from '../core/words';
import { Faults } from './faults';
import { booleanOf, nameOf, numberOf, textOf } from './scalars';
import type { Source } from './source';

function objectOf(source: Source, shape: z.core.$ZodShape, faults: Faults): Record<string, unknown> {
  const keys = Object.keys(shape);
  const entries = source.entries(keys).map(([key, part]) => {
    const value = faults.attempt(() => {
      if (!keys.includes(key)) throw part.unknown('key', keys);
      return plainOf(part, shape[key]!, faults);
    });
    return [key, value] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** An entry that cannot be read is left out, and its fault is kept. */
function plainOf(source: Source, schema: z.core.$ZodType, faults: Faults): unknown {
  if (source.tree.kind === 'nothing') return undefined;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return plainOf(source, schema.unwrap(), faults);
  if (schema instanceof z.ZodPipe) return plainOf(source, schema.in, faults);
  if (schema instanceof z.ZodObject) return objectOf(source, schema.shape, faults);
  if (schema instanceof z.ZodArray)
    return source.items().map((item) => faults.attempt(() => plainOf(item, schema.element, faults)));
  if (schema instanceof z.ZodEnum) return nameOf(source, schema.options.map(String));
  if (schema instanceof z.ZodNumber) return numberOf(source, schema);
  if (schema instanceof z.ZodBoolean) return booleanOf(source);
  if (schema instanceof z.ZodString) return textOf(source, 'text');
  // A part that is read later, by a schema of its own.
  return source.tree;
}

const isFraction = (issue: z.core.$ZodIssue) => issue.code === 'invalid_type' && issue.expected === 'int';

const isPastLimit = (issue: z.core.$ZodIssue) => issue.code === 'too_small' || issue.code === 'too_big';

/** A fault that the schema found, in the player's words. */
function explain(issue: z.core.$ZodIssue, { label, tree }: Source): string {
  if (tree.kind === 'nothing')
    return `${label} is ${typeof issue.path.at(-1) === 'number' ? 'empty' : 'missing'}.`;
  if (isFraction(issue)) return `${label} must be a whole number.`;
  if (!isPastLimit(issue)) return `${label} ${issue.message}.`;
  const least = issue.code === 'too_small';
  const limit = Number(least ? issue.minimum : issue.maximum);
  const bound = issue.exact ? 'exactly' : least ? 'at least' : 'at most';
  if (tree.kind === 'list')
    return `${label} must have ${bound} ${counted(limit, 'entry', 'entries')}, not ${tree.items.length}.`;
  if (issue.origin === 'string') return `${label} must have ${bound} ${counted(limit, 'character')}.`;
  return `${label} must be ${bound} ${limit}.`;
}

export function readBySchema<T>(source: Source, schema: z.ZodType<T>): T {
  const faults = new Faults();
  // A schema reads too little here to repay being compiled.
  const { data, error } = schema.safeParse(plainOf(source, schema, faults), { jitless: true });
  // Once something is left out, any other issue may only follow from that: a misspelt key is also a missing one.
  const issues = error?.issues.filter((issue) => faults.isEmpty || isFraction(issue) || isPastLimit(issue));
  for (const issue of issues ?? []) {
    if (faults.isFull) break;
    const part = source.at(...issue.path);
    faults.add(part.error(explain(issue, part)));
  }
  faults.throwAny();
  return data as T;
}
