// A section of any game's catalogue, as a file changes it: entries overridden, and new ones made `like` others.

import * as z from 'zod';
import { capitalised } from '../core/words';
import { MOST_ENTRIES, name } from './bounds';
import { readLater, type Source } from './source';

export interface Entry {
  readonly name: string;
  /** The id of the shipped entry that it is, or is like. */
  readonly kind: string;
  readonly figures: object;
}

/** The keys by which a file may change an entry. */
export interface EntryKeys {
  readonly figures: z.ZodRawShape;
  readonly choices: z.ZodRawShape;
}

const NEW_ID = /^\p{L}[\p{L}\p{M}\p{N}-]{0,59}$/u;

const titleOf = (id: string): string => id.split('-').map(capitalised).join(' ');

export function overrideEntries<E extends Entry>(
  before: Iterable<readonly [string, E]>,
  source: Source,
  what: string,
  keysOf: (entry: E) => EntryKeys,
): Record<string, E> {
  const entries = new Map(before);
  const written = source.entries([...entries.keys()]);
  const inventions = new Map(written.filter(([, part]) => part.has('like')));
  if (new Set([...entries.keys(), ...inventions.keys()]).size > MOST_ENTRIES)
    throw source.error(`The catalogue is over its limit of ${MOST_ENTRIES} entries here.`);

  function override(id: string, entry: E, part: Source): void {
    const { figures, choices: own } = keysOf(entry);
    const choices = { ...own, name: name.default(entry.name) };
    const { like, ...given } = part.read(
      z.strictObject({ ...figures, ...choices, like: readLater }).prefault({}),
    );
    const among = (keys: object) => Object.fromEntries(Object.entries(given).filter(([key]) => key in keys));
    entries.set(id, { ...entry, ...among(choices), figures: { ...entry.figures, ...among(figures) } });
  }

  /** Makes its model first, if that is new too. `waiting` are those that wait on this one. */
  function invent(id: string, part: Source, waiting: readonly string[]): void {
    if (entries.get(id)?.kind === id)
      throw part.error(`"${id}" already exists. Leave out \`like\`, or choose another id.`);
    if (!NEW_ID.test(id))
      throw part.error('A new id starts with a letter, and has up to 60 letters, digits and hyphens.');
    const like = part.at('like').read(z.enum([...entries.keys(), ...inventions.keys()]));
    const chain = [...waiting, id];
    const model = like === id && entries.has(id) ? undefined : inventions.get(like);
    if (model && chain.includes(like)) {
      const ring = [...chain.slice(chain.indexOf(like)), like].join(' is like ');
      throw part.at('like').error(`${ring}, in a circle. Make one of them like an existing ${what}.`);
    }
    if (model) invent(like, model, chain);
    inventions.delete(id);
    override(id, { ...entries.get(like)!, name: titleOf(id) }, part);
  }

  const changes = written.filter(([id]) => !inventions.has(id));
  source.checkEach(changes, ([id, part]) => {
    const entry = entries.get(id);
    if (!entry) throw part.unknown(what, [...entries.keys()], 'To make a new one, say which it is `like`.');
    override(id, entry, part);
  });
  // New entries go last, so that they start from their models as this file leaves them.
  for (const [id, part] of inventions) invent(id, part, []);
  return Object.fromEntries(entries);
}

/** The `rulings` key. */
export const rulingsEntry = (ids: readonly string[]) =>
  z.strictObject(Object.fromEntries(ids.map((id) => [id, z.boolean().optional()]))).optional();
