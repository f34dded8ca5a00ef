// Matching a name however it is spelled, and saying which was meant.

import { closest, distance } from 'fastest-levenshtein';

const SEPARATORS = /[\s_\p{Pd}]+/gu;
/** Soft hyphens, zero-width spaces and the like, which come with text that is pasted. */
const UNSEEN = /\p{Cf}/gu;
const PLAIN_ID = /^[a-z\d]+(-[a-z\d]+)*$/;
const LONGEST_QUOTE = 60;
const LONGEST_LIST = 10;
/** When no name is near, the list is all the help that there is. */
const LONGEST_LIST_ALONE = 30;

/** A name as an id is written: `Heavy Pulse Gun` is `heavy-pulse-gun`. */
export const toId = (name: string): string =>
  PLAIN_ID.test(name)
    ? name
    : name.normalize('NFKC').replace(UNSEEN, '').trim().toLowerCase().replace(SEPARATORS, '-');

/** What all spellings of a name share: `To Hit`, `to_hit` and `toHit` are one. */
export const essenceOf = (name: string): string => toId(name).replaceAll('-', '');

export function findName<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  if (names.includes(written as Name)) return written as Name;
  const essence = essenceOf(written);
  return names.find((name) => essenceOf(name) === essence);
}

export const quote = (written: string): string =>
  JSON.stringify(written.length > LONGEST_QUOTE ? `${written.slice(0, LONGEST_QUOTE)}...` : written);

const lettersOf = (essence: string): string => [...essence].sort().join('');

/** A slip of the fingers: a letter in three at most, or the right letters out of order. */
const isSlip = (written: string, meant: string): boolean =>
  distance(written, meant) <= Math.max(1, written.length / 3) || lettersOf(written) === lettersOf(meant);

/** Says that this is no `what` that we know, and which one comes nearest. */
export function unknownName(what: string, written: string, names: readonly string[]): string {
  const essences = names.map(essenceOf);
  const essence = essenceOf(written.slice(0, LONGEST_QUOTE));
  const near = closest(essence, essences);
  const nearest = names[essences.indexOf(near)];
  const [advice, longest] =
    nearest && isSlip(essence, near)
      ? [`Did you mean "${nearest}"?`, LONGEST_LIST]
      : [`The nearest in spelling is "${nearest}".`, LONGEST_LIST_ALONE];
  const choices = names.length > 1 && names.length <= longest ? ` The choices are ${names.join(', ')}.` : '';
  return `Unknown ${what} ${quote(written)}. ${advice}${choices}`;
}
