// Making and unmaking entries of the catalogue. Each gives the reason if it cannot be done.

import type { EntrySheet, SectionSheet } from '../../engine/workshop';
import { withValue } from '../../library/drafts/paths';
import { findName } from '../../library/names';
import { slugOf } from '../download';
import type { Bench } from './bench';

export function invent(
  bench: Bench,
  { inventions, entries }: SectionSheet,
  like: string,
  name: string,
): string | undefined {
  const slug = slugOf(name.normalize('NFKC'));
  if (!slug) return 'Give it a name with a letter or a digit in it.';
  // An id starts with a letter.
  const id = /^\p{L}/u.test(slug) ? slug : `new-${slug}`;
  const taken = entries.find((entry) => findName(id, [entry.id, entry.name]));
  if (taken) return `That name is too like ${taken.name}. Choose another.`;
  const path = [...inventions!, id];
  const fault = bench.changeIfSound(withValue(bench.draft, path, { like, name: name.trim() }));
  if (!fault) bench.selected.value = path;
  return fault?.reason;
}

export function discard(bench: Bench, { path, id, name }: EntrySheet): string | undefined {
  const fault = bench.changeIfSound(withValue(bench.draft, path, undefined));
  return (
    fault &&
    `${name} (\`${id}\`) is still in use. Take it out of the armies first, with anything that is like it or summons it.`
  );
}
