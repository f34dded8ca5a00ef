// The `catalogue` and `rulings` keys, in a scenario or in a file of their own.

import * as z from 'zod';
import type { Catalogue, GearEntry, UnitEntry } from '../catalogue/catalogue';
import { STANDARD_RULINGS, type Rulings } from '../catalogue/rulings';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { MOST_ENTRIES, name } from './bounds';
import { gearFigures, GENERAL_FIGURES, hasWholeAttack, overridesOf, unitFigures } from './figures';
import { refuseOtherKinds, type Source } from './source';

export interface Rules {
  readonly catalogue: Catalogue;
  readonly rulings: Rulings;
}

export const STANDARD_RULES: Rules = { catalogue: STANDARD_CATALOGUE, rulings: STANDARD_RULINGS };

/** A part that is read by itself, since what it may say depends on the rest. */
export const readLater = z.unknown().optional();

/** The keys that scenarios and rules files share. */
export const RULES_KEYS = {
  name: name.optional(),
  ruleset: readLater,
  catalogue: readLater,
  rulings: readLater,
};

const sections = z.strictObject({ units: readLater, gear: readLater, general: readLater }).optional();
const general = z.strictObject(overridesOf(GENERAL_FIGURES)).optional();
const rulings = z
  .strictObject(Object.fromEntries(Object.keys(STANDARD_RULINGS).map((id) => [id, z.boolean().optional()])))
  .optional();

const NEW_ID = /^\p{L}[\p{L}\p{N}-]{0,59}$/u;

const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/(?<=^| )./gu, (c) => c.toUpperCase());

function overrideEntries<Entry extends UnitEntry | GearEntry>(
  what: string,
  before: Readonly<Record<string, Entry>>,
  source: Source,
  figuresOf: (entry: Entry) => string[],
): Record<string, Entry> {
  const entries = new Map(Object.entries(before));
  const written = source.entries([...entries.keys()]);
  const isNew = ([, part]: [string, Source]) => Number(part.has('like'));

  function startingPoint(id: string, part: Source): Entry {
    const known = [...entries.keys()];
    const existing = entries.get(id);
    if (!part.has('like')) {
      if (existing) return existing;
      throw part.unknown(what, known, 'To make a new one, say which it is `like`.');
    }
    if (existing?.kind === id)
      throw part.error(`"${id}" already exists. Leave out \`like\`, or choose another id.`);
    if (!NEW_ID.test(id))
      throw part.error('A new id starts with a letter, and has up to 60 letters, digits and hyphens.');
    if (known.length >= MOST_ENTRIES)
      throw part.error(`The catalogue is over its limit of ${MOST_ENTRIES} here.`);
    return { ...entries.get(part.at('like').read(z.enum(known)))!, name: titleOf(id) };
  }

  // New entries go last, so that they start from their models as this file leaves them.
  for (const [id, part] of written.sort((a, b) => isNew(a) - isNew(b))) {
    const entry = startingPoint(id, part);
    const schema = z.strictObject({
      ...overridesOf(figuresOf(entry)),
      like: readLater,
      name: name.default(entry.name),
    });
    const { like, name: title, ...figures } = part.read(schema.prefault({}));
    entries.set(id, { ...entry, name: title, figures: { ...entry.figures, ...figures } });
  }
  return Object.fromEntries(entries);
}

function overrideCatalogue(before: Catalogue, source: Source): Catalogue {
  source.read(sections);
  const units = overrideEntries('unit', before.units, source.at('units'), unitFigures);
  for (const [id, { figures }] of Object.entries(units)) {
    if (!hasWholeAttack(figures)) {
      throw source.at('units', id).error('A close attack of its own needs both `toHit` and `damage`.');
    }
  }
  return {
    units,
    gear: overrideEntries('gear', before.gear, source.at('gear'), gearFigures),
    general: { ...before.general, ...source.at('general').read(general) },
  };
}

export const overrideRules = (before: Rules, source: Source): Rules => ({
  catalogue: overrideCatalogue(before.catalogue, source.at('catalogue')),
  rulings: { ...before.rulings, ...source.at('rulings').read(rulings) },
});

export function withRulesFile(before: Rules, file: Source | undefined): Rules {
  if (!file) return before;
  refuseOtherKinds(file, 'a rules file');
  file.read(z.strictObject(RULES_KEYS));
  return overrideRules(before, file);
}
