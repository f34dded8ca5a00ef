// Turns what a person wrote into the plain value that a schema expects, however they spelled it.

import * as z from 'zod';
import { findName, quote, unknownName } from './names';
import type { Source } from './source';

const INCH_MARK = /(?:["“”″]|''|’’|in\.?|inch|inches)$/i;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** One thousand in half of the world, and one in the rest. */
const GROUPED = /^[1-9]\d{0,2}\.000$/;
const YES = /^(true|yes|on)$/i;
const NO = /^(false|no|off)$/i;

function textOf(source: Source, wanted: string): string {
  if (source.tree.kind === 'text') return source.tree.text.trim().normalize();
  throw source.error(
    `${source.label} must be ${wanted}, not a ${source.tree.kind === 'list' ? 'list' : 'set of keys'}.`,
  );
}

/** The number that this spells, with or without an inch mark or, in its place, this symbol. */
export function numberIn(text: string, symbol?: string): number | null {
  const bare = text.trim().replace(symbol ? new RegExp(`${symbol}$`, 'i') : INCH_MARK, '');
  const value = Number(NUMBER.exec(bare.trimEnd().replace(/^[−–]/, '-'))?.[0]);
  // Adding zero turns minus zero, which JSON cannot keep, into zero.
  return Number.isFinite(value) ? value + 0 : null;
}

function numberOf(source: Source, isWhole: boolean): number {
  const text = textOf(source, 'a number');
  if (isWhole && GROUPED.test(text))
    throw source.error(
      `${source.label} is a whole number. Write ${parseInt(text)} or ${text.replace('.', '')}, not ${text}.`,
    );
  const symbol = source.symbol?.trim();
  const value = numberIn(text, symbol);
  if (value !== null) return value;
  const unit = symbol && /\d/.test(text) ? ` Lengths are in ${symbol}.` : '';
  if (numberIn(text) !== null) throw source.error(`This game does not measure in inches.${unit}`);
  throw source.error(`${source.label} must be a number such as 12 or 0.5, not ${quote(text)}.${unit}`);
}

function booleanOf(source: Source): boolean {
  const text = textOf(source, 'true or false');
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw source.error(`${source.label} must be true or false, not ${quote(text)}.`);
}

function nameOf(source: Source, names: readonly string[]): string {
  const text = textOf(source, 'a name');
  const name = findName(text, names);
  if (name === undefined) throw source.error(unknownName(source.key, text, names));
  return name;
}

function objectOf(source: Source, shape: z.core.$ZodShape): Record<string, unknown> {
  const keys = Object.keys(shape);
  const entries = source.entries(keys).map(([key, part]) => {
    if (!keys.includes(key)) throw part.unknown('key', keys);
    return [key, tidy(part, shape[key]!)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function tidy(source: Source, schema: z.core.$ZodType): unknown {
  if (source.tree.kind === 'nothing') return undefined;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return tidy(source, schema.unwrap());
  }
  if (schema instanceof z.ZodPipe) return tidy(source, schema.in);
  if (schema instanceof z.ZodObject) return objectOf(source, schema.shape);
  if (schema instanceof z.ZodArray) return source.items().map((item) => tidy(item, schema.element));
  if (schema instanceof z.ZodEnum) return nameOf(source, schema.options.map(String));
  if (schema instanceof z.ZodNumber) return numberOf(source, schema.format === 'safeint');
  if (schema instanceof z.ZodBoolean) return booleanOf(source);
  if (schema instanceof z.ZodString) return textOf(source, 'text');
  // A part that is read later, by a schema of its own.
  return source.tree;
}

/** A fault that a schema found in a tidy value, in the player's words. */
export function explain(issue: z.core.$ZodIssue, { label, tree }: Source): string {
  if (tree.kind === 'nothing')
    return `${label} is ${typeof issue.path.at(-1) === 'number' ? 'empty' : 'missing'}.`;
  if (issue.code === 'invalid_type' && issue.expected === 'int') return `${label} must be a whole number.`;
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return `${label} ${issue.message}.`;
  const least = issue.code === 'too_small';
  const limit = least ? issue.minimum : issue.maximum;
  const bound = `${issue.exact ? 'exactly' : least ? 'at least' : 'at most'} ${limit}`;
  if (tree.kind === 'list') {
    return `${label} must have ${bound} ${limit === 1 ? 'entry' : 'entries'}, not ${tree.items.length}.`;
  }
  if (issue.origin === 'string') return `${label} must have ${bound} character${limit === 1 ? '' : 's'}.`;
  return `${label} must be ${bound}.`;
}
