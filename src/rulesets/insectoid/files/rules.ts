// The `catalogue` and `rulings` keys, in a scenario or in a file of their own.

import * as z from 'zod';
import { name } from '../../../files/bounds';
import { overrideEntries, rulingsEntry } from '../../../files/entries';
import { readLater, refuseOtherKinds, type Source } from '../../../files/source';
import type { Catalogue, Rules } from '../catalogue/catalogue';
import { STANDARD_RULINGS } from '../catalogue/rulings';
import { STANDARD_CATALOGUE, STANDARD_RULES } from '../catalogue/standard';
import { overridesOf } from './figures';
import { entriesOf, hasWholeAttack, SECTION_IDS, SECTIONS, type SectionId } from './sections';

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

function overrideSection<Id extends SectionId>(before: Catalogue, sectionId: Id, source: Source): Catalogue {
  const section = SECTIONS[sectionId];
  const entries = overrideEntries(entriesOf(before, sectionId), source, section.what, (entry) => ({
    figures: overridesOf(section.figures(entry), section.bounds?.(entry)),
    choices: section.choices?.(entry, before.units) ?? {},
  }));
  return { ...before, [sectionId]: entries };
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
  rulings: { ...before.rulings, ...source.at('rulings').read(rulingsEntry(Object.keys(STANDARD_RULINGS))) },
});

export function withRulesFile(before: Rules, file: Source | undefined): Rules {
  if (!file) return before;
  refuseOtherKinds(file, 'a rules file');
  file.read(z.strictObject(RULES_KEYS));
  return overrideRules(before, file);
}

export const checkRules = (file: Source): void => void withRulesFile(STANDARD_RULES, file);
