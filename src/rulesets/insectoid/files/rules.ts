// The `catalogue` and `rulings` keys, in a scenario or in a file of their own.

import * as z from 'zod';
import type { Catalogue } from '../catalogue/catalogue';
import { STANDARD_RULINGS, type Rulings } from '../catalogue/rulings';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { MOST_ENTRIES, name } from './bounds';
import { overridesOf } from './figures';
import { entriesOf, hasWholeAttack, SECTION_IDS, SECTIONS, type EntryOf, type SectionId } from './sections';
import { refuseOtherKinds, type Source } from './source';

export interface Rules {
  readonly catalogue: Catalogue;
  readonly rulings: Rulings;
}

export const STANDARD_RULES: Rules = { catalogue: STANDARD_CATALOGUE, rulings: STANDARD_RULINGS };

/** A part that is read by itself, since what it may say depends on the rest. */
export const readLater = z.unknown().optional();

/** Where one file names another, both must be of this game. */
export const ruleset = z.enum(['insectoid']).optional();

/** The keys that scenarios and rules files share. */
export const RULES_KEYS = {
  name: name.optional(),
  ruleset,
  catalogue: readLater,
  rulings: readLater,
};

// Made when wanted: most files change no rules, and each schema adds to the time that a command takes to start.
const sections = () =>
  z.strictObject(Object.fromEntries([...SECTION_IDS, 'general'].map((id) => [id, readLater]))).optional();
const general = () => z.strictObject(overridesOf(Object.keys(STANDARD_CATALOGUE.general))).optional();
const rulings = () =>
  z
    .strictObject(Object.fromEntries(Object.keys(STANDARD_RULINGS).map((id) => [id, z.boolean().optional()])))
    .optional();

const NEW_ID = /^\p{L}[\p{L}\p{M}\p{N}-]{0,59}$/u;

const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/(?<=^| )./gu, (c) => c.toUpperCase());

function overrideSection<Id extends SectionId>(before: Catalogue, sectionId: Id, source: Source): Catalogue {
  const section = SECTIONS[sectionId];
  const entries = new Map(entriesOf(before, sectionId));
  const written = source.entries([...entries.keys()]);
  const inventions = new Map(written.filter(([, part]) => part.has('like')));
  if (new Set([...entries.keys(), ...inventions.keys()]).size > MOST_ENTRIES)
    throw source.error(`The catalogue is over its limit of ${MOST_ENTRIES} entries here.`);

  function override(id: string, entry: EntryOf<Id>, part: Source): void {
    const choices = { ...section.choices?.(entry, before.units), name: name.default(entry.name) };
    const overrides = overridesOf(section.figures(entry), section.bounds?.(entry));
    const { like, ...given } = part.read(
      z.strictObject({ ...overrides, ...choices, like: readLater }).prefault({}),
    );
    const among = (keys: object) => Object.fromEntries(Object.entries(given).filter(([key]) => key in keys));
    entries.set(id, { ...entry, ...among(choices), figures: { ...entry.figures, ...among(overrides) } });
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
      throw part.at('like').error(`${ring}, in a circle. Make one of them like an existing ${section.what}.`);
    }
    if (model) invent(like, model, chain);
    inventions.delete(id);
    override(id, { ...entries.get(like)!, name: titleOf(id) }, part);
  }

  for (const [id, part] of written.filter(([each]) => !inventions.has(each))) {
    const entry = entries.get(id);
    if (!entry)
      throw part.unknown(section.what, [...entries.keys()], 'To make a new one, say which it is `like`.');
    override(id, entry, part);
  }
  // New entries go last, so that they start from their models as this file leaves them.
  for (const [id, part] of inventions) invent(id, part, []);
  return { ...before, [sectionId]: Object.fromEntries(entries) };
}

function overrideCatalogue(before: Catalogue, source: Source): Catalogue {
  source.read(sections());
  const after = SECTION_IDS.reduce((catalogue, id) => overrideSection(catalogue, id, source.at(id)), before);
  for (const [id, unit] of Object.entries(after.units)) {
    if (!hasWholeAttack(unit)) {
      throw source.at('units', id).error('A close attack of its own needs both `toHit` and `damage`.');
    }
  }
  return { ...after, general: { ...before.general, ...source.at('general').read(general()) } };
}

export const overrideRules = (before: Rules, source: Source): Rules => ({
  catalogue: overrideCatalogue(before.catalogue, source.at('catalogue')),
  rulings: { ...before.rulings, ...source.at('rulings').read(rulings()) },
});

export function withRulesFile(before: Rules, file: Source | undefined): Rules {
  if (!file) return before;
  refuseOtherKinds(file, 'a rules file');
  file.read(z.strictObject(RULES_KEYS));
  return overrideRules(before, file);
}
