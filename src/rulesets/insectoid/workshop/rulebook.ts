// The catalogue as sheets to edit, made from what a file may say of each entry.

import * as z from 'zod';
import type { EntrySheet, FigureLine, Path, Recruit, Rulebook, SectionSheet } from '../../../engine/workshop';
import type { Source } from '../../../files/source';
import { PEOPLE } from '../army/wording';
import type { Catalogue, GearEntry, PowerEntry, UnitEntry } from '../catalogue/catalogue';
import { titleOf, wordsFor, writtenFigures } from '../catalogue/labels';
import { isCarried, isSummoned } from '../catalogue/queries';
import { STANDARD_CATALOGUE, STANDARD_RULES } from '../catalogue/standard';
import { withRulesFile } from '../files/rules';
import { entriesOf, SECTION_IDS, SECTIONS, summonable, type SectionId } from '../files/sections';
import { standardPieces } from '../files/table';

/** These come before the rest, the last of them first. */
const FOREMOST = ['hp', 'sp', 'move', 'cost'];

function linesOf(path: Path, keys: readonly string[], figures: object): FigureLine[] {
  const written = writtenFigures(figures);
  return keys
    .toSorted((a, b) => FOREMOST.indexOf(b) - FOREMOST.indexOf(a))
    .map((key) => ({ path: [...path, key], ...wordsFor(key), standard: written.get(key) ?? null }));
}

function summonsLine(path: Path, { summons }: Partial<PowerEntry>, { units }: Catalogue): FigureLine[] {
  if (!summons) return [];
  const choices = summonable(units).map((id) => ({ id, name: units[id]!.name }));
  const { origin } = STANDARD_CATALOGUE.units[units[summons]!.kind]!.figures.hp;
  return [
    { path: [...path, 'summons'], ...wordsFor('summons'), standard: { value: summons, origin }, choices },
  ];
}

function sectionSheet<Id extends SectionId>(
  sectionId: Id,
  catalogue: Catalogue,
  rules: Source,
): SectionSheet {
  const section = SECTIONS[sectionId];
  const path = ['catalogue', sectionId];
  const shipped = new Map(entriesOf(STANDARD_CATALOGUE, sectionId));
  const present = new Map(entriesOf(catalogue, sectionId));
  const entries = [...present].map(([id, entry]): EntrySheet => {
    const at = [...path, id];
    const like = shipped.has(id)
      ? null
      : present.get(rules.at(...at, 'like').read(z.enum([...present.keys()])))!;
    const start = like ?? shipped.get(id)!;
    const isModel = sectionId === 'units' || sectionId === 'chassis';
    return {
      id,
      name: entry.name,
      path: at,
      like: like?.name ?? null,
      art: isModel && 'faction' in entry ? { name: entry.kind, faction: entry.faction } : null,
      figures: [
        ...linesOf(at, section.figures(start), start.figures),
        ...summonsLine(at, start as Partial<PowerEntry>, catalogue),
      ],
    };
  });
  return { id: sectionId, name: titleOf(sectionId), inventions: path, entries };
}

function generalSheet(): SectionSheet {
  const { general } = STANDARD_CATALOGUE;
  const path = ['catalogue', 'general'];
  const figures = linesOf(path, Object.keys(general), general);
  const entry = { id: 'general', name: 'The game itself', path, like: null, art: null, figures };
  return { id: 'general', name: 'General', inventions: null, entries: [entry] };
}

const recruitOf = ([id, { name, faction, figures }]: [string, UnitEntry | GearEntry]): Recruit => ({
  id,
  name,
  cost: figures.cost.value,
  group: faction === 'both' ? 'Anyone' : PEOPLE[faction],
});

export function rulebookOf(rules: Source): Rulebook {
  const { catalogue } = withRulesFile(STANDARD_RULES, rules);
  return {
    sections: [...SECTION_IDS.map((id) => sectionSheet(id, catalogue, rules)), generalSheet()],
    terrain: standardPieces(catalogue.general),
    units: Object.entries(catalogue.units)
      .filter(([, unit]) => !isSummoned(unit))
      .map(recruitOf),
    gear: Object.entries(catalogue.gear)
      .filter(([, item]) => isCarried(item))
      .map(recruitOf),
  };
}
