// Text, numbers, truths and names, however a person spelled them.

import type * as z from 'zod';
import { numberKinds, type NumberKind } from '../files/bounds';
import { findName, quote, unknownName } from './names';
import type { Source } from './source';

const INCH_MARK = /(?:["“”″]|''|’’|in\.?|inch|inches)$/i;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** One thousand in half of the world, and one in the rest. */
const GROUPED = /^[1-9]\d{0,2}\.000$/;
/** A number and then a word or a mark, such as `120 cm` or `4'`. */
const WITH_UNIT = /\d\s*[\p{L}'’′"“”″]/u;
const ENDINGS: Partial<Record<NumberKind, RegExp>> = { roll: /\+$/, percent: /(%|per ?cent)$/i };
const YES = /^(true|yes|on)$/i;
const NO = /^(false|no|off)$/i;

export function textOf(source: Source, wanted: string): string {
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

export const hasPlus = (text: string): boolean => text.trimStart().startsWith('+');

/** Why this text, which spells no number, will not do. */
function notANumber({ label, symbol }: Source, text: string, isWhole: boolean, kind?: NumberKind): string {
  const wanted = isWhole ? 'a whole number such as 5' : 'a number such as 12 or 0.5';
  const fault =
    !isWhole && numberIn(text) !== null
      ? 'This game does not measure in inches.'
      : `${label} must be ${wanted}, not ${quote(text)}.`;
  return kind === 'length' && WITH_UNIT.test(text)
    ? `${fault} Lengths are in ${symbol?.trim() ?? 'inches'}.`
    : fault;
}

export function numberOf(source: Source, schema: z.ZodNumber): number {
  const isWhole = schema.format === 'safeint';
  const kind = numberKinds.get(schema)?.kind;
  const text = textOf(source, 'a number');
  if (isWhole && GROUPED.test(text))
    throw source.error(
      `${source.label} is a whole number. Write ${parseInt(text)} or ${text.replace('.', '')}, not ${text}.`,
    );
  const ending = kind && ENDINGS[kind];
  const value = numberIn(ending ? text.replace(ending, '') : text, source.symbol?.trim());
  if (value === null) throw source.error(notANumber(source, text, isWhole, kind));
  // Whatever may be negative is a modifier.
  const isSigned = kind === 'bonus' || (schema.minValue ?? 0) < 0;
  if (hasPlus(text) && !isSigned)
    throw source.error(
      `${source.label} is ambiguous: ${quote(text)} could mean ${value}, or ${value} more. Write the whole figure, with no plus sign.`,
    );
  return value;
}

export function booleanOf(source: Source): boolean {
  const text = textOf(source, 'true or false');
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw source.error(`${source.label} must be true or false, not ${quote(text)}.`);
}

export function nameOf(source: Source, names: readonly string[]): string {
  const text = textOf(source, 'a name');
  const name = findName(text, names);
  if (name === undefined) throw source.error(unknownName(source.key, text, names));
  return name;
}
