// Text, numbers, truths and names, however a person spelled them.

import { findName, quote, unknownName } from './names';
import type { Source } from './source';

const INCH_MARK = /(?:["“”″]|''|’’|in\.?|inch|inches)$/i;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** One thousand in half of the world, and one in the rest. */
const GROUPED = /^[1-9]\d{0,2}\.000$/;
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

export function numberOf(source: Source, isWhole: boolean): number {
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
