// The `catalogue` and `rulings` keys.

import {
  jsonOf,
  likeEntry,
  mapKeys,
  propertiesOf,
  suggesting,
  withProperties,
  type Json,
  type Overhear,
} from '../../../files/json';
import { wordsFor, writtenFigures } from '../catalogue/labels';
import { RULINGS } from '../catalogue/rulings';
import { STANDARD_CATALOGUE, STANDARD_RULES } from '../catalogue/standard';
import { overrideRules } from '../files/rules';
import { entriesOf, SECTION_IDS, type SectionId } from '../files/sections';

const tableOf = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

const idsOf = (section: SectionId): string[] => Object.keys(STANDARD_CATALOGUE[section]);

function noteOn(key: string, figures: object): string {
  const { label, about } = wordsFor(key);
  const figure = writtenFigures(figures).get(key);
  return (
    [label, about, figure && `Shipped: ${figure.value} (${figure.origin})`].filter(Boolean).join('. ') + '.'
  );
}

const withFigures = (json: Json, figures: object): Json =>
  mapKeys(json, (value, key) => {
    // A scenario may add a creature of its own to summon.
    if (key === 'summons') return { description: 'The creature that it calls.', ...suggesting(value) };
    return { ...value, description: noteOn(key, figures) };
  });

/** It may have any key that an entry of its section has. */
function newEntry(shipped: Record<string, Json>): Json {
  const all = Object.values(shipped).flatMap((entry) => Object.entries(propertiesOf(entry)));
  const forms = (key: string) =>
    all.flatMap(([each, { default: _, ...form }]) => (each === key ? [JSON.stringify(form)] : []));
  const properties = tableOf([...new Set(all.map(([key]) => key))], (key) => ({
    anyOf: [...new Set(forms(key))].map((form) => JSON.parse(form) as Json),
  }));
  return likeEntry(propertiesOf(withFigures({ properties }, {})), Object.keys(shipped));
}

export function rulesKeys(overhear: Overhear): Record<'catalogue' | 'rulings', Json> {
  const specimen = { catalogue: tableOf(SECTION_IDS, (section) => tableOf(idsOf(section), () => ({}))) };
  const heard = overhear(specimen, (source) => overrideRules(STANDARD_RULES, source));

  function sectionOf(section: SectionId): Json {
    const shipped = tableOf(idsOf(section), (id) => {
      const { default: _, ...entry } = jsonOf(heard('catalogue', section, id));
      const { like, ...properties } = propertiesOf(entry);
      return { ...entry, properties };
    });
    const described = entriesOf(STANDARD_CATALOGUE, section).map(
      ([id, { name, figures }]): [string, Json] => [
        id,
        { description: name, ...withFigures(shipped[id]!, figures) },
      ],
    );
    return {
      type: 'object',
      properties: Object.fromEntries(described),
      additionalProperties: newEntry(shipped),
    };
  }

  return {
    catalogue: withProperties(jsonOf(heard('catalogue')), {
      ...tableOf(SECTION_IDS, sectionOf),
      general: withFigures(jsonOf(heard('catalogue', 'general')), STANDARD_CATALOGUE.general),
    }),
    rulings: mapKeys(jsonOf(heard('rulings')), (value, id) => {
      const { rule, standard } = RULINGS[id as keyof typeof RULINGS];
      return { ...value, description: rule, default: standard };
    }),
  };
}
